package org.rig2d.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Warning;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.curve.Ticks;
import org.rig2d.core.play.Machine;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say what plays and for how long. Mix them in as {@code @Mixin final PlayOptions play}. */
@Command
final class PlayOptions {
    private static final int LONGEST_SECONDS = 86_400;
    private static final int FASTEST_FPS = 1_000;

    @Mixin
    private final Console console = new Console();

    @Option(names = "--setup", description = "The setup pose: no clip and no modifier.")
    private boolean setup;

    @Option(
            names = "--clip",
            paramLabel = "NAME",
            description = "That clip or blend space, with the state machine off. Also FILE#NAME or a *.anim.toml."
                    + " By default, whatever the file starts.")
    private @Nullable String clip;

    @Option(names = "--time", paramLabel = "T", description = "Seconds to play, rounded to a tick (default: 0).")
    private double time;

    @Option(
            names = "--layer",
            paramLabel = "CLIP[:WEIGHT[:MASK[:MODE]]]",
            description = "A layer over the clip; MODE is additive or override. Repeatable, in order.")
    private List<String> layers = new ArrayList<>();

    @Option(names = "--sequence", paramLabel = "FILE", description = "A *.sequence.toml, or a sequence of the rig.")
    private @Nullable String sequence;

    @Option(names = "--tween", paramLabel = "NAME", description = "A tween of the rig, or a tween's file. Repeatable.")
    private List<String> tweens = new ArrayList<>();

    @Option(
            names = "--condition",
            paramLabel = "NAME",
            description = "Turns on a condition or a check of the state machine. Repeatable.")
    private List<String> conditions = new ArrayList<>();

    @Option(
            names = "--trigger",
            paramLabel = "NAME",
            description = "Fires a trigger of the state machine at the start. Repeatable.")
    private List<String> triggers = new ArrayList<>();

    @Option(names = "--param", paramLabel = "NAME=VALUE", description = "Holds a parameter at a value. Repeatable.")
    private List<String> parameters = new ArrayList<>();

    @Option(names = "--travel", paramLabel = "STATE", description = "Sends the state machine to a state.")
    private @Nullable String travel;

    @Option(names = "--outfit", paramLabel = "NAME", description = "An outfit to put on. Repeatable; later ones win.")
    private List<String> outfits = new ArrayList<>();

    @Option(names = "--retarget", paramLabel = "MAP", description = "A bone map to play the clips through.")
    private @Nullable Path retarget;

    @Option(names = "--fps", paramLabel = "N", description = "Reach T in frames of 1/N s, as a game would.")
    private @Nullable Double fps;

    /** The value of {@code --time}, rounded to a tick. */
    double seconds() {
        return Ticks.seconds(Math.floor(time * Ticks.PER_SECOND + 0.5));
    }

    /** Refuses options that make no sense. The methods below do so too; call it first to do so before a file is read. */
    void check() {
        if (!(time >= 0 && time <= LONGEST_SECONDS)) {
            throw console.badUsage("--time takes seconds from 0 to " + LONGEST_SECONDS);
        }
        if (fps != null && !(fps > 0 && fps <= FASTEST_FPS)) {
            throw console.badUsage("--fps takes a number above 0 and up to " + FASTEST_FPS);
        }
        heldParameters();
        boolean steers = travel != null || !conditions.isEmpty() || !triggers.isEmpty();
        if (setup && (clip != null || sequence != null || steers || !layers.isEmpty() || !tweens.isEmpty())) {
            throw console.badUsage("--setup plays nothing, so it takes no clip, layer, sequence, tween or state");
        }
        if (setup && !parameters.isEmpty()) {
            throw console.badUsage("--setup plays nothing, so it takes no --param");
        }
        if (clip != null && steers) {
            throw console.badUsage(
                    "--clip turns the state machine off, so it takes no --condition or --travel, and no --trigger");
        }
    }

    private Map<String, Float> heldParameters() {
        Map<String, Float> held = new LinkedHashMap<>();
        for (String text : parameters) {
            int equals = text.lastIndexOf('=');
            String number = text.substring(equals + 1).strip();
            if (equals < 1
                    || !number.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")
                    || !Float.isFinite(Float.parseFloat(number))) {
                throw console.badUsage(
                        "--param %s: write NAME=VALUE with a number, such as turn_x=0.5".formatted(text));
            }
            held.put(text.substring(0, equals), Float.parseFloat(number));
        }
        return held;
    }

    /** The triangulated document, changed so that what it starts is what the options ask for. */
    Document document(OpenRig rig) {
        check();
        StartOverrides staging = new StartOverrides(rig, console);
        if (setup) {
            staging.stopEverything();
        }
        if (clip != null) {
            staging.playAlone(clip);
        }
        layers.forEach(staging::addLayer);
        if (sequence != null) {
            staging.playSequence(sequence);
        }
        if (retarget != null) {
            staging.retarget(retarget);
        }
        staging.wear(outfits);
        return staging.document();
    }

    /** A fresh instance at time 0, with the rig's warnings printed. Its first update delivers the events at 0. */
    RigInstance start(OpenRig rig) {
        Document document = document(rig);
        RigAsset asset = rig.placing(() -> RigAsset.of(document, rig.textures()));
        asset.warnings().stream().distinct().forEach(rig::warn);
        return rig.placing(() -> steer(asset.instantiate(), rig));
    }

    /** Runs an instance from 0 to {@code --time}, and returns it. */
    RigInstance run(RigInstance instance) {
        double end = seconds();
        double now = 0;
        for (long frame = 1; fps != null && frame / fps < end; frame++) {
            instance.update(frame / fps - now);
            instance.pose();
            now = frame / fps;
        }
        instance.update(end - now);
        return instance;
    }

    private RigInstance steer(RigInstance instance, OpenRig rig) {
        heldParameters().forEach((name, value) -> {
            instance.setParameter(name, value);
            if (instance.parameter(name) != value) {
                console.warn(new Warning(
                        null,
                        "--param %s: %s is outside its range, so it stands at %s"
                                .formatted(name, value, instance.parameter(name))));
            }
        });
        for (String tween : tweens) {
            if (StartOverrides.isFile(tween)) {
                instance.player().tween(RigFormat.loadTween(rig.reading(Path.of(tween)), console::warn));
            } else {
                instance.player().tween(tween);
            }
        }
        for (String name : conditions) {
            Machine machine = instance.machine();
            if (machine.checks().contains(name)) {
                machine.setCheck(name, () -> true);
            }
            if (machine.conditions().contains(name) || !machine.checks().contains(name)) {
                machine.setCondition(name, true);
            }
        }
        triggers.forEach(name -> instance.machine().trigger(name));
        if (travel != null) {
            instance.machine().travel(travel);
        }
        return instance;
    }
}
