package org.rig2d.studio.internal.figure;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.doc.Polygon;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.NodeEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.studio.internal.shape.Backfill;
import org.rig2d.studio.internal.shape.HumanoidJoints.Extremity;
import org.rig2d.studio.internal.shape.InnerLines;
import org.rig2d.studio.internal.shape.LimbRegion;
import org.rig2d.studio.internal.shape.MedialPath;
import org.rig2d.studio.internal.shape.MedialTree;
import org.rig2d.studio.internal.shape.PlacedImage;
import org.rig2d.studio.internal.shape.PlannedBone;
import org.rig2d.studio.internal.shape.PlannedBone.Nature;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/**
 * A figure with a limb cut out of a picture: the limb has a polygon of its own and the bones of that limb, and the picture
 * is painted in behind it.
 *
 * @param images the two new textures, by name
 */
public record LimbCut(Figure figure, Map<String, Bitmap> images) {
    /** {@code stroke} runs along the limb from its joint, or round it. A stroke that picks out no limb is a {@link RigException}. */
    public static LimbCut of(Figure figure, List<Vec2> stroke, Textures textures) {
        FigurePart piece = Collections.max(
                FigureArt.of(figure.document(), textures).shown(),
                Comparator.comparing((FigurePart each) -> figure.whole().contains(each.id()))
                        .thenComparingLong(each -> stroke.stream()
                                .filter(point -> FigurePart.covers(List.of(each), point))
                                .count())
                        .thenComparingDouble(each -> each.bounds().height()));
        LimbRegion region = stroke.size() < 2 ? null : LimbRegion.of(piece.picture(), stroke);
        MedialPath axis = region == null ? null : MedialTree.axisOf(region.shape());
        if (region == null
                || axis == null
                || axis.length() < 0.03f * figure.bounds().height()) {
            throw new RigException(
                    "that stroke picks out no limb. Draw along one from its shoulder or hip to its end, or all the way round it");
        }
        SkeletonPlan plan = figure.plan();
        boolean leg = region.bounds().minY()
                < figure.bounds().minY() + 0.1f * figure.bounds().height();
        Vec2 socket = !LimbRegion.isLoop(stroke)
                ? stroke.get(0)
                : plan.humanoid() && !leg
                        ? plan.bone("Neck").head()
                        : plan.bones().get(0).head();
        MedialPath outward = axis.start().distance(socket) < axis.end().distance(socket) ? axis : axis.reversed();
        MedialPath trail = FigurePart.fromJoint(outward);
        if (!LimbRegion.isLoop(stroke)) {
            float start = outward.nearest(socket);
            trail = start > 0 && start < 0.3f * outward.length() ? outward.from(start) : trail;
            // What lies beyond the stroke's end is held, and no part of the arm.
            float end = trail.nearest(stroke.get(stroke.size() - 1));
            trail = end > 0.3f * trail.length() && end < 0.75f * trail.length() ? trail.part(0, end) : trail;
        }
        List<String> bones;
        if (plan.humanoid()) {
            bones = nearestLimb(figure, leg, trail);
            Extremity limb = leg ? Extremity.leg(trail) : Extremity.arm(trail);
            plan = refitted(
                    plan, bones, trail.length() < 0.6f * axis.length() && !leg ? limb.withNature(Nature.LADEN) : limb);
        } else {
            int before = plan.bones().size();
            plan = plan.withLimb(plan.bones().get(0).name(), "Limb", trail);
            bones = Lists.map(plan.bones().subList(before, plan.bones().size()), PlannedBone::name);
        }
        return parted(figure.withPlan(plan), piece, region, bones, textures);
    }

