package org.rig2d.core.internal.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.curve.TrackCurve;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.PropertyType;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.property.TrackProperties;

/**
 * Says where each animated number lives in a pose's channel array. Only what can change has channels. A layout that has
 * been handed out never changes; {@link #including} grows another in which every old offset still holds, so clips compiled
 * for this one stay valid. The rig's parameters come first, in their order.
 */
public final class ChannelLayout {
    /** A run of channels that holds one property. {@code like} is a value of its shape. */
    public record Run(int at, int width, Value like) {}

    /** A request for channels beyond the rig's own. */
    public record Growth(int node, Property property, Value value) {}

    record Address(int node, Property property) {}

    /** For each node, the first of its channels of that kind, or -1. */
    final int[] localAt;

    final int[] visibleAt;
    final int[] tintAt;
    final int[] zAt;
    final int[] slotAt;
    final int[] colorAt;
    final int[] darkAt;
    final int[] deformAt;
    final int[] inheritAt;

    /** For each node, where its matrix starts among a pose's; -1 for one that neither moves nor matters to what does. */
    final int[] matrixAt;

    /** The schedule's refreshes, sorted for these channels when first needed. */
    volatile WorldUpdate @Nullable [] refreshes;

    /** The draw order that the latest pose began with, for others that begin alike. */
    volatile @Nullable DrawOrder firstOrder;

    private final Document document;
    private final Map<Address, Run> runs;
    private final Set<Property> parameters;
    private final List<String> texts;
    private final Map<String, Integer> textNumbers;
    private final Map<Object, ChannelLayout> grown = new ConcurrentHashMap<>();
    private final List<Growth> growth = new ArrayList<>(0);
    private float[] setup;
    private float[] rest;
    private ChannelKind[] kinds;
    private int size;
    private int matricesSize;

    /** The start and the end of each stretch of channels between the deforms. */
    private int[] stretches = {0, 0};

    private volatile @Nullable InheritedStyles styles;
    private volatile MeshJoints @Nullable [] anchors;

    ChannelLayout(Document document) {
        this.document = document;
        int[] none = new int[document.nodes().size()];
        Arrays.fill(none, -1);
        localAt = none;
        visibleAt = none.clone();
        tintAt = none.clone();
        zAt = none.clone();
        slotAt = none.clone();
        colorAt = none.clone();
        darkAt = none.clone();
        deformAt = none.clone();
        inheritAt = none.clone();
        matrixAt = none.clone();
        requireMatrix(0);
        runs = new HashMap<>();
        texts = new ArrayList<>();
        textNumbers = new HashMap<>();
        setup = new float[0];
        rest = setup;
        kinds = new ChannelKind[0];
        parameters = document.parameters().stream().map(Parameter::property).collect(Collectors.toUnmodifiableSet());
        for (Parameter parameter : document.parameters()) {
            runs.put(
                    new Address(0, parameter.property()),
                    appendRun(parameter.property(), Value.of(parameter.defaultValue())));
        }
    }

    private ChannelLayout(ChannelLayout from) {
        document = from.document;
        parameters = from.parameters;
        localAt = from.localAt.clone();
        visibleAt = from.visibleAt.clone();
        tintAt = from.tintAt.clone();
        zAt = from.zAt.clone();
        slotAt = from.slotAt.clone();
        colorAt = from.colorAt.clone();
        darkAt = from.darkAt.clone();
        deformAt = from.deformAt.clone();
        inheritAt = from.inheritAt.clone();
        matrixAt = from.matrixAt.clone();
        matricesSize = from.matricesSize;
        stretches = from.stretches.clone();
        runs = new HashMap<>(from.runs);
        texts = new ArrayList<>(from.texts);
        textNumbers = new HashMap<>(from.textNumbers);
        setup = from.setup.clone();
        rest = from.rest.clone();
        kinds = from.kinds.clone();
        size = from.size;
        growth.addAll(from.growth);
    }

    /** This layout with room for a property and its value's text. Instances that ask for the same share the answer. */
    ChannelLayout including(int node, Property property, Value value, List<@Nullable CompiledMesh> meshOf) {
        return has(node, property, value) ? this : including(List.of(new Growth(node, property, value)), meshOf);
    }

    /** The same for many, in one step. */
    ChannelLayout including(List<Growth> wanted, List<@Nullable CompiledMesh> meshOf) {
        List<Growth> missing = wanted.stream()
                .filter(each -> !has(each.node, each.property, each.value))
                .toList();
        Object key = Lists.map(
                missing,
                each -> List.of(
                        each.node,
                        each.property,
                        each.value instanceof Value.Text
                                ? each.value
                                : each.value.numbers().size(),
                        each.value.getClass()));
        return missing.isEmpty() ? this : grown.computeIfAbsent(key, unused -> with(missing, meshOf));
    }

    private boolean has(int node, Property property, Value value) {
        return (!(value instanceof Value.Text text) || textNumbers.containsKey(text.text()))
                && find(node, property) != null;
    }

