package org.rig2d.importers.internal.cues;

import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.rig2d.core.RigException;
import org.rig2d.importers.internal.json.Json;

/** Rhubarb Lip Sync's TSV, JSON and XML. Times are in seconds. */
final class RhubarbCues {
    private static final String ROW =
            "a time and a mouth, as in Rhubarb's TSV; or give a WAV, Ogg, MP3, JSON, XML, .pgo or .dat file";

    private RhubarbCues() {}

    static CueFile ofTable(CueLines lines) {
        List<CueFile.Mark> marks = new ArrayList<>();
        for (int row = 0; lines.hasMore(); row++) {
            List<String> words = lines.words(2, ROW);
            boolean heading = row == 0
                    && words.get(0).matches("\\p{L}[\\p{L}_()]*")
                    && words.get(words.size() - 1).length() > 1
                    && lines.hasMore();
            if (!heading) {
                if (words.size() > 2 || !CueLines.isNumber(words.get(0))) {
                    throw lines.here().apply("this line should be " + ROW);
                }
                marks.add(new CueFile.Mark(lines.number(words.get(0)), words.get(1), lines.here()));
            }
        }
        return new CueFile(marks, 0, "", List.of());
    }

    static CueFile ofJson(Json json) {
        if (!json.isList() && !json.has("mouthCues")) {
            throw json.fault("this JSON has neither Rhubarb's 'mouthCues' nor Papagayo's 'voices'");
        }
        List<CueFile.Mark> ends = new ArrayList<>();
        List<CueFile.Mark> starts = new ArrayList<>();
        for (Json cue : (json.isList() ? json : json.get("mouthCues")).items()) {
            starts.add(
                    new CueFile.Mark(cue.get("start").number(), cue.get("value").text(), cue::fault));
            if (cue.has("end")) {
                ends.add(new CueFile.Mark(cue.get("end").number(), CueFile.REST, cue::fault));
            }
        }
        return joined(
                starts,
                ends,
                json.isList() ? "" : json.get("metadata").get("soundFile").text(""));
    }

    static CueFile ofXml(String text, Path file) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        List<CueFile.Mark> ends = new ArrayList<>();
        List<CueFile.Mark> starts = new ArrayList<>();
        String sound = "";
        try {
            XMLStreamReader xml = factory.createXMLStreamReader(new StringReader(text));
            while (xml.hasNext()) {
                String tag = xml.next() == XMLStreamReader.START_ELEMENT ? xml.getLocalName() : "";
                if (tag.equals("soundFile")) {
                    sound = xml.getElementText().strip();
                } else if (tag.equals("mouthCue")) {
                    Function<String, RigException> fault =
                            CueLines.at(file, xml.getLocation().getLineNumber());
                    ends.add(new CueFile.Mark(seconds(xml, "end", fault), CueFile.REST, fault));
                    starts.add(new CueFile.Mark(
                            seconds(xml, "start", fault), xml.getElementText().strip(), fault));
                }
            }
        } catch (XMLStreamException broken) {
            throw CueLines.at(
                            file,
                            broken.getLocation() == null
                                    ? 1
                                    : broken.getLocation().getLineNumber())
                    .apply("this XML is damaged or cut short");
        }
        return joined(starts, ends, sound);
    }

    private static double seconds(XMLStreamReader xml, String name, Function<String, RigException> fault) {
        String text = Objects.requireNonNullElse(xml.getAttributeValue(null, name), "")
                .strip();
        if (!CueLines.isNumber(text)) {
            throw fault.apply("a cue's '%s' should be a number of seconds".formatted(name));
        }
        return Double.parseDouble(text.replace(',', '.'));
    }

    /** The mouth rests where a cue ends and none begins. */
    private static CueFile joined(List<CueFile.Mark> starts, List<CueFile.Mark> ends, String sound) {
        TreeSet<Double> begun = starts.stream().map(CueFile.Mark::time).collect(Collectors.toCollection(TreeSet::new));
        Stream<CueFile.Mark> gaps = ends.stream()
                .filter(end ->
                        begun.subSet(end.time() - 0.015, end.time() + 0.015).isEmpty());
        return new CueFile(
                Stream.concat(gaps, starts.stream()).toList(),
                ends.stream().mapToDouble(CueFile.Mark::time).max().orElse(0),
                sound,
                List.of());
    }
}
