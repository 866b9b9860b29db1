package org.rig2d.app.editor.animate;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.rig2d.app.editor.HeadlessEditor;
import org.rig2d.app.editor.animate.board.Board;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.ui.Feature;

/** The base of tests of the Animate workspace. It starts on the puppet, and finds the drawn docks that the commands work on. */
public abstract class AnimatedPuppet extends HeadlessEditor {
    private final AnimateFeature feature = new AnimateFeature();

    @Override
    protected List<Feature> features() {
        return List.of(new RigFeature(), feature);
    }

    @BeforeEach
    protected void animateThePuppet() {
        animate(puppet());
    }

    /** Fitted to its content. */
    protected <B extends Board> B board(Class<B> type) {
        B board = feature.boards().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
        board.fit();
        return board;
    }
}
