package org.rig2d.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.playback.PoseSharing;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.CompiledRig;
import org.rig2d.core.internal.rig.Equipment;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.TextureHolder;

/** One instance's pictures, bundles and riders. It hangs on the instance's pose, from the first call that needs it. */
final class Gear implements Equipment {
    final OutfitBundles bundles = new OutfitBundles();

    /** In the order that they were attached. */
    final List<Rider> riders = new ArrayList<>();

    /** How the instance itself is attached. */
    @Nullable
    Rider seat;

    private final RigInstance owner;

    /** By node; empty until there is one. */
    private @Nullable Picture[] pictures = {};

    /** By mesh, each found when first drawn; empty while there is no picture. */
    private @Nullable CompiledMesh[] shown = {};

    private Gear(RigInstance owner) {
        this.owner = owner;
    }

    static @Nullable Gear find(RigInstance instance) {
        return (Gear) instance.evaluator().buffer().equipment();
    }

    static Gear of(RigInstance instance) {
        Gear gear = find(instance);
        if (gear == null) {
            gear = new Gear(instance);
            instance.evaluator().buffer().setEquipment(gear);
        }
        return gear;
    }

    static @Nullable Rider seatOf(RigInstance instance) {
        Gear gear = find(instance);
        return gear == null ? null : gear.seat;
    }

    private CompiledRig rig() {
        return owner.evaluator().rig();
    }

    void setPicture(int node, @Nullable Picture picture) {
        Node target = rig().node(node);
        int first = rig().masks().firstMeshFrom(node);
        boolean hasArt = first < rig().meshCount()
                && rig().document()
                        .isWithin(rig().node(rig().mesh(first).node()).id(), target.id());
        if (!hasArt || (target.slot() == null && !Shapes.isArt(target))) {
            throw new RigException("'%s' is neither art nor a slot with art in it, so a picture has no place to take"
                    .formatted(rig().document().path(target.id())));
        }
        if (pictures.length == 0) {
            pictures = new Picture[rig().nodeCount()];
            shown = new CompiledMesh[rig().meshCount()];
        }
        pictures[node] = picture;
        Arrays.fill(shown, null);
    }

    /** After a change of bundles. */
    void dress() {
        bundles.bind(rig());
        Arrays.fill(shown, null);
        owner.evaluator().buffer().setEquipment(this);
    }

    @Override
    public CompiledMesh mesh(int index) {
        CompiledMesh mesh = shown.length == 0 ? null : shown[index];
        if (mesh != null) {
            return mesh;
        }
        mesh = bundles.mesh(index);
        mesh = mesh != null ? mesh : rig().mesh(index);
        if (shown.length > 0 && !mesh.isBlank()) {
            Picture picture = pictures[mesh.node()];
            for (int node = rig().parent(mesh.node()); picture == null && node >= 0; node = rig().parent(node)) {
                picture = rig().node(node).slot() == null ? null : pictures[node];
            }
            mesh = picture == null ? mesh : picture.on(mesh);
            shown[index] = mesh;
        }
        return mesh;
    }

    void attach(RigInstance instance, int bone, int beside, boolean inFront, Affine offset) {
        Checks.finite("the offset", offset.a(), offset.b());
        Checks.finite("the offset", offset.c(), offset.d());
        Checks.finite("the offset", offset.x(), offset.y());
        for (RigInstance above = owner; above != null; above = above.host()) {
            Checks.that(above != instance, "an instance can't be attached to itself, or to one that it carries");
        }
        Rider rider = new Rider(owner, instance, rig().existing(bone), rig().existing(beside), inFront, offset);
        Gear carried = of(instance);
        boolean jumps = carried.seat == null || carried.seat.host != owner || carried.seat.bone != bone;
        carried.leave();
        carried.seat = rider;
        riders.add(rider);
        owner.evaluator().invalidate();
        instance.evaluator().placement().noteFlips(false, false);
        rider.follow();
        if (jumps) {
            instance.teleport();
        }
    }

    /** Takes the instance off its host, at the placement that it last had. */
    void leave() {
        if (seat != null) {
            of(seat.host).riders.remove(seat);
            seat = null;
        }
    }

    /** Updates the riders, after their host. Only one whose ticks feel its placement makes the host be posed. */
    void updateRiders(double seconds) {
        for (int i = 0; i < riders.size(); i++) {
            Rider rider = riders.get(i);
            if (PoseSharing.isPosedOnTicks(rider.instance.evaluator())) {
                rider.follow();
            }
            rider.instance.advance(seconds);
            // A listener may have taken it off.
            i -= rider.instance.host() == owner ? 0 : 1;
        }
    }

    /** Finds everything again after the instance's reload, and drops what has no place now. */
    void rebind(Document old) {
        owner.evaluator().buffer().setEquipment(this);
        @Nullable Picture[] before = pictures;
        pictures = new Picture[before.length == 0 ? 0 : rig().nodeCount()];
        shown = new CompiledMesh[before.length == 0 ? 0 : rig().meshCount()];
        for (int was = 0; was < before.length; was++) {
            int node = rig().document().indexOf(old.nodes().get(was).id());
            if (node >= 0) {
                pictures[node] = before[was];
            }
        }
        for (Rider rider : List.copyOf(riders)) {
            if (!rider.rebind(old)) {
                of(rider.instance).leave();
            }
        }
        bundles.takeNewest();
        dress();
    }

    /** Moves the riders whose bones a severed piece has over to it. */
    void handOver(RigInstance piece) {
        for (Rider rider : List.copyOf(riders)) {
            int bone = piece.asset().document().indexOf(rig().node(rider.bone).id());
            if (bone > 0 && rig().node(rider.bone).isBone()) {
                of(piece).attach(rider.instance, bone, bone, rider.inFront, rider.offset);
            }
        }
    }

    /** Leaves only its own seat. */
    void clear() {
        while (!riders.isEmpty()) {
            riders.get(0).instance.detach();
        }
        pictures = new Picture[0];
        shown = new CompiledMesh[0];
        bundles.clear();
        dress();
    }

    @Override
    public Object jointsKey(ChannelLayout layout) {
        return bundles.jointsKey(layout);
    }

    @Override
    public boolean rides() {
        return seat != null;
    }

    @Override
    public boolean carries() {
        return !riders.isEmpty();
    }

    @Override
    public int seatRiders(PoseBuffer host) {
        for (int i = 0; i < riders.size(); i++) {
            riders.get(i).seat(host);
        }
        return riders.size();
    }

    @Override
    public int placeOf(int rider) {
        return riders.get(rider).place;
    }

    @Override
    public PoseBuffer poseOf(int rider, PoseBuffer host) {
        riders.get(rider).moveTo(host);
        return riders.get(rider).instance.evaluator().pose();
    }

    @Override
    public float[] matrixOf(int rider, PoseBuffer host, float @Nullable [] outer) {
        return riders.get(rider).matrix(host, outer);
    }

    @Override
    public TextureHolder artOf(int rider) {
        return riders.get(rider).instance.asset().art();
    }
}
