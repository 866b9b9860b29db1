package org.rig2d.runtime;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Rgba;
import org.rig2d.core.RigException;
import org.rig2d.core.Textures;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.RigProgram;
import org.rig2d.core.internal.playback.SnapshotBytes;
import org.rig2d.core.internal.playback.Snapshots;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.rig.Highlight;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.PosedAreas;
import org.rig2d.core.internal.rig.SolverState;
import org.rig2d.core.internal.rig.Wounds;
import org.rig2d.core.play.Machine;
import org.rig2d.core.play.Player;
import org.rig2d.core.play.Pose;
import org.rig2d.core.play.RigListener;
import org.rig2d.core.play.Snapshot;
import org.rig2d.ik.RagdollControl;
import org.rig2d.ik.internal.RagdollHandle;
import org.rig2d.runtime.internal.areas.AreaReach;
import org.rig2d.runtime.internal.areas.LooseBox;

/**
 * One playing character. Update it once a frame and hand its {@link #pose} to a renderer. It is for one thread at a time;
 * different instances may be updated on different threads. A node is named by the index that {@link #node} gives.
 * Coordinates are the game's: the rig's own, moved by the placement.
 */
public final class RigInstance {
    private final Evaluator evaluator;
    private RigAsset asset;

    /** The one last asked for, so that asking in every frame allocates nothing. */
    private @Nullable RagdollHandle ragdoll;

    /** Made when its areas are first asked about. */
    private @Nullable LooseBox looseBox;

    RigInstance(RigAsset asset, boolean playing) {
        this.asset = asset;
        evaluator = new Evaluator(asset.program(), playing);
        asset.countInstance(1);
    }

    Evaluator evaluator() {
        return evaluator;
    }

    /** Its evaluator, moved to its bone if it is attached. */
    Evaluator placed() {
        Rider seat = Gear.seatOf(this);
        if (seat != null) {
            seat.follow();
        }
        return evaluator;
    }

    /** Its areas in the game's world, at the exact time. */
    PosedAreas placedAreas() {
        PosedAreas areas = placed().pose().areas();
        areas.place(evaluator.placement().matrix());
        return areas;
    }

    /** Null for a rig with no areas. */
    @Nullable
    LooseBox looseBox() {
        if (looseBox == null) {
            AreaReach reach = asset.areaReach();
            looseBox = reach == null ? null : new LooseBox(reach);
        }
        return looseBox;
    }

    /** The rig that it plays. */
    public RigAsset asset() {
        return asset;
    }

    /** Runs the whole ticks of 1/60 s that the time holds, and delivers their events. Then it updates those attached to it. */
    public void update(double seconds) {
        Checks.that(host() == null, "an attached instance is updated by its host; update that, or detach it");
        advance(seconds);
    }

    void advance(double seconds) {
        evaluator.update(seconds);
        updateRiders(seconds);
    }

    void updateRiders(double seconds) {
        Gear gear = Gear.find(this);
        if (gear != null) {
            gear.updateRiders(seconds);
        }
    }

    /** The pose at the exact time, worked out when first asked for. */
    public Pose pose() {
        return placed().pose();
    }

    /** Seconds since it was made, up to the last tick. */
    public double time() {
        return evaluator.time();
    }

    /** Limits how many ticks of one update step springs and bodies, after a stall. Clips and events still get every tick. */
    public void setTickCap(int ticks) {
        evaluator.setTickCap(ticks);
    }

    /** The player of the rig's first animator. */
    public Player player() {
        return evaluator.player();
    }

    /** The player of the animator on a node. */
    public Player player(int node) {
        return evaluator.player(node);
    }

    /** Whether the rig has a state machine. */
    public boolean hasMachine() {
        return evaluator.machine(-1) != null;
    }

    /** The rig's first state machine. */
    public Machine machine() {
        return machine(-1);
    }

    /** The state machine on a node. */
    public Machine machine(int node) {
        Machine machine = evaluator.machine(node);
        if (machine == null) {
            throw new RigException("there is no state machine on " + (node < 0 ? "this rig" : "that node"));
        }
        return machine;
    }

    /** Adds a listener to its events. */
    public void listen(RigListener listener) {
        evaluator.listen(listener);
    }

    /** Removes a listener. */
    public void unlisten(RigListener listener) {
        evaluator.unlisten(listener);
    }

