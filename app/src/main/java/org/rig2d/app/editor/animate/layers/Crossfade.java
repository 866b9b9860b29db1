package org.rig2d.app.editor.animate.layers;

import java.util.List;
import java.util.stream.Stream;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.anim.SequenceEvent;
import org.rig2d.core.doc.Animator;
import org.rig2d.runtime.RigInstance;

/** Previews the fade between any two clips: each plays for a while, then fades to the other, round and round. */
public final class Crossfade {
    /** Each clip shows alone for its own length, but for at least this many seconds. */
    private static final float SHORTEST_HOLD = 1;

    private final Editor editor;
    private final Setting<String> from;
    private final Setting<String> to;
    private final Setting<Float> seconds;
    private final Setting<FadeMode> mode;
    private final DockPreview preview;
    private final DockPreview shot;

    public Crossfade(Editor editor) {
        this.editor = editor;
        from = editor.setting("");
        to = editor.setting("");
        seconds = editor.setting(0.25f);
        preview = new DockPreview(editor, "Crossfade", this::start);
        mode = editor.setting(FadeMode.CROSSFADE);
        shot = new DockPreview(editor, "Layer", this::shoot);
        Stream.of(from, to, seconds, mode).forEach(setting -> setting.listen(preview::refresh));
    }

    Field<String> from() {
        return Field.of(() -> nameOf(from, 0), from::set);
    }

    Field<String> to() {
        return Field.of(() -> nameOf(to, 1), to::set);
    }

    Setting<Float> seconds() {
        return seconds;
    }

    Setting<FadeMode> mode() {
        return mode;
    }

    /** Plays the second clip once, on a layer over the first. */
    DockPreview shot() {
        return shot;
    }

    private void shoot(RigInstance instance) {
        instance.player().play(from().get());
        instance.player()
                .layer(editor.shown().animator().layers().size())
                .setMode(LayerMode.OVERRIDE)
                .setFadeMode(mode.get())
                .playOnce(to().get(), seconds.get(), seconds.get());
    }

    public DockPreview preview() {
        return preview;
    }

    private String nameOf(Setting<String> chosen, int otherwise) {
        Animator animator = editor.shown().animator();
        return animator.clips().isEmpty() || animator.findClip(chosen.get()) != null
                ? chosen.get()
                : animator.clips().get(otherwise % animator.clips().size()).name();
    }

    private void start(RigInstance instance) {
        Clip first = editor.shown().animator().clip(from().get());
        Clip second = editor.shown().animator().clip(to().get());
        float fade = seconds.get();
        float turn = fade + Math.max(SHORTEST_HOLD, first.length());
        instance.player().play(first.name());
        instance.player().setFadeMode(mode.get());
        instance.player()
                .playSequence(Sequence.of(
                                "crossfade",
                                List.of(
                                        new SequenceEvent.Blend(turn - fade, second.name(), fade, Extras.EMPTY),
                                        new SequenceEvent.Blend(
                                                turn + Math.max(SHORTEST_HOLD, second.length()),
                                                first.name(),
                                                fade,
                                                Extras.EMPTY)))
                        .withLoop(true));
    }
}
