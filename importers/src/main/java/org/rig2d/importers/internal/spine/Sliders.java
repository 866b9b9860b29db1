package org.rig2d.importers.internal.spine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Parameter;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;
import org.rig2d.importers.internal.rig.ImportedTexture;
import org.rig2d.importers.internal.spine.Timelines.Channel;

/** Turns the sliders of 4.3 into drivers. One that no bone moves gets a parameter, which holds its time. */
final class Sliders {
    private static final Map<String, Property> CHANNELS = Map.of(
            "rotate", Property.ANGLE,
            "x", Property.POSITION_X,
            "y", Property.POSITION_Y,
            "scaleX", Property.SCALE_X,
            "scaleY", Property.SCALE_Y,
            "shearY", Property.SKEW);

    private final SpineAnimation.Setting setting;
    private final RigBuilder rig;
    private final Map<String, NodeId> nodes = new HashMap<>();
    private final Map<String, Parameter> parameters = new LinkedHashMap<>();
    private final ImportNames names = new ImportNames("_", false);

    /** @param clips by the names of their animations */
    Sliders(SpineAnimation.Setting setting, Map<String, Clip> clips, RigBuilder rig) {
        this.setting = setting;
        this.rig = rig;
        setting.file().get("slider").eachItem(json -> {
            Modifier driver = driver(json, json.get("animation").pick(clips, "animation"));
            nodes.put(
                    json.name(),
                    setting.constraints().add("slider", json, List.of(driver)).get(0));
        });
    }

    List<Parameter> parameters() {
        return List.copyOf(parameters.values());
    }

    private Modifier driver(Json json, Clip clip) {
        LayerMode mode = json.get("additive").flag(false) ? LayerMode.ADDITIVE : LayerMode.OVERRIDE;
        DriverSettings settings = new DriverSettings(clip.name(), Property.ANGLE, 0, clip.length(), mode);
        NodeId bone = rig.root();
        if (json.has("bone")) {
            bone = json.get("bone").pick(setting.skeleton().bones, "bone");
            settings = byBone(json, settings);
        } else {
            float time =
                    (float) Math.max(0, Math.min(clip.length(), json.get("time").number(0)));
            String name = names.claim(json.name().replaceAll("[^\\p{L}\\p{N}_]", "_"));
            Parameter parameter = Parameter.of(name, 0, clip.length(), time);
            parameters.put(json.name(), parameter);
            settings = settings.withChannel(parameter.property());
        }
        return Modifier.of(Modifier.Kind.DRIVER, Ref.to(bone), Ref.EMPTY)
                .withMix((float) json.get("mix").number(1))
                .withDriver(settings);
    }

    /** The slider's time is {@code to + (value - from) * scale}, of a value in degrees or pixels. */
    private DriverSettings byBone(Json json, DriverSettings overTime) {
        String property = json.get("property").text();
        Property channel = json.get("property").pick(CHANNELS, "property");
        double unit = property.startsWith("scale")
                ? 1
                : property.length() == 1 ? 1 / ImportedTexture.PIXELS_A_UNIT : Math.PI / 180;
        double scale = json.get("scale").number(1);
        double perSecond = scale == 0 ? Json.LARGEST : 1 / scale;
        double start = unit * (json.get("from").number(0) - json.get("to").number(0) * perSecond);
        double range = unit * overTime.to() * perSecond;
        boolean loops = json.get("loop").flag(false);
        if (loops && channel.isRotation() && Math.abs(Math.abs(range) - 2 * Math.PI) < 1e-3) {
            // A driver goes round with its bone if its range is just under a turn.
            range = Math.copySign(2 * Math.PI - 1e-5, range);
        } else if (loops) {
            rig.warn("the clip stops at its ends instead of looping, in the sliders", json.name());
        }
        if (!json.get("local").flag(false)) {
            rig.warn("the bone's local value is read instead of its world value, in the sliders", json.name());
        }
        return overTime.withChannel(channel).withFrom((float) start).withTo((float) (start + range));
    }

    /** The clip of an animation, with that animation's keys of sliders. */
    Clip keyed(Json animation, Clip clip) {
        Timelines timelines = new Timelines(setting.version(), clip.frameRate(), rig);
        Channel value = Channel.of(0, "value", 1, 0, 1);
        List<Track> tracks = new ArrayList<>(clip.tracks());
        animation.get("slider").eachField(json -> {
            NodeId node = json.pickByKey(nodes, "slider");
            Parameter parameter = parameters.get(json.key());
            if (json.has("mix")) {
                Value setup = Value.of(
                        Objects.requireNonNull(rig.node(node).modifier()).mix());
                tracks.add(timelines.numbers(json.get("mix"), setup, value).track(node, Property.MIX));
            }
            if (json.has("time") && parameter != null) {
                tracks.add(timelines
                        .numbers(json.get("time"), Value.of(parameter.defaultValue()), value)
                        .track(rig.root(), parameter.property()));
            }
        });
        return tracks.size() == clip.tracks().size() ? clip : clip.withTracks(tracks);
    }
}
