package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Floats;
import org.rig2d.core.Ints;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SkinBone;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.posed.SetupSkins;
import org.rig2d.core.internal.tree.LocalTransforms;

/** Gives the weights of bones that are about to go to the nearest bones above them that stay. */
final class WeightHandover {
    private final Document document;
    private final Set<NodeId> doomed;
    private final SetupSkins skins;

    WeightHandover(Document document, Set<NodeId> doomed) {
        this.document = document;
        this.doomed = doomed;
        skins = new SetupSkins(document);
    }

    Document run(Consumer<String> effects) {
        Document result = document;
        for (Node node : document.polygons()) {
            Mesh mesh = node.mesh();
            for (SkinBone skin : mesh == null || doomed.contains(node.id()) ? List.<SkinBone>of() : mesh.bones()) {
                NodeId bone = skin.bone().id();
                if (bone == null || !doomed.contains(bone)) {
                    continue;
                }
                Node heir = heirOf(bone, Node::isBone);
                if (heir == null && mesh != null && !skins.liesAtItsNode(node.id(), mesh)) {
                    // Without the weights it would jump, so a node that is no bone takes them.
                    heir = heirOf(bone, any -> true);
                }
                NodeId taker = heir == null || skin.vertices().isEmpty() ? null : heir.id();
                result = handOver(result, node.id(), skin, bone, taker);
                if (!skin.vertices().isEmpty()) {
                    String name = document.node(bone).name();
                    effects.accept(
                            heir == null
                                    ? "'%s' loses the weights of '%s'.".formatted(node.name(), name)
                                    : "In '%s', the weights of '%s' go to '%s'."
                                            .formatted(node.name(), name, heir.name()));
                }
            }
        }
        return result;
    }

    private @Nullable Node heirOf(NodeId bone, Predicate<Node> fit) {
        Node heir = document.parent(bone);
        while (heir != null && (doomed.contains(heir.id()) || !fit.test(heir))) {
            heir = document.parent(heir.id());
        }
        return heir;
    }

    private Document handOver(Document current, NodeId polygon, SkinBone lost, NodeId bone, @Nullable NodeId heir) {
        Mesh mesh = Objects.requireNonNull(current.node(polygon).mesh());
        List<SkinBone> bones = new ArrayList<>(mesh.bones());
        bones.remove(lost);
        UnaryOperator<List<Value.Correction>> corrections =
                all -> Lists.filter(all, each -> !each.bone().is(bone));
        if (heir != null) {
            Affine lostMatrix = skins.matrix(polygon, bone, lost.bind());
            SkinBone own = Lists.find(bones, skin -> skin.bone().is(heir));
            if (own == null) {
                boolean agrees = LocalTransforms.isNear(lostMatrix, skins.matrix(polygon, heir, null));
                own = SkinBone.of(Ref.to(heir)).withBind(agrees ? null : skins.bindFor(heir, lostMatrix));
            }
            // Where the two disagree in the setup pose, offsets hold each vertex in place.
            Affine toHeir = skins.matrix(polygon, heir, own.bind()).inverse().times(lostMatrix);
            Merge merge =
                    new Merge(own, lost, LocalTransforms.isNear(toHeir, Affine.IDENTITY) ? Affine.IDENTITY : toHeir);
            int at = bones.indexOf(own);
            if (at < 0) {
                bones.add(merge.skin(mesh));
            } else {
                bones.set(at, merge.skin(mesh));
            }
            corrections = merge::corrections;
        }
        UnaryOperator<List<Value.Correction>> change = corrections;
        return Animators.mapKeys(
                current.update(polygon, node -> SetupSkins.withMesh(node, mesh.withBones(bones))),
                polygon,
                Property.DEFORM,
                value -> value instanceof Value.Deform deform
                                && !deform.corrections().isEmpty()
                        ? new Value.Deform(deform.numbers(), change.apply(deform.corrections()))
                        : value);
    }

    /** Two influences as one. {@code toHeir} maps the lost bone's mesh space to the heir's. */
    private record Merge(SkinBone own, SkinBone lost, Affine toHeir) {
        SkinBone skin(Mesh mesh) {
            float[] weights = own.denseWeights(mesh.vertexCount());
            lost.vertices().stream().forEach(vertex -> weights[vertex] += lost.weightOf(vertex));
            SkinBone merged = own.withDenseWeights(weights);
            List<Vec2> offsets = merged.vertices().stream()
                    .mapToObj(vertex -> {
                        Vec2 position = mesh.position(vertex);
                        Vec2 moved = toHeir.apply(position.plus(lost.offsetOf(vertex)));
                        return mixed(vertex, own.offsetOf(vertex), moved.minus(position));
                    })
                    .toList();
            return merged.withOffsets(
                    offsets.stream().allMatch(Vec2.ZERO::equals) ? Floats.EMPTY : Floats.ofPoints(offsets));
        }

        List<Value.Correction> corrections(List<Value.Correction> all) {
            Value.Correction ours = correctionOf(all, own);
            Value.Correction theirs = correctionOf(all, lost);
            Ints vertices = Ints.of(IntStream.concat(ours.vertices().stream(), theirs.vertices().stream())
                    .distinct()
                    .sorted()
                    .toArray());
            List<Value.Correction> kept = new ArrayList<>(all);
            kept.removeAll(List.of(ours, theirs));
            if (!vertices.isEmpty()) {
                List<Vec2> offsets = vertices.stream()
                        .mapToObj(at -> mixed(at, ours.offsetOf(at), toHeir.applyToVector(theirs.offsetOf(at))))
                        .toList();
                kept.add(new Value.Correction(own.bone(), vertices, Floats.ofPoints(offsets)));
            }
            return kept;
        }

        private Value.Correction correctionOf(List<Value.Correction> all, SkinBone skin) {
            Value.Correction found = Lists.find(all, each -> each.bone().equals(skin.bone()));
            return found != null ? found : new Value.Correction(own.bone(), Ints.EMPTY, Floats.EMPTY);
        }

        private Vec2 mixed(int vertex, Vec2 ours, Vec2 theirs) {
            float total = own.weightOf(vertex) + lost.weightOf(vertex);
            return total > 0 ? ours.lerp(theirs, lost.weightOf(vertex) / total) : ours;
        }
    }
}
