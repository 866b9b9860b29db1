package org.rig2d.app.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.rig2d.core.Affine;
import org.rig2d.core.Extras;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.core.internal.text.Decimals;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.RigEvent;
import org.rig2d.runtime.RigInstance;

/** Spells an instance's pose and its events as JSON, with one node, polygon, area or event a line. */
final class PoseJson {
    private static final int MOST_EVENTS = 1_000_000;

    private final RigInstance instance;
    private final Document document;
    private final List<String> events = new ArrayList<>();

    PoseJson(RigInstance instance) {
        this.instance = instance;
        document = instance.asset().document();
    }

    void note(RigEvent event) {
        if (!event.kind().isAuthored()) {
            return;
        }
        if (events.size() == MOST_EVENTS) {
            throw new RigException("more than %d events fire; use a shorter --time".formatted(MOST_EVENTS));
        }
        // Key times are floats, so the digits past a microsecond are noise.
        String fields = "\"time\": %s, \"name\": %s"
                .formatted(Decimals.of(Math.rint(event.time() * 1e6) / 1e6), quoted(event.name()));
        EventSound sound = event.sound();
        String heard = sound == null
                ? ""
                : ", \"sound\": %s, \"volume\": %s, \"balance\": %s"
                        .formatted(quoted(sound.file()), number(sound.volume()), number(sound.balance()));
        events.add("{" + fields + heard + (event.args().isEmpty() ? "" : ", \"args\": " + plain(event.args())) + "}");
    }

    String text() {
        long digest = instance.digest();
        Pose pose = instance.pose();
        List<String> nodes = IntStream.range(0, document.nodes().size())
                .filter(pose::exists)
                .mapToObj(node -> node(pose, node))
                .toList();
        List<String> polygons =
                IntStream.of(pose.drawn()).mapToObj(node -> polygon(pose, node)).toList();
        List<String> areas = IntStream.of(instance.areas()).mapToObj(this::area).toList();
        return "{\"time\": %s, \"digest\": \"%016x\",\n \"nodes\": %s,\n \"polygons\": %s,\n \"areas\": %s,\n \"events\": %s}\n"
                .formatted(
                        Decimals.of(instance.time()),
                        digest,
                        lines(nodes),
                        lines(polygons),
                        lines(areas),
                        lines(events));
    }

    private String node(Pose pose, int node) {
        Affine world = pose.world(node);
        Vec2 tip = pose.tip(node);
        return "{%s, \"bone\": %s, \"x\": %s, \"y\": %s, \"angle\": %s, \"tip\": %s}"
                .formatted(
                        names(node),
                        document.nodes().get(node).isBone(),
                        number(world.x()),
                        number(world.y()),
                        number(world.angle()),
                        numbers(tip.x(), tip.y()));
    }

    private String polygon(Pose pose, int node) {
        int[] corners = pose.triangles(node);
        float[] uvs = pose.uvs(node);
        Rgba color = pose.color(node);
        return "{%s, \"vertices\": %s, \"triangles\": %s, \"uvs\": %s, \"weights\": %s, \"color\": %s}"
                .formatted(
                        names(node),
                        points(pose.vertices(node)),
                        list(corners.length / 3, t -> list(3, corner -> Integer.toString(corners[3 * t + corner]))),
                        points(uvs),
                        list(uvs.length / 2, vertex -> weights(pose, node, vertex)),
                        numbers(color.r(), color.g(), color.b(), color.a()));
    }

    private String area(int node) {
        Area area = Objects.requireNonNull(document.nodes().get(node).component(Area.class));
        return "{%s, \"tag\": %s, \"vertices\": %s}"
                .formatted(names(node), quoted(area.tag()), points(instance.areaOutline(node)));
    }

    private String weights(Pose pose, int polygon, int vertex) {
        Map<String, Float> byPath = new LinkedHashMap<>();
        PosedSkins.weights(pose, polygon, vertex)
                .forEach((bone, weight) -> byPath.merge(path(bone), weight, Float::sum));
        return table(byPath, PoseJson::number);
    }

    private String names(int node) {
        return "\"path\": %s, \"name\": %s"
                .formatted(quoted(path(node)), quoted(document.nodes().get(node).name()));
    }

    private String path(int node) {
        return document.path(document.nodes().get(node).id());
    }

    private static String plain(Object value) {
        if (value instanceof List<?> items) {
            return list(items.size(), i -> plain(items.get(i)));
        } else if (value instanceof Extras extras) {
            return table(extras.entries(), PoseJson::plain);
        } else if (value instanceof Double number && Double.isFinite(number)) {
            return Decimals.of(number.doubleValue());
        }
        return value instanceof Long || value instanceof Boolean ? value.toString() : quoted(value.toString());
    }

    private static <T> String table(Map<String, T> entries, Function<T, String> spell) {
        return entries.entrySet().stream()
                .map(entry -> quoted(entry.getKey()) + ": " + spell.apply(entry.getValue()))
                .collect(Collectors.joining(", ", "{", "}"));
    }

    private static String points(float[] flat) {
        return list(flat.length / 2, i -> numbers(flat[2 * i], flat[2 * i + 1]));
    }

    private static String numbers(float... values) {
        return list(values.length, i -> number(values[i]));
    }

    private static String list(int size, IntFunction<String> item) {
        return IntStream.range(0, size).mapToObj(item).collect(Collectors.joining(", ", "[", "]"));
    }

    private static String lines(List<String> items) {
        return items.isEmpty() ? "[]" : "[\n  " + String.join(",\n  ", items) + "]";
    }

    private static String number(float value) {
        if (!Float.isFinite(value)) {
            throw new RigException("the pose is too large for 32-bit numbers; use smaller positions and scales");
        }
        return Decimals.of(value);
    }

    private static String quoted(String text) {
        return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
    }
}
