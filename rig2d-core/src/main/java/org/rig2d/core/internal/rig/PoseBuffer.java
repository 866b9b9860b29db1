package org.rig2d.core.internal.rig;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Affine;
import org.rig2d.core.Bounds;
import org.rig2d.core.Rgba;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.property.Shapes;
import org.rig2d.core.internal.property.TrackProperties;
import org.rig2d.core.play.Pose;

/** The arrays that one instance owns. Solvers and renderers use them directly; everyone else goes through {@link Pose}. */
public final class PoseBuffer implements Pose {
    /** A node's local channels, from the layout's {@code localAt}. */
    public static final int X = 0;

    public static final int Y = 1;
    public static final int ANGLE = 2;
    public static final int SCALE_X = 3;
    public static final int SCALE_Y = 4;
    public static final int SKEW = 5;

    private static final ThreadLocal<float[]> SCRATCH = new ThreadLocal<>();
    private static final int FLOATS_A_CACHE_LINE = 16;
    private static final Property BONE_LENGTH = new Property("bone2d/length");

    private final CompiledRig rig;

    private final float[] placement = {1, 0, 0, 1, 0, 0};
    private final float[] tint = {1, 1, 1, 1};
    private DrawOrder order;
    private @Nullable ModifierTurns turns;
    private @Nullable PosedAreas areas;
    private @Nullable Equipment equipment;
    private long serial;

    private ChannelLayout layout;
    private float[] channels;
    private float[] palette;

    /** Made when first asked for, and good while it is {@code spread}. */
    private float @Nullable [] world;

    private Wardrobe wardrobe;
    private Wounds wounds = Wounds.NONE;
    private float[] highlight = Highlight.NONE;
    private boolean finished;
    private boolean spread;

    /** Whether any deform may be off its setup value. */
    private boolean deformed;

    private boolean tick;
    private float alpha;

    /** Holds the setup pose's channels, and no matrices yet. */
    public PoseBuffer(CompiledRig rig) {
        this.rig = rig;
        layout = rig.layout();
        channels = Arrays.copyOf(layout.setup(), layout.size());
        palette = new float[layout.matricesSize()];
        order = new DrawOrder(rig, true);

        wardrobe = rig.wardrobe(rig.document().worn());
    }

    public static PoseBuffer of(Pose pose) {
        return (PoseBuffer) pose;
    }

    public CompiledRig rig() {
        return rig;
    }

    public ChannelLayout layout() {
        return layout;
    }

    public void setLayout(ChannelLayout changed) {
        if (changed != layout) {
            layout = changed;
            channels = Arrays.copyOf(changed.setup(), changed.size());
            palette = Arrays.copyOf(palette, changed.matricesSize());
            finished = false;
            spread = false;
        }
    }

    public Wardrobe wardrobe() {
        return wardrobe;
    }

    public void setWardrobe(Wardrobe changed) {
        wardrobe = changed;
    }

    public @Nullable Equipment equipment() {
        return equipment;
    }

    /** Also for when the same equipment has come to fill other blanks. */
    public void setEquipment(@Nullable Equipment changed) {
        equipment = changed;
        order = order.forgotten();
        if (finished) {
            order = order.refreshed(layout, channels, wardrobe, equipment);
        }
    }

    /** What is drawn for the rig's mesh of that index. */
    public CompiledMesh mesh(int index) {
        return equipment == null ? rig.mesh(index) : equipment.mesh(index);
    }

    /** What is drawn for a node's art, or else its shape. */
    public @Nullable CompiledMesh shownOn(int node) {
        CompiledMesh own = rig.meshOf(node);
        return own == null || equipment == null || !Shapes.isArt(rig.node(node))
                ? own
                : mesh(rig.masks().firstMeshFrom(node));
    }

    /** How many drawn meshes lie behind the front, or the back, of the art of the nodes {@code from} up to {@code to}. */
    public int placeBeside(int from, int to, boolean inFront) {
        return order.placeBeside(from, to, inFront, layout, channels);
    }

    public Wounds wounds() {
        return wounds;
    }

    public void setWounds(Wounds changed) {
        wounds = changed;
    }

    /** Every animated number. The array may be replaced between poses, so don't keep it. */
    public float[] channels() {
        return channels;
    }

