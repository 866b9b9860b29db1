package org.rig2d.ik.internal;

import static org.rig2d.core.internal.curve.PathWalk.DISTANCE;
import static org.rig2d.core.internal.curve.PathWalk.STRIDE;
import static org.rig2d.core.internal.curve.PathWalk.TANGENT_X;
import static org.rig2d.core.internal.curve.PathWalk.TANGENT_Y;
import static org.rig2d.core.internal.curve.PathWalk.X;
import static org.rig2d.core.internal.curve.PathWalk.Y;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.BezierPath;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.PathSettings;
import org.rig2d.core.doc.PathSettings.RotateMode;
import org.rig2d.core.doc.Placements;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.PathNodes;

/**
 * Lays bones along a path. Each gets its place in the world whatever becomes of its parent, so a bone that stretches does
 * not squash the next.
 */
final class FollowPath extends ModifierSolver {
    private final Stations[] paths;

    /** The slot that chooses among the paths and its channel, or -1. */
    private final int slot;

    private final int slotAt;
    private final int[] matrices;
    private final float[] shapes;
    private final int[] turnSlots;
    private final PlacedBones placed;
    private final RotateMode mode;
    private final float addedCos;
    private final float addedSin;
    private final boolean joinsTips;
    private final int positionAt;
    private final int spacingAt;
    private final int positionMixAt;
    private final int rotationMixAt;

    private FollowPath(ModifierSite site, int[] bones, List<CompiledMesh> meshes) {
        super(
                site,
                IntStream.concat(IntStream.of(bones), meshes.stream().flatMapToInt(Route::reads)),
                IntStream.of(bones));
        Document document = site.document();
        PathSettings settings = site.modifier().path();
        slot = PathNodes.isPath(document.nodes().get(site.target())) ? -1 : site.target();
        slotAt = slot < 0 ? -1 : site.binder().channel(slot, Property.SLOT);
        positionAt = site.channel("position");
        spacingAt = site.channel("spacing");
        positionMixAt = site.channel("position_mix");
        rotationMixAt = site.channel("rotation_mix");
        int[] mixAt = {site.channel("enabled"), site.channel("mix"), rotationMixAt};
        turnSlots =
                IntStream.of(bones).map(bone -> site.binder().turnSlot(mixAt)).toArray();
        matrices = IntStream.of(bones).map(site.binder()::matrix).toArray();
        placed = new PlacedBones(site);

        mode = settings.rotateMode();
        float added = site.modifier().copy().offset().angle();
        addedCos = added == 0 ? 1 : Trig.cos(added);
        addedSin = Trig.sin(added);
        joinsTips = mode == RotateMode.CHAIN && added == 0;

        Placements setup = Placements.setup(document);
        float[] world = new float[6 * document.nodes().size()];
        IntStream.of(reads())
                .forEach(node -> setup.world(document.nodes().get(node).id())
                        .write(world, site.binder().matrix(node)));
        shapes = shapes(site, setup);
        paths = meshes.stream()
                .map(mesh -> new Route(site.binder(), mesh, pathOf(document, mesh), world))
                .map(route -> new Stations(route, settings, matrices, shapes, world))
                .toArray(Stations[]::new);
    }

    /** An error if the target offers no path that can be followed. */
    static FollowPath of(ModifierSite site) {
        Document document = site.document();
        Node owner = document.nodes().get(site.owner());
        site.modifier().path().nextBones().forEach(bone -> Solvers.need(document, owner, "bone", bone));
        Node target = document.nodes().get(site.target());
        String why =
                "its target '%s' is neither a path nor a slot that holds one; choose another".formatted(target.name());
        List<CompiledMesh> meshes = new ArrayList<>();
        for (Node path : PathNodes.behind(document, target)) {
            CompiledMesh mesh = site.binder().mesh(document.indexOf(path.id()));
            String fault = PathNodes.faultOf(mesh == null ? 0 : mesh.geometry().vertexCount);
            if (mesh != null && fault == null) {
                meshes.add(mesh);
            } else {
                why = "its path '%s' %s".formatted(path.name(), fault);
            }
        }
        if (meshes.isEmpty()) {
            throw new RigException(why);
        }
        return new FollowPath(
                site,
                site.chain().stream()
                        .mapToInt(bone -> document.indexOf(bone.id()))
                        .toArray(),
                meshes);
    }

    private static BezierPath pathOf(Document document, CompiledMesh mesh) {
        return Objects.requireNonNull(document.nodes().get(mesh.node()).component(BezierPath.class));
    }

    /** A bone ends at the next of its chain. One of a list has its own length, unless it must reach the next as it does now. */
    private static float[] shapes(ModifierSite site, Placements setup) {
        List<Node> chain = site.chain();
        PathSettings settings = site.modifier().path();
        float[] shapes = new float[Stations.SHAPE * chain.size()];
        for (int i = 0; i < chain.size(); i++) {
            Node node = chain.get(i);
            Bone bone = Objects.requireNonNullElse(node.bone(), Bone.of(Vec2.ZERO, 0, 0));
            Node next =
                    i + 1 < chain.size() ? chain.get(i + 1) : BoneChains.tipOf(site.document(), site.modifier(), node);
            Vec2 reach = bone.reach();
            if (next != null && (settings.nextBones().isEmpty() || settings.keepOffset())) {
                reach = node.id().equals(next.parent())
                        ? next.transform().position()
                        : setup.world(node.id())
                                .inverse()
                                .apply(setup.world(next.id()).origin());
            }
            float length = Chain.length(reach.x(), reach.y());
            boolean none = !(length > 1e-6f);
            Vec2 heading = none ? Vec2.polar(1, bone.angle()) : reach.times(1 / length);
            shapes[Stations.SHAPE * i] = heading.x();
            shapes[Stations.SHAPE * i + 1] = heading.y();
            shapes[Stations.SHAPE * i + 2] = none ? 0 : length;
        }
        return shapes;
    }

