package org.rig2d.runtime.internal.draw;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.BlendMode;
import org.rig2d.core.internal.rig.CompiledMesh;
import org.rig2d.core.internal.rig.Highlight;
import org.rig2d.core.internal.rig.PoseBuffer;
import org.rig2d.core.internal.rig.Wounds;
import org.rig2d.runtime.format.RigFiles;

/**
 * Spares a batch the work for each mesh. As a rule its nth pose has the items that the nth of the last batch had, in the same
 * place, and those are still on the GPU. Then only what moves is sent: the figure, deforms and keyed colours.
 */
final class Repeats {
    /** What one pose left behind. It holds on to no rig, so that one can be collected. */
    private static final class Trace {
        private final float[] tint = new float[4];
        private JointStore.@Nullable Palette palette;
        private long batch = -1;
        private long order;
        private int firstItem;
        private int firstTexel;
        private int items;
        private boolean additive;
        /** For each texture: a mesh that has it, and the flags that name its units. */
        private int[] textures = new int[2];

        private int texturesEnd;
        /** For each texture, its page and that of its normals. */
        private @Nullable Page[] pages = new Page[2];
        /** The meshes that have a deform or a style, each doubled, plus 1 for a style. */
        private int[] moving = {};

        private int movingEnd;
    }

    private final Pass pass;
    private final PageStore pages;
    private final List<Trace> traces = new ArrayList<>();
    private int count;
    private long batch = 1;
    /** That of the open pose, while it can be repeated. */
    private @Nullable Trace open;

    private int openCall;
    private int meshesAdded;

    Repeats(Pass pass, PageStore pages) {
        this.pass = pass;
        this.pages = pages;
    }

    /** The pass is about to be cleared. */
    void nextBatch() {
        batch += count > 0 || pass.indices.items() > 0 ? 1 : 0;
        count = 0;
        open = null;
    }

    /** What the items refer to has changed. */
    void forget() {
        batch += 2;
    }

    /** Another pose has been opened, so the last one's items may be mixed with its. */
    void interrupt() {
        open = null;
    }

    /** Adds the whole of the open pose if it can. If not, it takes note of the meshes that are added for it. */
    boolean repeat(PoseBuffer pose, JointStore.Palette palette, @Nullable Textures bitmaps, RigFiles files) {
        if (count == traces.size()) {
            traces.add(new Trace());
        }
        Trace trace = traces.get(count++);
        if (pose.wounds() != Wounds.NONE
                || pose.rig().masks().count() > 0
                || pose.highlight()[Highlight.OUTLINE + 3] > 0) {
            return false;
        }
        if (matches(trace, pose, palette) && takePages(trace, pose, bitmaps, files)) {
            pass.indices.repeat(trace.items);
            pass.items.appendFigure(pose);
            for (int i = 0; i < trace.movingEnd; i++) {
                CompiledMesh mesh = pose.rig().mesh(trace.moving[i] >> 1);
                pass.items.appendDeform(pose, mesh);
                if ((trace.moving[i] & 1) != 0) {
                    pass.items.appendStyle(pose, mesh, 0);
                }
            }
            trace.batch = batch;
            return true;
        }
        trace.batch = -1;
        trace.palette = palette;
        trace.order = pose.drawOrderKey();
        System.arraycopy(pose.tintArray(), 0, trace.tint, 0, 4);
        trace.firstItem = pass.indices.items();
        trace.firstTexel = pass.items.posesUsed();
        trace.additive = false;
        trace.texturesEnd = 0;
        trace.movingEnd = 0;
        meshesAdded = 0;
        open = trace;
        return false;
    }

    private boolean matches(Trace trace, PoseBuffer pose, JointStore.Palette palette) {
        return trace.batch == batch - 1
                && trace.palette == palette
                && trace.order == pose.drawOrderKey()
                && trace.firstItem == pass.indices.items()
                && trace.firstTexel == pass.items.posesUsed()
                && Arrays.equals(trace.tint, pose.tintArray())
                && pass.indices.canRepeat(trace.items);
    }

    /** Whether its textures have the pages that they had, and those get the same units in one call. */
    private boolean takePages(Trace trace, PoseBuffer pose, @Nullable Textures bitmaps, RigFiles files) {
        BlendMode mode = trace.additive ? BlendMode.ADDITIVE : BlendMode.NORMAL;
        int call = 0;
        for (int i = 0; i < trace.texturesEnd; i += 2) {
            String texture = pose.rig().mesh(trace.textures[i]).polygon().texture();
            Page page = pages.find(texture, bitmaps, files);
            Page normals = pass.needsNormals() ? pages.findNormals(texture, bitmaps, files) : null;
            if (page != trace.pages[i]
                    || normals != trace.pages[i + 1]
                    || pass.unitsOf(page, normals, SkinProgram.Kind.PLAIN, mode) != trace.textures[i + 1]
                    || (i > 0 && pass.callCount() != call)) {
                return false;
            }
            call = pass.callCount();
        }
        return true;
    }

    /** Follows each item of the open pose. */
    void note(PoseBuffer pose, int index, Page page, @Nullable Page normals, boolean styled) {
        Trace trace = open;
        if (trace == null) {
            return;
        }
        CompiledMesh mesh = pose.rig().mesh(index);
        BlendMode mode = mesh.polygon().blendMode();
        if (mesh.polygon().pixelSnap()
                || pass.blender.groupOf(mode) != BlendMode.NORMAL
                || (meshesAdded++ > 0 && pass.callCount() != openCall)) {
            open = null;
            return;
        }
        openCall = pass.callCount();
        trace.additive |= mode == BlendMode.ADDITIVE;
        int known = 0;
        while (known < trace.texturesEnd
                && !pose.rig()
                        .mesh(trace.textures[known])
                        .polygon()
                        .texture()
                        .equals(mesh.polygon().texture())) {
            known += 2;
        }
        if (known == trace.texturesEnd) {
            if (known == trace.textures.length) {
                trace.textures = Arrays.copyOf(trace.textures, 2 * known);
                trace.pages = Arrays.copyOf(trace.pages, 2 * known);
            }
            trace.textures[known] = index;
            trace.textures[known + 1] = pass.unitsOf(page, normals, SkinProgram.Kind.PLAIN, mode);
            trace.pages[known] = page;
            trace.pages[known + 1] = normals;
            trace.texturesEnd += 2;
        }
        if (styled || pose.deformAt(mesh) >= 0) {
            if (trace.movingEnd == trace.moving.length) {
                trace.moving = Arrays.copyOf(trace.moving, 2 * trace.movingEnd + 8);
            }
            trace.moving[trace.movingEnd++] = 2 * index + (styled ? 1 : 0);
        }
    }

    /** Follows the open pose's last item, and its padding. */
    void finish() {
        if (open != null && meshesAdded > 0) {
            open.items = pass.indices.items() - open.firstItem;
            open.batch = batch;
        }
        open = null;
    }
}