    /** Six floats for every node, in rig space, for reading only. They are worked out when asked for, so solvers do without. */
    public float[] worldArray() {
        world = world == null ? new float[6 * rig.nodeCount()] : world;
        for (int node = 0; !spread && node < rig.nodeCount(); node++) {
            if (matrixAt(node) >= 0) {
                System.arraycopy(palette, matrixAt(node), world, 6 * node, 6);
            } else {
                rig.localToWorld().fixed(node, world, 6 * rig.parent(node), 6 * node);
            }
        }
        spread = finished;
        return world;
    }

    /** Writes the six floats of any one node. */
    public void writeWorld(int node, float[] out) {
        if (matrixAt(node) >= 0) {
            System.arraycopy(palette, matrixAt(node), out, 0, 6);
        } else {
            writeWorld(rig.parent(node), out);
            rig.localToWorld().fixed(node, out, 0, 0);
        }
    }

    /** Six floats in rig space for each node that has channels or that a solver reads, and those above. */
    public float[] palette() {
        return palette;
    }

    /** Where a node's matrix starts in {@link #palette}, or -1. */
    public int matrixAt(int node) {
        return layout.matrixAt[node];
    }

    /** The joints to draw a mesh with. */
    public MeshJoints anchors(CompiledMesh mesh) {
        return mesh.anchors(rig, layout);
    }

    /** Six floats, from rig space to the game's world. During a tick, where the instance was at that tick. */
    public float[] placementArray() {
        return placement;
    }

    /** The instance's own r, g, b and a. */
    public float[] tintArray() {
        return tint;
    }

    /** As {@link Highlight} lays it out, for reading only. */
    public float[] highlight() {
        return highlight;
    }

    /** The tint and the highlight. */
    public void transferColors(StateTransfer state) {
        state.pass("tint", tint);
        Checks.finite("the tint", tint);
        Highlight.transfer(this, state);
    }

    float[] ownHighlight() {
        if (highlight == Highlight.NONE) {
            highlight = new float[Highlight.FLOATS];
        }
        return highlight;
    }

    /** Whether this pose is a step of the simulation, not one for display. */
    public boolean isTick() {
        return tick;
    }

    /** For display, the share of a tick that has passed since the last one. */
    public float alpha() {
        return alpha;
    }

    /** Made when first asked for, since most instances never mix a modifier in part. */
    public ModifierTurns turns() {
        if (turns == null) {
            turns = new ModifierTurns(rig.turnSlots());
        }
        return turns;
    }

    /** At least that many floats, for a solver to work in. They are the thread's, and hold whatever the last one left. */
    public float[] scratch(int size) {
        float[] scratch = SCRATCH.get();
        if (scratch == null || scratch.length < size) {
            scratch = new float[size];
            SCRATCH.set(scratch);
        }
        return scratch;
    }

    /** Made when first asked for. */
    public PosedAreas areas() {
        if (areas == null) {
            areas = new PosedAreas(this);
        }
        return areas;
    }

    /** Another number for each pose that is finished. */
    long serial() {
        return serial;
    }

    public boolean isWound() {
        return turns != null && turns.isWound();
    }

    public void forgetTurns() {
        if (turns != null) {
            turns.forget();
        }
    }

    /** An angle, the share {@code mix} along {@code way}, and round the side that its slot took at the last tick. */
    public float turned(int slot, float from, float way, float mix) {
        float extra = extraTurn(slot, way, mix);
        return extra == 0 ? from + way * mix : from + way * mix + extra;
    }

    /** What keeping to that side adds to the share {@code mix} of {@code way}. */
    public float extraTurn(int slot, float way, float mix) {
        return turns == null ? 0 : turns.extra(slot, way, mix, tick ? 1 : alpha);
    }

    public void setMoment(boolean isTick, float sinceTick) {
        tick = isTick;
        alpha = sinceTick;
    }

    /** Where the mesh's deform offsets start in {@link #channels}, or -1 if nothing deforms it. */
    public int deformAt(CompiledMesh mesh) {
        return mesh.deformNode() < 0 ? -1 : layout.deformAt[mesh.deformNode()];
    }

    /** Refreshes one of the {@link #palette} from the node's channels and its parent's matrix. */
    public void updateWorld(int node) {
        rig.localToWorld().one(node, layout, channels, palette);
    }

    /** As {@link #updateWorld}, but faster: for a node that inherits all, by where its matrix, its parent's and its channels start. Returns false, having done nothing, if it is skewed or its angle is past the table. */
    public boolean turnWorld(int matrix, int parent, int at) {
        return LocalToWorld.turn(palette, parent, matrix, channels, at);
    }

    /** Whether the node takes on all of its parent's matrix, whatever is keyed. */
    public boolean inheritsAll(int node) {
        return rig.localToWorld().inheritsAll(node, layout);
    }

