package org.rig2d.importers.internal.gltf;

import java.nio.ByteBuffer;
import java.util.Map;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** Reads accessors as numbers: of any component type, strided, normalised or sparse. */
final class Accessors {
    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private final GltfFile file;
    private final RigBuilder rig;

    Accessors(GltfFile file, RigBuilder rig) {
        this.file = file;
        this.rig = rig;
    }

    int count(Json index) {
        return file.entry("accessors", index).get("count").count(0, Integer.MAX_VALUE);
    }

    /** The numbers of an accessor whose elements must have {@code width} each. */
    double[] read(Json index, int width) {
        Json accessor = file.entry("accessors", index);
        if (WIDTHS.getOrDefault(accessor.get("type").text(), 0) != width) {
            throw accessor.fault("the accessor is %s, but '%s' needs %d numbers an element"
                    .formatted(accessor.get("type").text(), index.key(), width));
        }
        int count = count(index);
        accessor.run(() -> rig.spend(2L * count * width));
        double[] numbers =
                accessor.has("bufferView") ? stored(accessor, accessor, count, width) : new double[count * width];
        Json sparse = accessor.get("sparse");
        if (sparse.exists()) {
            int changed = sparse.get("count").count(0, count);
            double[] places = stored(sparse.get("indices"), sparse.get("indices"), changed, 1);
            double[] values = stored(sparse.get("values"), accessor, changed, width);
            for (int i = 0; i < changed; i++) {
                System.arraycopy(values, i * width, numbers, sparse.index(places[i], count) * width, width);
            }
        }
        return numbers;
    }

    /** As {@link #read}, where there must be an element for each vertex. */
    double[] read(Json index, int width, int count) {
        if (count(index) != count) {
            throw index.fault("'%s' has %d elements for %d vertices".formatted(index.key(), count(index), count));
        }
        return read(index, width);
    }

    private double[] stored(Json place, Json format, int count, int width) {
        Json view = file.entry("bufferViews", place.get("bufferView"));
        ByteBuffer bytes = file.view(view);
        int type = format.get("componentType").integer();
        int size =
                switch (type) {
                    case BYTE, UNSIGNED_BYTE -> 1;
                    case SHORT, UNSIGNED_SHORT -> 2;
                    case UNSIGNED_INT, FLOAT -> 4;
                    default -> throw format.fault("there is no component type " + type);
                };
        int stride = Math.max(size * width, view.get("byteStride").count(0, 1 << 16));
        int offset = place.get("byteOffset").count(0, Integer.MAX_VALUE);
        if (count > 0 && offset + (count - 1L) * stride + (long) size * width > bytes.limit()) {
            throw place.fault(
                    "the accessor's %d elements run past the end of its %d bytes".formatted(count, bytes.limit()));
        }
        boolean signed = type == BYTE || type == SHORT;
        double largest =
                format.get("normalized").flag(false) && type != FLOAT ? (1L << (8 * size - (signed ? 1 : 0))) - 1 : 0;
        double[] numbers = new double[count * width];
        for (int i = 0; i < numbers.length; i++) {
            double number = number(bytes, offset + i / width * stride + i % width * size, type);
            if (!(Math.abs(number) <= Json.LARGEST)) {
                throw place.fault("element %d of the accessor is %s; it must be finite, and at most 1e12"
                        .formatted(i / width, number));
            }
            numbers[i] = largest == 0 ? number : Math.max(-1, number / largest);
        }
        return numbers;
    }

    private static double number(ByteBuffer bytes, int at, int type) {
        return switch (type) {
            case BYTE -> bytes.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(bytes.get(at));
            case SHORT -> bytes.getShort(at);
            case UNSIGNED_SHORT -> Short.toUnsignedInt(bytes.getShort(at));
            case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getFloat(at);
        };
    }
}
