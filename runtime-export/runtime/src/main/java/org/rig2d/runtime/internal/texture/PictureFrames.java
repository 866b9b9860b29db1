package org.rig2d.runtime.internal.texture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.Mesh;

/** What an export notes of the picture that a mesh had before it went into an atlas, so that a game's can take its place. */
public final class PictureFrames {
    private static final String REGION = "region";
    private static final String SPRITE = "sprite";

    private PictureFrames() {}

    /** Whether a polygon with this mesh is a plain picture, or was one. */
    public static boolean isSprite(@Nullable Mesh mesh) {
        return mesh == null || mesh.extras().flag(SPRITE, false);
    }

    /** The u and v of the picture's top left corner, and of its bottom right. */
    public static float[] cornersOf(@Nullable Mesh mesh) {
        float[] corners = {0, 0, 1, 1};
        if (mesh != null && mesh.extras().get(REGION) instanceof List<?> noted && noted.size() == corners.length) {
            for (int i = 0; i < corners.length; i++) {
                corners[i] = noted.get(i) instanceof Number number ? number.floatValue() : Float.NaN;
            }
        }
        float area = Math.abs((corners[2] - corners[0]) * (corners[3] - corners[1]));
        return area > 1e-12f && area < 1e12f ? corners : new float[] {0, 0, 1, 1};
    }

    public static Mesh asSprite(Mesh mesh) {
        return mesh.withExtras(mesh.extras().with(SPRITE, true));
    }

    public static Mesh withCorners(Mesh mesh, float[] corners) {
        return mesh.withExtras(mesh.extras().with(REGION, List.of(corners[0], corners[1], corners[2], corners[3])));
    }

    /** UVs on a page, as UVs of the picture with those corners. An atlas may turn a picture, but never mirrors it. */
    public static float[] inPicture(float[] uvs, float[] corners) {
        boolean turned = corners[2] < corners[0] != corners[3] < corners[1];
        float[] own = new float[uvs.length];
        for (int i = 0; i < uvs.length; i += 2) {
            own[turned ? i + 1 : i] = (uvs[i] - corners[0]) / (corners[2] - corners[0]);
            own[turned ? i : i + 1] = (uvs[i + 1] - corners[1]) / (corners[3] - corners[1]);
        }
        return own;
    }
}