    /** The stroke that would cut out an arm that was only guessed, where a line in the picture shows it; or else empty. */
    public static List<Vec2> strokeFor(Figure figure, String side, Textures textures) {
        SkeletonPlan plan = figure.plan();
        PlannedBone upper = plan.find(side + "UpperArm");
        if (!plan.humanoid()
                || upper == null
                || upper.nature() != Nature.FUSED
                || figure.whole().size() != 1) {
            return List.of();
        }
        FigurePart piece = Lists.find(
                FigureArt.of(figure.document(), textures).shown(),
                each -> figure.whole().contains(each.id()));
        return piece == null
                ? List.of()
                : InnerLines.in(piece.picture())
                        .alongArm(
                                side.equals("Left") ? 1 : -1,
                                upper.head(),
                                upper.head().distance(plan.bone(side + "Hand").tip()));
    }

    /** Whether a cut gave that side an arm about where one was guessed. The rim of a shield and the fold of a cape lie elsewhere. */
    public static boolean foundArm(Figure guessed, Figure cut, String side) {
        if (!cut.cast().containsValue(List.of(side + "UpperArm", side + "LowerArm", side + "Hand"))) {
            return false;
        }
        Vec2 shoulder = guessed.plan().bone(side + "UpperArm").head();
        float length = shoulder.distance(guessed.plan().bone(side + "Hand").tip());
        PlannedBone upper = cut.plan().bone(side + "UpperArm");
        float found = upper.head().distance(cut.plan().bone(side + "Hand").tip());
        return upper.head().distance(shoulder) < 0.3f * length
                && found > 0.7f * length
                && found < 1.5f * length
                && upper.radius() > 0.02f * cut.bounds().height();
    }

    /** Of those that are not cut out yet. One that was only guessed is the likelier. */
    private static List<String> nearestLimb(Figure figure, boolean leg, MedialPath trail) {
        List<String> names = leg ? List.of("UpperLeg", "LowerLeg", "Foot") : List.of("UpperArm", "LowerArm", "Hand");
        return Stream.of("Left", "Right")
                .map(side -> Lists.map(names, name -> side + name))
                .filter(bones -> !figure.cast().containsValue(bones))
                .min(Comparator.comparingDouble(bones -> {
                    PlannedBone upper = figure.plan().bone(bones.get(0));
                    return (upper.head().distance(trail.start())
                                    + figure.plan().bone(bones.get(2)).tip().distance(trail.end()))
                            * (upper.nature() == Nature.FUSED ? 0.6 : 1);
                }))
                .orElseThrow(() ->
                        new RigException("both %s are apart from the body already".formatted(leg ? "legs" : "arms")));
    }

    private static SkeletonPlan refitted(SkeletonPlan plan, List<String> bones, Extremity limb) {
        List<Vec2> joints = List.of(limb.root(), limb.middle(), limb.wrist(), limb.end());
        return plan.withBones(Lists.map(plan.bones(), bone -> {
            int at = bones.indexOf(bone.name());
            return at < 0
                    ? bone
                    : new PlannedBone(
                            bone.name(),
                            bone.parent(),
                            joints.get(at),
                            joints.get(at + 1),
                            limb.radius(),
                            limb.nature());
        }));
    }

