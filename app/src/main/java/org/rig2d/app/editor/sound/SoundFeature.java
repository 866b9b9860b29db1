package org.rig2d.app.editor.sound;

import org.rig2d.app.editor.animate.board.AnimateMenu;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.ui.Feature;
import org.rig2d.app.editor.ui.Workbench;

/** Plays the sounds of the open clip. */
public final class SoundFeature implements Feature {
    private final Speaker speaker;

    public SoundFeature(Speaker speaker) {
        this.speaker = speaker;
    }

    @Override
    public void install(Workbench bench) {
        Editor editor = bench.editor();
        Setting<Boolean> on = editor.remembered("sound.on", true);
        AnimateMenu.always(bench, "sound").toggle("sound.on", "Play sounds", on).icon("mdi2v-volume-high");
        SoundPreview preview = new SoundPreview(editor, speaker, on);
        editor.changed().listen(preview::follow);
        editor.edited().listen(editor.sounds()::refresh);
        bench.polling().listen(() -> {
            editor.sounds().refresh();
            preview.follow();
        });
    }
}
