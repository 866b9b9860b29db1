package org.rig2d.runtime.internal.damage;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.rig2d.core.Affine;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Area;
import org.rig2d.core.doc.Body;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;

/**
 * A rig without the art of a bone and those below it. Every node stays, so clips, modifiers and the game's node indices
 * hold. Hidden polygons are cut too, or a change of outfit would grow the limb back.
 */
public final class SeveredBody {
    private final CompiledRig rig;
    private final Document whole;
    private final NodeId top;
    /** The polygons that change. Those that share a mesh with one are among them, and each gets a mesh of its own. */
    private final Map<CompiledMesh, MeshHalf> halves = new LinkedHashMap<>();

    private SeveredBody(CompiledRig rig, int bone) {
        this.rig = rig;
        whole = rig.document();
        top = rig.node(bone).id();
        Set<Mesh> touched = Collections.newSetFromMap(new IdentityHashMap<>());
        IntPredicate goes = node -> whole.isWithin(rig.node(node).id(), top);
        List<CompiledMesh> meshes =
                IntStream.range(0, rig.meshCount()).mapToObj(rig::mesh).toList();
        meshes.stream().filter(mesh -> MeshHalf.isCut(mesh, goes)).forEach(mesh -> touched.add(mesh.source()));
        meshes.stream()
                .filter(mesh -> touched.contains(mesh.source()))
                .forEach(mesh -> halves.put(mesh, new MeshHalf(mesh, goes, false)));
    }

    public static Document of(CompiledRig rig, int bone) {
        SeveredBody remains = new SeveredBody(rig, bone);
        return rig.document()
                .mapNodes(node ->
                        remains.withoutArea(remains.withoutCollider(remains.withKeysCarried(remains.clipped(node)))));
    }

    /** A limb that is gone can't be hit. */
    private Node withoutArea(Node node) {
        return node.component(Area.class) == null || !whole.isWithin(node.id(), top)
                ? node
                : node.withComponent(Area.class, null).withPolygon(Shapes.isShape(node) ? null : node.polygon());
    }

    private Node clipped(Node node) {
        CompiledMesh mesh = rig.meshOf(whole.indexOf(node.id()));
        MeshHalf half = halves.get(mesh);
        if (mesh == null || half == null) {
            return node;
        }
        return node.withPolygon(mesh.polygon().withMesh(half.mesh(asTheyAre(mesh), new float[0], -1)));
    }

    private IntFunction<MeshHalf.Binding> asTheyAre(CompiledMesh mesh) {
        return joint -> new MeshHalf.Binding(
                Ref.to(rig.node(mesh.jointNodes()[joint]).id()), Affine.read(mesh.jointBinds(), 6 * joint));
    }

    private Node withKeysCarried(Node node) {
        Animator animator = node.animator();
        if (animator == null) {
            return node;
        }
        NodeId root = CompiledAnimator.rootOf(whole, node);
        return node.withAnimator(animator.withClips(Lists.map(animator.clips(), clip -> {
            List<Track> tracks = clip.tracks().stream()
                    .flatMap(track -> carried(root, track))
                    .toList();
            return tracks.equals(clip.tracks()) ? clip : clip.withTracks(tracks);
        })));
    }

    /** A deform track of a mesh that changes becomes one for each polygon that followed it and is still there. */
    private Stream<Track> carried(NodeId root, Track track) {
        Node owner = whole.resolve(root, track.target());
        if (owner != null && ComponentTypes.isLost(track.property(), owner, withoutArea(owner))) {
            return Stream.empty();
        }
        Node target = track.property().equals(Property.DEFORM) ? owner : null;
        CompiledMesh keyed = target == null ? null : rig.meshOf(whole.indexOf(target.id()));
        if (keyed == null || !halves.containsKey(keyed)) {
            return Stream.of(track);
        }
        return halves.entrySet().stream()
                .filter(each -> each.getKey().deformNode() == keyed.deformNode()
                        && !each.getValue().isEmpty())
                .map(each -> track.withTarget(
                                Ref.to(rig.node(each.getKey().node()).id()))
                        .withKeys(Lists.map(
                                track.keys(),
                                key -> key.withValue(each.getValue()
                                        .deform((Value.Deform) key.value(), asTheyAre(each.getKey()))))));
    }

    /** A limb that is gone must not prop up the ragdoll. */
    private Node withoutCollider(Node node) {
        Body body = node.body();
        if (body == null) {
            return node;
        }
        boolean gone = whole.bones(top).stream()
                .anyMatch(bone -> body.bone().isEmpty()
                        ? bone.name().equals(node.name())
                        : Objects.equals(whole.resolve(node.id(), body.bone()), bone));
        return gone ? node.withCollider(null) : node;
    }
}