    /** A layout with room for all of those, which nobody shares. */
    ChannelLayout with(List<Growth> wanted, List<@Nullable CompiledMesh> meshOf) {
        ChannelLayout copy = new ChannelLayout(this);
        for (Growth each : wanted) {
            int before = copy.size + copy.texts.size();
            copy.require(each.node, each.property, each.value, meshOf);
            if (copy.size + copy.texts.size() > before) {
                copy.growth.add(
                        each.value instanceof Value.Deform
                                ? new Growth(each.node, each.property, Value.Deform.of())
                                : each);
            }
        }
        return copy;
    }

    /** What it has beyond the rig's own layout, in order, for reading only. */
    public List<Growth> growth() {
        return growth;
    }

    /** Every run but those of local transforms, in the order of their channels. */
    void forEachRun(BiConsumer<Address, Run> action) {
        runs.entrySet().stream()
                .sorted(Comparator.comparingInt(each -> each.getValue().at))
                .forEachOrdered(each -> action.accept(each.getKey(), each.getValue()));
    }

    boolean isText(float number) {
        return number >= 0 && number < texts.size();
    }

    public int size() {
        return size;
    }

    /** How many floats a pose's matrices take. */
    int matricesSize() {
        return matricesSize;
    }

    /** Every channel's setup value, for reading only. The array may be longer than {@link #size}. */
    public float[] setup() {
        return setup;
    }

    public boolean hasDeforms() {
        return stretches.length > 2;
    }

    /** Writes the setup value of every channel but the deforms'. */
    void resetAllButDeforms(float[] channels) {
        for (int i = 0; i < stretches.length; i += 2) {
            System.arraycopy(setup, stretches[i], channels, stretches[i], stretches[i + 1] - stretches[i]);
        }
    }

    public ChannelKind kindOf(int channel) {
        return kinds[channel];
    }

    float restOf(int channel) {
        return rest[channel];
    }

    public String text(float number) {
        return texts.get((int) number);
    }

    /** The channel of a slot's name, or -1. */
    public int slotAt(int node) {
        return slotAt[node];
    }

    public int numberOf(String text) {
        return textNumbers.getOrDefault(text, -1);
    }

    InheritedStyles styles() {
        InheritedStyles known = styles;
        if (known == null) {
            known = new InheritedStyles(document, this);
            styles = known;
        }
        return known;
    }

    /** By node; only polygons have any. */
    MeshJoints[] anchors(CompiledRig rig) {
        MeshJoints[] known = anchors;
        if (known == null) {
            known = new MeshJoints[rig.nodeCount()];
            for (int node = 0; node < known.length; node++) {
                CompiledMesh mesh = rig.meshOf(node);
                if (mesh != null) {
                    known[node] = new MeshJoints(mesh, rig, this);
                }
            }
            anchors = known;
        }
        return known;
    }

    /** Where a property lives, or null if it has no channels. */
    public @Nullable Run find(int node, Property property) {
        int part = localPart(property);
        if (part < 0) {
            return runs.get(addressOf(node, property));
        }
        Value like = Objects.requireNonNull(SetupValues.of(document.nodes().get(node), property));
        return localAt[node] < 0 ? null : new Run(localAt[node] + part, TrackCurve.widthOf(property, like), like);
    }

    /** A parameter has one channel, whichever node a track names. */
    private Address addressOf(int node, Property property) {
        return new Address(parameters.contains(property) ? 0 : node, property);
    }

    /** Values by channel of another version of the rig, moved to their channels in this one. The rest are NaN. */
    public float[] carried(float[] values, ChannelLayout old) {
        float[] from = Arrays.copyOf(values, old.size);
        Arrays.fill(from, Math.min(values.length, old.size), old.size, Float.NaN);
        float[] to = new float[size];
        Arrays.fill(to, Float.NaN);
        for (int was = 0; was < old.localAt.length; was++) {
            int node = document.indexOf(old.document.nodes().get(was).id());
            if (node >= 0 && old.localAt[was] >= 0 && localAt[node] >= 0) {
                System.arraycopy(from, old.localAt[was], to, localAt[node], PoseBuffer.SKEW + 1);
            }
        }
        old.runs.forEach((address, was) -> {
            int node = document.indexOf(old.document.nodes().get(address.node).id());
            Run run = runs.get(addressOf(node, address.property));
            if (run == null || run.width != was.width || run.like.getClass() != was.like.getClass()) {
                return;
            }
            System.arraycopy(from, was.at, to, run.at, run.width);
            if (run.like instanceof Value.Text && !Float.isNaN(to[run.at])) {
                int number = to[run.at] < 0 ? -1 : numberOf(old.text(to[run.at]));
                to[run.at] = number < 0 ? Float.NaN : number;
            }
        });
        return to;
    }

    private static int localPart(Property property) {
        PropertyType type = TrackProperties.typeOf(property);
        return switch (type.part()) {
            case POSITION -> PoseBuffer.X + Math.max(0, type.axis());
            case ANGLE -> PoseBuffer.ANGLE;
            case SCALE -> PoseBuffer.SCALE_X + Math.max(0, type.axis());
            case SKEW -> PoseBuffer.SKEW;
            case NONE -> -1;
        };
    }

