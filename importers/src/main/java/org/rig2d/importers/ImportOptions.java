package org.rig2d.importers;

import java.nio.file.Path;
import lombok.With;
import org.jspecify.annotations.Nullable;

/**
 * The choices that an import offers. Each is ignored by the kinds of file that it is not about.
 *
 * @param armature the DragonBones armature to take; empty takes the first with the most bones
 * @param view the plane that a glTF scene is projected on
 * @param removeBackground whether to clear the plain paper around a flat picture
 * @param atlas the atlas of a Spine or DragonBones skeleton; null looks for one in and near its folder
 * @param liveMasks whether clipping layers become masks, and are not baked into their pixels
 * @param cut cuts one picture into its loose {@code parts}, or into {@code frames}, whose size is found or else given in
 *     place of that word, as {@code 32x48}; empty leaves it whole
 */
@With
public record ImportOptions(
        String armature,
        View view,
        boolean removeBackground,
        @Nullable Path atlas,
        boolean liveMasks,
        String cut) {
    /** Where a 3D scene is seen from. */
    public enum View {
        /** From +z: x runs right. */
        FRONT,
        /** From -x: z runs right, so that a glTF character faces right. */
        SIDE
    }

    /** No armature named, the view from the front, and any background kept. */
    public static final ImportOptions DEFAULT = new ImportOptions("", View.FRONT, false);

    /** With no atlas named, and clipping baked. */
    public ImportOptions(String armature, View view, boolean removeBackground) {
        this(armature, view, removeBackground, null, false, "");
    }
}
