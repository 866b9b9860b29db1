package org.rig2d.export.internal.spine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.TextureFilter;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.TextSignature;
import org.rig2d.export.internal.atlas.Atlas;

/** The atlas file: a region for each rectangle of a page that some mesh shows. */
final class Regions {
    /** A region, and a mesh's UVs within it. */
    record Cut(String name, int width, int height, float[] uvs) {}

    private record Page(int width, int height, TextureFilter filter, Map<List<Integer>, String> regions) {}

    private static final int WHITE_SIDE = 4;
    /** Texels by which a UV may pass a region's edge through rounding. */
    private static final double SLACK = 0.01;

    private final ExportJob job;
    private final Map<String, Page> pages = new LinkedHashMap<>();
    private final Spelt.Names names = new Spelt.Names();
    private String white = "";

    Regions(ExportJob job) {
        this.job = job;
    }

    /** {@code uvs} are those of the polygon's page. Flat colour gets a page of white. */
    Cut cut(Node node, float[] uvs) {
        boolean flat = node.texture().isEmpty();
        if (flat && white.isEmpty()) {
            white = Atlas.addWhitePage(job, WHITE_SIDE);
        }
        Page page = pages.computeIfAbsent(flat ? white : node.texture(), file -> {
            ByteBuffer png =
                    ByteBuffer.wrap(Objects.requireNonNull(job.output().files().get(file)));
            return new Page(
                    png.getInt(16),
                    png.getInt(20),
                    Objects.requireNonNull(node.polygon()).filter(),
                    new LinkedHashMap<>());
        });
        int[] side = {page.width, page.height};
        int[] low = new int[2];
        int[] size = side.clone();
        float[] within = new float[uvs.length];
        Arrays.fill(within, 0.5f);
        for (int axis = 0; axis < 2 && !flat; axis++) {
            DoubleSummaryStatistics range = new DoubleSummaryStatistics();
            for (int i = axis; i < uvs.length; i += 2) {
                range.accept((double) uvs[i] * side[axis]);
            }
            low[axis] = (int) Math.max(0, Math.min(side[axis] - 1, Math.floor(range.getMin() + SLACK)));
            size[axis] = (int) Math.max(1, Math.min(side[axis], Math.ceil(range.getMax() - SLACK)) - low[axis]);
            for (int i = axis; i < uvs.length; i += 2) {
                within[i] = (float) (((double) uvs[i] * side[axis] - low[axis]) / size[axis]);
            }
        }
        // A line with a colon is a field, and readers trim each line.
        String name = page.regions.computeIfAbsent(
                List.of(low[0], low[1], size[0], size[1]),
                box -> names.add(
                        node.name().replaceAll("[:\\\\]|^[\\p{Z}\\x{feff}]|[\\p{Z}\\x{feff}]$|[\\p{Zl}\\p{Zp}]", "_")));
        return new Cut(name, size[0], size[1], within);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        pages.forEach((file, page) -> {
            String filter = page.filter == TextureFilter.NEAREST ? "Nearest" : "Linear";
            boolean first = text.isEmpty();
            text.append(first ? "" : "\n")
                    .append(file)
                    .append("\n\tsize: " + page.width + ", " + page.height)
                    .append("\n\tfilter: " + filter + ", " + filter + "\n\tpma: false\n")
                    .append(first ? "\tsource: " + TextSignature.BLANK + "\n" : "");
            page.regions.forEach((box, name) -> text.append(name)
                    .append("\n\tbounds: ")
                    .append(box.stream().map(String::valueOf).collect(Collectors.joining(", ")))
                    .append('\n'));
        });
        return text.toString();
    }
}