    /** The index of a node, by name or path. Look it up once: it holds until a {@link #reload}. */
    public int node(String nameOrPath) {
        Document document = asset.document();
        return document.indexOf(
                document.named(Checks.given("the name of the node", nameOrPath)).id());
    }

    /** As {@link #node}, but only among slots, which often share a name with a bone. */
    public int slot(String nameOrPath) {
        return SlotLookup.named(asset.document(), Checks.given("the name of the slot", nameOrPath));
    }

    /** Moves its origin in the game's world, and keeps the rest of its placement. */
    public void setPosition(float worldX, float worldY) {
        float[] m = evaluator.placement().matrix();
        evaluator.setPlacement(m[0], m[1], m[2], m[3], worldX, worldY);
    }

    /** The x of its origin in the game's world. */
    public float x() {
        return placed().placement().matrix()[4];
    }

    /** The y of its origin in the game's world. */
    public float y() {
        return placed().placement().matrix()[5];
    }

    /** Sets the whole placement but for the flips, which it keeps. The angle is in radians. */
    public void setPlacement(float worldX, float worldY, float angle, float scale) {
        Checks.finite("the angle", angle);
        float cos = Trig.cos(angle) * scale;
        float sin = Trig.sin(angle) * scale;
        float alongX = isFlippedX() ? -1 : 1;
        float alongY = isFlippedY() ? -1 : 1;
        evaluator.setPlacement(cos * alongX, sin * alongX, -sin * alongY, cos * alongY, worldX, worldY);
    }

