package org.rig2d.app.editor.animate.board;

import java.util.List;
import org.rig2d.app.editor.model.Editor;

/** Says what else a deletion took with it, and offers to take it back. */
public final class DeletionNotice {
    private static final int MOST = 8;

    private DeletionNotice() {}

    /** Call just after the commit. With no effects it says nothing. */
    public static void tell(Editor editor, String what, List<String> effects) {
        if (effects.isEmpty()) {
            return;
        }
        String more = effects.size() > MOST ? "\n…and %d more.".formatted(effects.size() - MOST) : "";
        editor.notices()
                .warn(
                        what + " is deleted.\n" + String.join("\n", effects.subList(0, Math.min(MOST, effects.size())))
                                + more,
                        editor.offerUndo());
    }
}