    /** How a node takes on its parent's matrix in this pose. */
    public Inherit inherit(int node) {
        return rig.localToWorld().inherit(node, layout, channels);
    }

    /** Refreshes several, of which parents must come first. */
    public void updateWorld(int[] nodes) {
        for (int node : nodes) {
            updateWorld(node);
        }
    }

    /** Brings the draw order up to date with the channels. */
    public void finish() {
        order = order.refreshed(layout, channels, wardrobe, equipment);
        finished = true;
        serial++;
        spread = false;
    }

    /** Whether it holds a pose that can be drawn. One of the simulation's own steps is not. */
    public boolean isFinished() {
        return finished;
    }

    /** Takes on what the game has made of the instance's look, from its pose in an earlier version of the rig. */
    public void takeLookOf(PoseBuffer earlier) {
        System.arraycopy(earlier.tint, 0, tint, 0, 4);
        wardrobe = rig.wardrobe(earlier.wardrobe.worn());
        wounds = earlier.wounds.on(rig);
        highlight = Highlight.isOn(earlier.highlight) ? earlier.highlight.clone() : Highlight.NONE;
    }

    /** Sets every channel to its setup value, as the first step of a new pose. */
    public void reset() {
        reset(true);
    }

    /** The same, for a pose that writes no deform unless it {@code deforms}. Most of a rig's channels may be those. */
    public void reset(boolean deforms) {
        finished = false;
        if (deformed) {
            System.arraycopy(layout.setup(), 0, channels, 0, channels.length);
        } else {
            layout.resetAllButDeforms(channels);
        }
        deformed = deforms;
        spread = false;
        // In a crowd the matrices have left the cache. Touching each line now fetches them all while the clips are
        // sampled.
        for (int i = 0; i < palette.length; i += FLOATS_A_CACHE_LINE) {
            palette[i] = 0;
        }
    }

    /** Says that its channels have been written with no {@link #reset}. */
    void noteDeforms() {
        deformed = true;
    }

    /** Whether any node, such as a shape, is visible and chosen by its slots and outfits. It reads the channels as they stand. */
    public boolean isOn(int node) {
        return order.shows(node, layout.styles(), layout, channels, wardrobe);
    }

    public int drawCount() {
        return order.count();
    }

    /** The index in the rig of the mesh at that place from the back. */
    public int drawnMesh(int place) {
        return order.mesh(place);
    }

    /** A hash of which meshes are drawn, and in what order. */
    public long drawOrderKey() {
        return order.key();
    }

    /** How many of the meshes drawn lie behind a node: behind the rearmost art at or below it, be that shown or not. */
    public int drawnBehind(int node) {
        return order.countBehind(rig.existing(node), layout, channels);
    }

    /** Whether any channel acts on the mesh's {@link #color} or {@link #darkColor}. */
    public boolean hasKeyedColor(CompiledMesh mesh) {
        boolean keyed = layout.colorAt[mesh.node()] >= 0 || layout.darkAt[mesh.node()] >= 0;
        int[] tinting = layout.styles().tinting;
        for (int node = tinting[mesh.node()]; node >= 0; node = rig.above(tinting, node)) {
            keyed |= layout.tintAt[node] >= 0;
        }
        return keyed;
    }

    /** Writes r, g, b and a, straight: the polygon's colour times every tint above it and the instance's. */
    public void color(CompiledMesh mesh, float[] out) {
        System.arraycopy(tint, 0, out, 0, 4);
        multiply(out, layout.colorAt[mesh.node()], mesh.polygon().color());
        int[] tinting = layout.styles().tinting;
        for (int node = tinting[mesh.node()]; node >= 0; node = rig.above(tinting, node)) {
            multiply(out, layout.tintAt[node], rig.node(node).tint());
        }
    }

    /** Writes the r, g and b that the texture's black becomes, and says whether any is above 0. Only the instance's tint acts on it. */
    public boolean darkColor(CompiledMesh mesh, float[] out) {
        int at = layout.darkAt[mesh.node()];
        Rgba dark = mesh.polygon().darkColor();
        out[0] = tint[0] * (at < 0 ? dark.r() : channels[at]);
        out[1] = tint[1] * (at < 0 ? dark.g() : channels[at + 1]);
        out[2] = tint[2] * (at < 0 ? dark.b() : channels[at + 2]);
        Overflow.clamp(out, 0, 3, Limits.MAGNITUDE);
        return out[0] > 0 || out[1] > 0 || out[2] > 0;
    }