    /** Sets the matrix from rig space to the game's world. It replaces any flip. */
    public void setPlacement(Matrix3x2fc m) {
        Checks.given("the placement", m);
        evaluator.setPlacement(m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
        evaluator.placement().noteFlips(false, false);
    }

    /** As {@link #setPlacement(Matrix3x2fc)}. */
    public void setPlacement(Affine m) {
        Checks.given("the placement", m);
        setPlacement(new Matrix3x2f(m.a(), m.b(), m.c(), m.d(), m.x(), m.y()));
    }

    /** Mirrors it about its own origin. */
    public void setFlip(boolean alongX, boolean alongY) {
        float[] m = evaluator.placement().matrix();
        float signX = alongX == isFlippedX() ? 1 : -1;
        float signY = alongY == isFlippedY() ? 1 : -1;
        evaluator.placement().noteFlips(alongX, alongY);
        evaluator.setPlacement(m[0] * signX, m[1] * signX, m[2] * signY, m[3] * signY, m[4], m[5]);
    }

    /** Whether {@link #setFlip} has exchanged left and right. */
    public boolean isFlippedX() {
        return evaluator.placement().isFlippedX();
    }

    /** Whether {@link #setFlip} has exchanged up and down. */
    public boolean isFlippedY() {
        return evaluator.placement().isFlippedY();
    }

    /** Says that the last move was a jump, not motion: springs and bodies start afresh where it now stands. */
    public void teleport() {
        evaluator.teleport();
    }

    /** Whether the rig has a ragdoll. */
    public boolean hasRagdoll() {
        return Arrays.stream(evaluator.solverStates()).anyMatch(RagdollControl.class::isInstance);
    }

    /** The rig's first ragdoll, to push, pull or put into the game's own world. It outlasts a reload and a cut. */
    public RagdollControl ragdoll() {
        return ragdoll(-1);
    }

    /** The ragdoll on a node. */
    public RagdollControl ragdoll(int node) {
        ragdoll = RagdollHandle.of(evaluator, node, ragdoll);
        return ragdoll;
    }

    /** Multiplies every polygon's colour. Alpha is straight. */
    public void setTint(float r, float g, float b, float a) {
        Checks.finite("the tint", r, g);
        Checks.finite("the tint", b, a);
        float[] tint = evaluator.buffer().tintArray();
        tint[0] = r;
        tint[1] = g;
        tint[2] = b;
        tint[3] = a;
    }

    /** Adds that much, from 0 to 1, of a light to all its art, as for a hit. Lines and shading still show. */
    public void setFlash(float r, float g, float b, float strength) {
        Highlight.set(evaluator.buffer(), Highlight.FLASH, r, g, b, strength);
    }

    /** Mixes that share, from 0 to 1, of a colour into all its art. At 1 it is a silhouette. */
    public void setFill(float r, float g, float b, float share) {
        Highlight.set(evaluator.buffer(), Highlight.FILL, r, g, b, share);
    }

    /** Draws a line round the whole figure. The width is in the rig's own units, and 0 takes it away. */
    public void setOutline(float r, float g, float b, float width) {
        Highlight.set(evaluator.buffer(), Highlight.OUTLINE, r, g, b, width);
    }

    /** Wears exactly these outfits. Where two fill the same place, the later shows. */
    public void wear(String... outfits) {
        wear(Arrays.asList(Checks.given("the list of outfits", outfits)));
    }

    /** As {@link #wear(String...)}. */
    public void wear(List<String> outfits) {
        Gear gear = Gear.find(this);
        for (String outfit : Checks.given("the list of outfits", outfits)) {
            String file = OutfitBundles.fileOf(asset.document(), outfit);
            if (!file.isEmpty() && !worn().contains(outfit) && (gear == null || !gear.bundles.has(outfit))) {
                throw new RigException("the art of the outfit '%s' is in %s; load that, and hand it to addOutfit first"
                        .formatted(outfit, file));
            }
        }
        evaluator.wear(outfits);
    }

    /**
     * Gives it the art of an outfit that was exported as a bundle of its own, which shows whenever it {@link #wear}s that.
     * It replaces a bundle of the same outfit. One of another skeleton is refused.
     */
    public void addOutfit(RigAsset bundle) {
        OutfitBundles.check(Checks.given("the bundle", bundle), asset.document());
        Gear.of(this).bundles.add(bundle);
        Gear.of(this).dress();
    }

    /** Lets go of an outfit's bundle, if it has it. While that outfit is still worn, its art is missing. */
    public void removeOutfit(String outfit) {
        Gear.of(this).bundles.remove(Checks.given("the name of the outfit", outfit));
        Gear.of(this).dress();
    }

    /**
     * Shows a picture in place of the texture of a polygon, or of whatever a slot shows; null gives it its own back. A mesh
     * stretches it as it does its own. On a polygon with no mesh it has its own size, about the same centre.
     */
    public void setPicture(int slotOrPolygon, @Nullable Picture picture) {
        boolean isArt = Shapes.isArt(evaluator.rig().node(slotOrPolygon));
        Gear.of(this).setPicture(isArt ? slotOrPolygon : asset.slots().meantBy(slotOrPolygon), picture);
    }

    /** Carries another instance with its origin on a bone, and draws it just in front of the art at and below a node. */
    public void attach(RigInstance other, int bone, int inFrontOf) {
        attach(other, bone, inFrontOf, true, Affine.IDENTITY);
    }

    /**
     * From now on this instance places, updates and draws the other, and counts it in its bounds, hits and area queries. It
     * hides with the bone. Attaching it again moves it.
     *
     * @param beside a slot, polygon or bone, whose art it lies just in front of or just behind
     * @param offset from the other's space to the bone's
     */
    public void attach(RigInstance other, int bone, int beside, boolean inFront, Affine offset) {
        Checks.given("the instance", other);
        Gear.of(this).attach(other, bone, asset.slots().meantBy(beside), inFront, Checks.given("the offset", offset));
    }

    /** Takes it off the instance that it is attached to, if any. It stays where it is. */
    public void detach() {
        if (host() != null) {
            placed();
            Gear.of(this).leave();
        }
    }

    /** The instance that it is attached to, or null. */
    public @Nullable RigInstance host() {
        Rider seat = Gear.seatOf(this);
        return seat == null ? null : seat.host;
    }

    /** Takes off all its pictures, outfits' bundles and attached instances. */
    public void unequip() {
        Gear gear = Gear.find(this);
        if (gear != null) {
            gear.clear();
            evaluator.buffer().setEquipment(gear.rides() ? gear : null);
        }
    }

    /** The names of the outfits that it wears. */
    public List<String> worn() {
        return evaluator.buffer().wardrobe().worn();
    }

    /**
     * Shows one child of a slot, whatever the clips say, until {@link Property#SLOT} is released. Empty shows none. Here and
     * with that property, a node that is no slot stands for the slot of its name.
     */
    public void setSlot(int slot, String name) {
        int node = owner(slot, Property.SLOT);
        asset.slots().checkChild(evaluator.rig().existing(node), Checks.given("the name of the child", name));
        evaluator.overrides().holdSlot(node, name);
    }

    private int owner(int node, Property property) {
        return Property.SLOT.equals(property) ? asset.slots().meantBy(node) : node;
    }

    /** Holds a property at a value, whatever the clips say, until it is released or a tween takes it over. */
    public void set(int node, Property property, Value value) {
        evaluator.overrides().hold(owner(node, property), property, value);
    }

    /** As {@link #set(int, Property, Value)}, for one number, and with no allocation after the first call. */
    public void set(int node, Property property, float number) {
        evaluator.overrides().hold(node, property, number);
    }

    /** Gives a property back to the clips. */
    public void release(int node, Property property) {
        evaluator.overrides().release(owner(node, property), property);
    }

    /** Makes a property of the game's own keyable on a node, showing {@code initial} while nothing keys it. */
    public void register(int node, Property property, Value initial) {
        evaluator.overrides().rest(owner(node, property), property, initial);
    }

    /** Where a property stands now, or null if the node has none such. */
    public @Nullable Value get(int node, Property property) {
        return pose().value(owner(node, property), property);
    }

    /** Holds one of the rig's parameters, within its range, until it is released or a tween takes it over. */
    public void setParameter(String name, float value) {
        evaluator.parameters().hold(name, value);
    }

    /** Gives a parameter back to the clips. */
    public void releaseParameter(String name) {
        evaluator.parameters().release(name);
    }

    /** Where a parameter stands now, whoever has set or keyed it. */
    public float parameter(String name) {
        return evaluator.parameters().get(name);
    }

    /** Adds to a bone's local position and angle, and multiplies its scale, on top of the clips. It stays until cleared. */
    public void adjust(int bone, float dx, float dy, float turn, float scaleX, float scaleY) {
        evaluator.overrides().adjust(bone, dx, dy, turn, scaleX, scaleY);
    }

    /** Ends the game's adjustment of a bone. */
    public void clearAdjust(int bone) {
        evaluator.overrides().clearAdjustment(bone);
    }

    /** Keeps a node, such as an IK target, at a point of the game's world, until it is cleared. */
    public void setTarget(int node, float worldX, float worldY) {
        evaluator.overrides().pin(node, worldX, worldY);
    }

    /** Undoes {@link #setTarget} for a node. */
    public void clearTarget(int node) {
        evaluator.overrides().unpin(node);
    }

    /** The matrix from a node's space to the game's world, for attaching things. Returns {@code out}. */
    public Matrix3x2f worldTransform(int node, Matrix3x2f out) {
        PoseBuffer pose = placed().pose();
        float[] w = pose.scratch(6);
        float[] m = evaluator.placement().matrix();
        pose.writeWorld(evaluator.rig().existing(node), w);
        return Checks.given("the matrix to fill", out)
                .set(
                        m[0] * w[0] + m[2] * w[1],
                        m[1] * w[0] + m[3] * w[1],
                        m[0] * w[2] + m[2] * w[3],
                        m[1] * w[2] + m[3] * w[3],
                        m[0] * w[4] + m[2] * w[5] + m[4],
                        m[1] * w[4] + m[3] * w[5] + m[5]);
    }

    /** The box around what is drawn, or null if nothing is. */
    public @Nullable Bounds bounds() {
        return PosedMeshes.bounds(pose());
    }

    /** The frontmost polygon whose posed mesh covers a point, or null. Wounds and masks cut it away; a mask of art counts by its meshes. */
    public @Nullable Hit hit(float worldX, float worldY) {
        return PosedMeshes.hit(placed().pose(), new Vec2(worldX, worldY), texture -> null, 0);
    }

    /**
     * As {@link #hit(float, float)}, but it passes through art that is more transparent there than {@code leastAlpha}, by its
     * texel, its colour and its masks together. A renderer's {@code pixelsOf} gives the textures; one that they lack counts as opaque.
     */
    public @Nullable Hit hit(float worldX, float worldY, Textures textures, float leastAlpha) {
        Checks.given("the source of textures", textures);
        Checks.finite("the least alpha", leastAlpha);
        PoseBuffer pose = placed().pose();
        return PosedMeshes.hit(pose, new Vec2(worldX, worldY), textures, leastAlpha);
    }

    /** The nodes of the hit boxes that are on, in tree order. To test them, use an {@link AreaQuery}. */
    public int[] areas() {
        PosedAreas areas = placedAreas();
        return IntStream.range(0, areas.count())
                .filter(area -> areas.patch(area) != null)
                .map(areas::node)
                .toArray();
    }

    /** The x and y in the game's world of each point round a hit box, on or not, for drawing it. Empty for any other node. */
    public float[] areaOutline(int node) {
        return PosedMeshes.placed(
                pose(), PosedAreas.outline(evaluator.pose(), evaluator.rig().existing(node)));
    }

    /**
     * Cuts a round hole through all the art that lies at a point with every bone at rest, such as a {@link Hit#restPoint}.
     * It follows every pose. The art within {@code rimWidth} of the hole takes the rim's colour, as far as that is opaque.
     */
    public void wound(Vec2 restPoint, float radius, float rimWidth, Rgba rim) {
        wound(new Wounds.Wound(null, restPoint, radius, rimWidth, rim));
    }

    /** As {@link #wound(Vec2, float, float, Rgba)}, in the polygon that was hit and no other. */
    public void wound(Hit hit, float radius, float rimWidth, Rgba rim) {
        RigInstance attached = Checks.given("the hit", hit).attached();
        if (attached != null && attached != this) {
            attached.wound(hit, radius, rimWidth, rim);
            return;
        }
        wound(new Wounds.Wound(evaluator.rig().node(hit.polygon()).id(), hit.restPoint(), radius, rimWidth, rim));
    }

    private void wound(Wounds.Wound wound) {
        evaluator.buffer().setWounds(evaluator.buffer().wounds().with(wound, evaluator.rig()));
    }

    /**
     * Cuts off the art of a bone and those below it. This instance plays on as the body, with an {@link #asset} of its own
     * and the same nodes. The piece that it returns stands exactly where that art was, and is a limp ragdoll in the same
     * kind of world as the body's: give it a {@link RagdollControl#push}. It fails if no art shows on the bone.
     */
    public RigInstance sever(int bone) {
        return Severing.sever(this, bone);
    }

    /** Closes every wound. */
    public void heal() {
        evaluator.buffer().setWounds(Wounds.NONE);
    }

    /** Everything about this instance but its listeners and its equipment, for rollback. */
    public Snapshot snapshot() {
        return Snapshots.take(placed());
    }

    /** Goes back to the state of a {@link #snapshot}. */
    public void restore(Snapshot snapshot) {
        Snapshots.restore(evaluator, Checks.given("the snapshot", snapshot));
    }

    /**
     * Takes on the state in the bytes of {@link Snapshot#toBytes}. If they are of a severed body or piece of this rig, or it
     * is one and they are not, its {@link #asset} changes to suit. Bytes of another rig, or cut short or changed, are refused.
     */
    public void restore(byte[] bytes) {
        SnapshotBytes stored = SnapshotBytes.open(Checks.given("the array of bytes", bytes), asset.program());
        RigAsset suited = stored.isCutAs(asset.program()) ? asset : Severing.again(asset.whole(), stored);
        Snapshot snapshot = stored.snapshot(suited.program());
        if (suited != asset) {
            reload(suited);
        }
        restore(snapshot);
    }

    /** A hash of its state and pose at the last tick. The same calls give the same digest at any frame rate, on any JVM. */
    public long digest() {
        return placed().digest();
    }

    /**
     * Carries on in a new version of its rig. Playback is matched by name and nodes by id. Springs and bodies start afresh,
     * in the world and gravity that they had.
     */
    public void reload(RigAsset changed) {
        RigProgram program = Checks.given("the asset", changed).program();
        Map<NodeId, SolverState> before = RagdollHandle.statesByNode(evaluator);
        Document old = asset.document();
        Gear gear = Gear.find(this);
        evaluator.buffer().setEquipment(null);
        evaluator.reload(program);
        RagdollHandle.statesByNode(evaluator).forEach((id, state) -> state.takeWorldOf(before.getOrDefault(id, state)));
        changed.countInstance(1);
        asset.countInstance(-1);
        asset = changed;
        looseBox = null;
        if (gear != null) {
            gear.rebind(old);
        }
    }
}