    private static LimbCut parted(
            Figure figure, FigurePart piece, LimbRegion region, List<String> bones, Textures textures) {
        Node node = figure.document().node(piece.id());
        String name = bones.get(0).replaceFirst("Upper|_1$", "");
        Pictures pictures = Pictures.of(piece.picture(), region, figure.plan().bone(bones.get(0)));
        String stem = node.texture().replaceFirst("(?s).*/", "").replaceFirst("(-body\\d*)?\\.\\w+$", "");
        String bodyTexture = free(stem + "-body", textures);
        String limbTexture = free(stem + "-" + name, textures);
        Map<String, Bitmap> images = new LinkedHashMap<>();
        images.put(bodyTexture, pictures.body());
        images.put(limbTexture, pictures.limb());

        Polygon whole = Objects.requireNonNull(node.polygon());
        float density = whole.pixelsPerUnit();
        NodeId parent = Objects.requireNonNullElse(node.parent(), node.id());
        Affine centred = new Affine(
                density,
                0,
                0,
                -density,
                pictures.limb().width() / 2f,
                pictures.limb().height() / 2f);
        Transform place = Transform.of(Placements.setup(figure.document())
                .world(parent)
                .inverse()
                .times(pictures.limbToWorld())
                .times(centred));
        NodeEdits.Added added = NodeEdits.add(
                figure.document().with(node.withPolygon(whole.withTexture(bodyTexture))),
                parent,
                node.name() + " " + name,
                fresh -> fresh.withPolygon(Polygon.of(limbTexture)
                                .withPixelsPerUnit(density)
                                .withFilter(whole.filter()))
                        .withTransform(place)
                        .withZIndex(node.zIndex()));
        Textures all = texture -> images.containsKey(texture) ? images.get(texture) : textures.get(texture);
        Document traced = added.document();
        for (FigurePart part : FigureArt.of(traced, all).pieces()) {
            if (part.id().equals(added.id())) {
                traced = FigureOutlines.ofPart(traced, part, all);
            } else if (part.id().equals(piece.id())) {
                traced = FigureOutlines.again(traced, part, all, figure.plan());
            }
        }
        Map<NodeId, List<String>> cast = new LinkedHashMap<>(figure.cast());
        List<String> rest = new ArrayList<>(FigureSkins.bonesOf(figure, piece.id()));
        rest.removeAll(bones);
        cast.put(piece.id(), rest);
        cast.put(added.id(), bones);
        return new LimbCut(
                figure.withDocument(traced)
                        .withCast(cast)
                        .withDoubts(Lists.filter(figure.doubts(), doubt -> Collections.disjoint(doubt.bones(), bones))),
                images);
    }

    private static String free(String stem, Textures textures) {
        String name = stem + ".png";
        for (int n = 2; textures.sizeOf(name) != null; n++) {
            name = stem + n + ".png";
        }
        return name;
    }

    /** The limb's picture is cropped to it, and {@code limbToWorld} maps its pixels. */
    private record Pictures(Bitmap body, Bitmap limb, Affine limbToWorld) {
        static Pictures of(PlacedImage picture, LimbRegion region, PlannedBone first) {
            Bitmap image = picture.image();
            Affine toPixels = picture.toWorld().inverse();
            Bounds box = region.bounds();
            Bounds crop = Stream.of(
                            new Vec2(box.minX(), box.minY()),
                            new Vec2(box.minX(), box.maxY()),
                            new Vec2(box.maxX(), box.minY()),
                            new Vec2(box.maxX(), box.maxY()))
                    .map(toPixels::apply)
                    .map(at -> new Bounds(at.x(), at.y(), at.x(), at.y()))
                    .reduce(Bounds::union)
                    .orElseThrow()
                    .grown(4);
            int left = (int) Math.max(0, crop.minX());
            int top = (int) Math.max(0, crop.minY());
            int width = (int) Math.min(image.width(), crop.maxX()) - left;
            int height = (int) Math.min(image.height(), crop.maxY()) - top;
            Affine toWorld = picture.toWorld().times(new Affine(1, 0, 0, 1, left, top));
            int[] behind = new int[width * height];
            int[] limb = new int[behind.length];
            boolean[] hole = new boolean[behind.length];
            for (int i = 0; i < behind.length; i++) {
                int row = i / width;
                behind[i] = image.pixel(left + i % width, top + row);
                Vec2 at = toWorld.apply(new Vec2(i % width + 0.5f, row + 0.5f));
                float share = behind[i] >>> 24 == 0 ? 0 : region.share(at);
                limb[i] = share > 0.4f ? behind[i] : 0;
                // The body keeps the round of the joint, so that no gap opens there when the limb turns.
                hole[i] = share > 0.6f && at.distance(first.head()) > 0.9f * first.radius();
            }
            int[] filled = Backfill.of(behind, hole, width, 6 * first.radius() / picture.pixel());
            int[] body = image.argb().clone();
            for (int row = 0; row < height; row++) {
                System.arraycopy(filled, row * width, body, (top + row) * image.width() + left, width);
            }
            return new Pictures(
                    new Bitmap(image.width(), image.height(), body), new Bitmap(width, height, limb), toWorld);
        }
    }
}