    /** Whether one of the masks {@link CompiledMasks#over} the mesh of that index clips it now. */
    public boolean isClipped(int mesh, CompiledMask mask) {
        return order.isClipped(mesh, mask, layout, channels);
    }

    private void multiply(float[] color, int at, Rgba otherwise) {
        // An overshooting ease may take a channel below zero, or alpha above one.
        color[0] *= Math.max(0, at < 0 ? otherwise.r() : channels[at]);
        color[1] *= Math.max(0, at < 0 ? otherwise.g() : channels[at + 1]);
        color[2] *= Math.max(0, at < 0 ? otherwise.b() : channels[at + 2]);
        color[3] *= Math.max(0, Math.min(1, at < 0 ? otherwise.a() : channels[at + 3]));
    }

    @Override
    public Document document() {
        return rig.document();
    }

    @Override
    public boolean exists(int node) {
        return wardrobe.presence().has(rig.existing(node));
    }

    @Override
    public Affine placement() {
        return Affine.read(placement, 0);
    }

    @Override
    public Affine world(int node) {
        float[] matrix = new float[6];
        writeWorld(rig.existing(node), matrix);
        return Affine.read(matrix, 0);
    }

    @Override
    public Transform local(int node) {
        int at = layout.localAt[rig.existing(node)];
        return at < 0
                ? rig.node(node).transform()
                : new Transform(
                        new Vec2(channels[at + X], channels[at + Y]),
                        channels[at + ANGLE],
                        new Vec2(channels[at + SCALE_X], channels[at + SCALE_Y]),
                        channels[at + SKEW]);
    }

    @Override
    public Vec2 tip(int node) {
        Bone bone = rig.node(node).bone();
        if (bone == null) {
            return world(node).origin();
        }
        int child = rig.firstChildBone(node);
        ChannelLayout.Run length = layout.find(node, BONE_LENGTH);
        return child >= 0
                ? world(child).origin()
                : world(node).apply(length == null ? bone.reach() : Vec2.polar(channels[length.at()], bone.angle()));
    }

    @Override
    public @Nullable Value value(int node, Property property) {
        Checks.given("the property", property);
        CompiledMesh mesh = rig.meshOf(node);
        if (property.equals(Property.DEFORM) && mesh != null) {
            return deformAt(mesh) < 0
                    ? Value.Deform.of(new float[2 * mesh.geometry().vertexCount])
                    : mesh.deformIn(channels, deformAt(mesh));
        }
        ChannelLayout.Run run = layout.find(node, property);
        if (run == null) {
            return SetupValues.of(rig.document(), rig.node(node), property);
        }
        float first = channels[run.at()];
        if (run.like() instanceof Value.Text) {
            return Value.of(layout.text(first));
        }
        if (run.like() instanceof Value.Flag) {
            return Value.of(layout.kindOf(run.at()) == ChannelKind.SWITCH ? first >= 0.5f : first != 0);
        }
        return property.isRotation()
                ? TrackProperties.angleValue(first, run.like().numbers().size())
                : Value.of(Arrays.copyOfRange(channels, run.at(), run.at() + run.width()));
    }

    @Override
    public int[] drawn() {
        return IntStream.range(0, drawCount())
                .map(place -> rig.mesh(drawnMesh(place)).node())
                .toArray();
    }

    @Override
    public float[] vertices(int node) {
        CompiledMesh mesh = shownOn(node);
        if (mesh == null) {
            return new float[0];
        }
        float[] vertices = new float[2 * mesh.geometry().vertexCount];
        ReferenceSkinning.skin(this, mesh, vertices);
        return vertices;
    }

    @Override
    public int[] triangles(int node) {
        CompiledMesh mesh = shownOn(node);
        return mesh == null ? new int[0] : mesh.geometry().triangles.clone();
    }

    @Override
    public float[] uvs(int node) {
        CompiledMesh mesh = shownOn(node);
        return mesh == null ? new float[0] : mesh.geometry().uvs.clone();
    }

    @Override
    public Rgba color(int node) {
        CompiledMesh mesh = rig.meshOf(node);
        float[] color = tint.clone();
        if (mesh != null) {
            color(mesh, color);
        }
        Overflow.clamp(color, 0, 4, Limits.MAGNITUDE);
        return new Rgba(color[0], color[1], color[2], color[3]);
    }

    @Override
    public @Nullable Bounds bounds() {
        SkinnedBounds extent = new SkinnedBounds();
        extent.add(this, null);
        return extent.bounds();
    }
}
