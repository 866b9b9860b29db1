package org.rig2d.importers.internal.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.importers.internal.ImportLimits;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.Input;

/** Builds {@link Json} from Jackson's tokens. It takes what hand edits leave: comments, bare keys, trailing commas. */
final class JsonReader {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .build())
            .build();

    /** What a value costs in the tree, with its key and its share of a map. A packed number takes 8 bytes. */
    private static final int BYTES_A_VALUE = 200;

    private final JsonParser parser;
    private final String file;
    private long bytes;

    private JsonReader(JsonParser parser, String file) {
        this.parser = parser;
        this.file = file;
    }

    static Json read(String text, String file) {
        try (JsonParser parser = FACTORY.createParser(text)) {
            JsonReader reader = new JsonReader(parser, file);
            try {
                return reader.whole();
            } catch (JsonProcessingException e) {
                boolean atEnd = parser.currentLocation().getCharOffset() >= text.length();
                throw reader.fault(
                        parser.currentLocation(),
                        atEnd
                                ? "the file ends in the middle; it was cut short, so copy or export it again"
                                : "this is not valid JSON (%s); mend it, or export it again as JSON"
                                        .formatted(e.getOriginalMessage().replaceFirst("(?s)(:| \\().*", "")));
            }
        } catch (IOException e) {
            throw new PlacedException(file + ": " + Input.cause(e), e);
        }
    }

    private Json whole() throws IOException {
        if (parser.nextToken() == null) {
            throw new PlacedException(file, "the file is empty");
        }
        Json root = value("the file", 0);
        if (parser.nextToken() != null) {
            throw fault(parser.currentTokenLocation(), "there is more text after the end of the JSON; remove it");
        }
        return root;
    }

    private Json value(String key, int depth) throws IOException {
        JsonLocation at = parser.currentTokenLocation();
        if (depth > ImportLimits.JSON_NESTING) {
            throw fault(at, "the JSON is nested more than " + ImportLimits.JSON_NESTING + " deep, which is the limit");
        }
        spend(BYTES_A_VALUE);
        Object value =
                switch (parser.currentToken()) {
                    case START_OBJECT -> object(depth);
                    case START_ARRAY -> list(key, depth);
                    case VALUE_STRING -> text(parser.getText());
                    case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getDoubleValue();
                    case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
                    default -> null;
                };
        return new Json(file, at.getLineNr(), at.getColumnNr(), key, value);
    }

    private Map<String, Json> object(int depth) throws IOException {
        Map<String, Json> members = new LinkedHashMap<>(4);
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = text(parser.currentName());
            parser.nextToken();
            members.put(key, value(key, depth + 1));
        }
        return members;
    }

    private Object list(String key, int depth) throws IOException {
        JsonLocation at = parser.currentTokenLocation();
        DoubleStream.Builder numbers = DoubleStream.builder();
        while (parser.nextToken().isNumeric()) {
            spend(2 * Double.BYTES);
            numbers.add(parser.getDoubleValue());
        }
        double[] packed = numbers.build().toArray();
        if (parser.currentToken() == JsonToken.END_ARRAY) {
            return packed;
        }
        spend((long) BYTES_A_VALUE * packed.length);
        List<Json> items = new ArrayList<>(new Json(file, at.getLineNr(), at.getColumnNr(), key, packed).items());
        do {
            items.add(value(key, depth + 1));
        } while (parser.nextToken() != JsonToken.END_ARRAY);
        return items.toArray(new Json[0]);
    }

    private static String text(String text) {
        return text.chars().anyMatch(c -> Character.isSurrogate((char) c)) ? ImportNames.wellFormed(text) : text;
    }

    private void spend(long more) {
        long before = bytes;
        bytes += more;
        if (before >> 20 != bytes >> 20) {
            ImportLimits.checkMemory(bytes, "the JSON up to here");
        }
    }

    private RigException fault(JsonLocation at, String cause) {
        return new PlacedException(file + ":" + at.getLineNr() + ":" + at.getColumnNr(), cause);
    }
}
