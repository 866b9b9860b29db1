package org.rig2d.export.internal.gltf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.rig2d.core.Vec2;
import org.rig2d.export.internal.bake.BakedRig;
import org.rig2d.export.internal.bake.RecordedPose;
import org.rig2d.export.internal.bake.SampledCurve;
import org.rig2d.export.internal.gltf.GlbChannels.Motion;

/**
 * A rig's nodes as glTF nodes under one parent, each made when first asked for.
 *
 * <p>glTF has no skew, so a skewed node becomes two. With h = π/4 + skew/2 its matrix is T · R(angle + h) · S(√2 cos h,
 * √2 sin h), and inside that R(−π/4) · S(scale): the quarter turn's half puts the axes on the diagonals, and the first scale
 * opens or closes the angle between them.
 */
final class GlbNodes {
    private record Motions(List<Motion> outer, List<Motion> inner) {}

    private final GlbFile file;
    private final BakedRig rig;
    private final GlbChannels channels;
    private final GlbFile.Entry top;
    private final String suffix;
    private final Map<Integer, Motions> motions;
    private final Map<Integer, GlbFile.Entry> made = new HashMap<>();

    GlbNodes(GlbFile file, BakedRig rig, GlbChannels channels, GlbFile.Entry top) {
        this(file, rig, channels, top, "", new HashMap<>());
    }

    private GlbNodes(
            GlbFile file,
            BakedRig rig,
            GlbChannels channels,
            GlbFile.Entry top,
            String suffix,
            Map<Integer, Motions> motions) {
        this.file = file;
        this.rig = rig;
        this.channels = channels;
        this.top = top;
        this.suffix = suffix;
        this.motions = motions;
    }

    /** A second skeleton that moves by the same keys. Scaling its own top to 0 hides a skin that is bound to it. */
    GlbNodes shadow(String name) {
        return new GlbNodes(file, rig, channels, child(top, name + " switch"), " for " + name, motions);
    }

    GlbFile.Entry top() {
        return top;
    }

    /** The glTF node whose world matrix is that of the rig's node. */
    GlbFile.Entry nodeOf(int node) {
        Deque<Integer> missing = new ArrayDeque<>();
        for (int above = node; above >= 0 && !made.containsKey(above); above = rig.parent(above)) {
            missing.push(above);
        }
        missing.forEach(this::make);
        return Objects.requireNonNull(made.get(node));
    }

    GlbFile.Entry child(GlbFile.Entry parent, String name) {
        GlbFile.Entry child = file.add("nodes");
        child.json().put("name", name);
        parent.json().withArrayProperty("children").add(child.index());
        return child;
    }

    private void make(int node) {
        Motions own = motions.computeIfAbsent(node, this::motionsOf);
        String name = rig.document().nodes().get(node).name() + suffix;
        boolean skewed = !own.inner().isEmpty();
        GlbFile.Entry outer = child(made.getOrDefault(rig.parent(node), top), skewed ? name + " skew" : name);
        GlbFile.Entry inner = skewed ? child(outer, name) : outer;
        own.outer().forEach(motion -> channels.apply(motion, outer));
        own.inner().forEach(motion -> channels.apply(motion, inner));
        made.put(node, inner);
    }

    private Motions motionsOf(int node) {
        Motion translation = channels.linear(
                "translation", moment -> vector(moment.local(node).position(), 0), SampledCurve.TOLERANCE);
        Motion scale =
                channels.linear("scale", moment -> vector(moment.local(node).scale(), 1), SampledCurve.TOLERANCE);
        if (!rig.ever(moment -> Math.abs(moment.local(node).skew()) > SampledCurve.TOLERANCE)) {
            Motion rotation = channels.rotation(moment -> moment.local(node).angle());
            return new Motions(List.of(translation, rotation, scale), List.of());
        }
        Motion rotation = channels.rotation(moment -> moment.local(node).angle() + halfOpening(moment, node));
        Motion opening = channels.linear(
                "scale",
                moment -> vector(Vec2.polar(Math.sqrt(2), halfOpening(moment, node)), 1),
                SampledCurve.TOLERANCE);
        return new Motions(
                List.of(translation, rotation, opening), List.of(channels.rotation(moment -> -Math.PI / 4), scale));
    }

    private static double halfOpening(RecordedPose moment, int node) {
        return Math.PI / 4 + moment.local(node).skew() / 2;
    }

    private static float[] vector(Vec2 plane, float z) {
        return new float[] {plane.x(), plane.y(), z};
    }
}