    @Override
    public int[] leavesCurrent() {
        return placed.nodes();
    }

    @Override
    public void solve(PoseBuffer pose, @Nullable SolverState state) {
        float[] channels = pose.channels();
        float mix = mix(channels);
        float moveX = mix * channels[positionMixAt];
        float moveY = mix * channels[positionMixAt + 1];
        float turn = mix * channels[rotationMixAt];
        Stations path = moveX == 0 && moveY == 0 && turn == 0 ? null : shown(pose);
        if (path != null) {
            float[] room = pose.scratch(path.room());
            path.route.pose(pose, room);
            path.find(pose.palette(), room, channels[positionAt], channels[spacingAt]);
            lay(pose, path, room, moveX, moveY, turn);
            placed.keep(pose);
        }
    }

    private @Nullable Stations shown(PoseBuffer pose) {
        if (slot < 0) {
            return paths[0];
        }
        int child = pose.wardrobe().childShown(slot, pose.layout().text(pose.channels()[slotAt]));
        for (Stations path : paths) {
            if (path.route.node == child) {
                return path;
            }
        }
        return null;
    }

    /** Changes the bones' world matrices. */
    private void lay(PoseBuffer pose, Stations path, float[] room, float moveX, float moveY, float turn) {
        float[] world = pose.palette();
        float sinAdded = path.route.area(world) < 0 ? -addedSin : addedSin;
        int sizesAt = path.sizesAt();
        int at = path.route.walk.stationsAt();
        float x = room[at + X];
        float y = room[at + Y];
        for (int i = 0; i < matrices.length; i++, at += STRIDE) {
            int m = matrices[i];
            int next = at + STRIDE;
            world[m + 4] += (x - world[m + 4]) * moveX;
            world[m + 5] += (y - world[m + 5]) * moveY;
            float toX = room[next + X] - x;
            float toY = room[next + Y] - y;
            x = room[next + X];
            y = room[next + Y];

            float size = room[sizesAt + i];
            float length = shapes[Stations.SHAPE * i + 2];
            int along = mode == RotateMode.TANGENT ? at : room[next + DISTANCE] == room[at + DISTANCE] ? next : -1;
            float wayX = along < 0 ? toX : room[along + TANGENT_X];
            float wayY = along < 0 ? toY : room[along + TANGENT_Y];
            float way = (float) Math.sqrt(wayX * wayX + wayY * wayY);
            if (turn > 0 && way * size > Link.TINY) {
                float shrink = 1 / (way * size);
                if (joinsTips) {
                    float reach = length * size * size * shrink;
                    x += (wayX * reach - toX) * turn;
                    y += (wayY * reach - toY) * turn;
                }
                aim(
                        pose,
                        i,
                        (wayX * addedCos - wayY * sinAdded) * shrink,
                        (wayY * addedCos + wayX * sinAdded) * shrink,
                        turn);
            }
            if (mode == RotateMode.CHAIN_SCALE && length * size > Link.TINY) {
                stretch(world, i, ((along < 0 ? way : Chain.length(toX, toY)) / (length * size) - 1) * turn);
            }
        }
    }

    /** Turns a bone toward a direction whose length is one over the bone's size. */
    private void aim(PoseBuffer pose, int bone, float x, float y, float mix) {
        float[] world = pose.palette();
        int m = matrices[bone];
        float a = world[m];
        float b = world[m + 1];
        float c = world[m + 2];
        float d = world[m + 3];
        float ownX = a * shapes[Stations.SHAPE * bone] + c * shapes[Stations.SHAPE * bone + 1];
        float ownY = b * shapes[Stations.SHAPE * bone] + d * shapes[Stations.SHAPE * bone + 1];
        float cos = ownX * x + ownY * y;
        float sin = ownX * y - ownY * x;
        if (mix != 1) {
            float angle = pose.turned(turnSlots[bone], 0, Trig.atan2(sin, cos), mix);
            cos = Trig.cos(angle);
            sin = Trig.sin(angle);
        }
        world[m] = cos * a - sin * b;
        world[m + 1] = sin * a + cos * b;
        world[m + 2] = cos * c - sin * d;
        world[m + 3] = sin * c + cos * d;
    }

    /** Makes a bone longer by a share of its length, and no wider. */
    private void stretch(float[] world, int bone, float share) {
        int m = matrices[bone];
        float u = shapes[Stations.SHAPE * bone];
        float v = shapes[Stations.SHAPE * bone + 1];
        float x = (world[m] * u + world[m + 2] * v) * share;
        float y = (world[m + 1] * u + world[m + 3] * v) * share;
        world[m] += x * u;
        world[m + 1] += y * u;
        world[m + 2] += x * v;
        world[m + 3] += y * v;
    }
}