    /** Whether a value fits the channels that its property has. */
    public static boolean fits(Run run, Property property, Value value) {
        return property.equals(Property.DEFORM)
                || (value instanceof Value.Text == run.like() instanceof Value.Text
                        && TrackCurve.widthOf(property, value) == run.width());
    }

    /** Gives a node local channels, in a layout that is still being built. */
    int requireLocal(int node) {
        if (localAt[node] < 0) {
            Transform t = document.nodes().get(node).transform();
            Bone bone = document.nodes().get(node).bone();
            int at = append(
                    ChannelKind.NUMBER,
                    t.position().x(),
                    t.position().y(),
                    t.angle(),
                    t.scale().x(),
                    t.scale().y(),
                    t.skew());
            kinds[at + PoseBuffer.ANGLE] = ChannelKind.ANGLE;
            kinds[at + PoseBuffer.SKEW] = ChannelKind.ANGLE;
            kinds[at + PoseBuffer.SCALE_X] = ChannelKind.FACTOR;
            kinds[at + PoseBuffer.SCALE_Y] = ChannelKind.FACTOR;
            if (bone != null) {
                rest[at + PoseBuffer.X] = bone.restPosition().x();
                rest[at + PoseBuffer.Y] = bone.restPosition().y();
                rest[at + PoseBuffer.ANGLE] = bone.restRotation();
            }
            localAt[node] = at;
            requireMatrix(node);
        }
        return localAt[node];
    }

    /** Gives a node and all above it a matrix, in a layout that is still being built. */
    int requireMatrix(int node) {
        if (matrixAt[node] < 0) {
            NodeId parent = document.nodes().get(node).parent();
            if (parent != null) {
                requireMatrix(document.indexOf(parent));
            }
            matrixAt[node] = matricesSize;
            matricesSize += 6;
        }
        return matrixAt[node];
    }

    /** Gives a property channels, in a layout that is still being built. Null if the node can't have it. */
    @Nullable
    Run require(int node, Property property, Value value, List<@Nullable CompiledMesh> meshOf) {
        if (value instanceof Value.Text text) {
            requireText(text.text());
        }
        if (localPart(property) >= 0) {
            requireLocal(node);
        }
        Run run = find(node, property);
        if (run != null) {
            return run;
        }
        Value start = SetupValues.of(document, document.nodes().get(node), property);
        CompiledMesh mesh = meshOf.get(node);
        if (TrackProperties.isOurs(property) && (start == null || (start instanceof Value.Deform && mesh == null))) {
            return null;
        }
        if (start instanceof Value.Deform && mesh != null) {
            run = new Run(append(ChannelKind.NUMBER, new float[mesh.deformSize()]), mesh.deformSize(), start);
            stretches = Arrays.copyOf(stretches, stretches.length + 2);
            stretches[stretches.length - 3] = run.at();
            Arrays.fill(stretches, stretches.length - 2, stretches.length, size);
        } else {
            run = appendRun(property, start != null ? start : zeroLike(value));
        }
        runs.put(addressOf(node, property), run);
        int[] byNode = Map.of(
                        Property.INHERIT,
                        inheritAt,
                        Property.VISIBLE,
                        visibleAt,
                        Property.TINT,
                        tintAt,
                        Property.Z_INDEX,
                        zAt,
                        Property.SLOT,
                        slotAt,
                        Property.COLOR,
                        colorAt,
                        Property.DARK_COLOR,
                        darkAt,
                        Property.DEFORM,
                        deformAt)
                .get(property);
        if (byNode != null) {
            byNode[node] = run.at();
        }
        return run;
    }

    private Run appendRun(Property property, Value start) {
        boolean multiplies = TrackProperties.typeOf(property).blend() == PropertyType.Blend.MULTIPLIES;
        ChannelKind kind = TrackCurve.isStepped(property, start)
                ? (TrackProperties.isOfModifier(property) ? ChannelKind.SWITCH : ChannelKind.STEP)
                : multiplies ? ChannelKind.FACTOR : ChannelKind.NUMBER;
        float[] values = start instanceof Value.Text text
                ? new float[] {requireText(text.text())}
                : start.numbers().toArray();
        return new Run(append(kind, values), values.length, start);
    }

    private static Value zeroLike(Value value) {
        if (value instanceof Value.Text) {
            return Value.of("");
        }
        return value instanceof Value.Flag
                ? Value.of(false)
                : Value.of(new float[value.numbers().size()]);
    }

    int requireText(String text) {
        return textNumbers.computeIfAbsent(text, added -> {
            texts.add(added);
            return texts.size() - 1;
        });
    }

    private int append(ChannelKind kind, float... values) {
        int at = size;
        size += values.length;
        stretches[stretches.length - 1] = size;
        if (size > setup.length) {
            setup = Arrays.copyOf(setup, 2 * size);
            rest = Arrays.copyOf(rest, 2 * size);
            kinds = Arrays.copyOf(kinds, 2 * size);
        }
        System.arraycopy(values, 0, setup, at, values.length);
        System.arraycopy(values, 0, rest, at, values.length);
        Arrays.fill(kinds, at, size, kind);
        return at;
    }
}
