package org.rig2d.importers.internal.rig;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.PositionMode;
import org.rig2d.core.doc.PathSettings.RotateMode;
import org.rig2d.core.doc.PathSettings.SpacingMode;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.importers.internal.json.Json;

/** Reads what Spine and DragonBones spell alike in a path constraint. */
public final class PathModifiers {
    private static final Map<String, PositionMode> POSITIONS =
            Map.of("percent", PositionMode.SHARE, "fixed", PositionMode.DISTANCE);
    private static final Map<String, SpacingMode> SPACINGS = Map.of(
            "length",
            SpacingMode.LENGTH,
            "fixed",
            SpacingMode.FIXED,
            "percent",
            SpacingMode.SHARE,
            "proportional",
            SpacingMode.PROPORTION);
    private static final Map<String, RotateMode> TURNS =
            Map.of("tangent", RotateMode.TANGENT, "chain", RotateMode.CHAIN, "chainscale", RotateMode.CHAIN_SCALE);

    private PathModifiers() {}

    /** {@code added} is the rotation that the constraint adds to each bone's, in radians. */
    public static Modifier of(
            Json json, List<NodeId> bones, NodeId target, double added, double rotationMix, Vec2 positionMix) {
        PositionMode position = mode(json.get("positionMode"), "percent", POSITIONS);
        SpacingMode spacing = mode(json.get("spacingMode"), "length", SPACINGS);
        PathSettings path = new PathSettings(
                List.of(),
                (float) (json.get("position").number(0) * factor(position)),
                position,
                (float) (json.get("spacing").number(0) * factor(spacing)),
                spacing,
                mode(json.get("rotateMode"), "tangent", TURNS),
                false);
        CopySettings copy = CopySettings.DEFAULT
                .withRotationMix((float) rotationMix)
                .withPositionMix(positionMix)
                .withOffset(CopySettings.DEFAULT.offset().withAngle((float) added));
        return BoneChains.listing(
                Modifier.of(Modifier.Kind.FOLLOW_PATH, Ref.EMPTY, Ref.to(target))
                        .withPath(path)
                        .withCopy(copy),
                bones);
    }

    /** From a file's position to ours. */
    public static double factor(PositionMode mode) {
        return mode == PositionMode.SHARE ? 1 : 1 / ImportedTexture.PIXELS_A_UNIT;
    }

    /** From a file's spacing to ours. */
    public static double factor(SpacingMode mode) {
        return mode == SpacingMode.SHARE || mode == SpacingMode.PROPORTION ? 1 : 1 / ImportedTexture.PIXELS_A_UNIT;
    }

    private static <T> T mode(Json name, String unstated, Map<String, T> modes) {
        T mode = modes.get(name.text("").isEmpty() ? unstated : name.text().toLowerCase(Locale.ROOT));
        if (mode == null) {
            throw name.fault("'%s' can't be '%s'; use one of %s"
                    .formatted(name.key(), name.text(), new TreeSet<>(modes.keySet())));
        }
        return mode;
    }
}
