package org.rig2d.runtime.internal.draw;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.doc.BlendMode;

/** One draw call of a batch: where its items start, and the pages that they share. It is reused from frame to frame. */
final class DrawCall {
    private final Page[] pages = new Page[SkinProgram.MOST_PAGES];
    private int pageCount;
    private int firstItem;
    private SkinProgram.Kind kind = SkinProgram.Kind.PLAIN;
    private BlendMode group = BlendMode.NORMAL;
    private boolean additive;

    void start(int item, SkinProgram.Kind first, BlendMode blendGroup) {
        kind = first;
        Arrays.fill(pages, null);
        pageCount = 0;
        firstItem = item;
        group = blendGroup;
        additive = false;
    }

    /** The flags that name the units of an item's pages; or -1 if the call can't take the item on with at most that many pages. */
    int unitsOf(Page page, @Nullable Page normals, SkinProgram.Kind needed, int most) {
        int unit = find(page, pageCount);
        int count = Math.max(pageCount, unit + 1);
        int normalsUnit = normals == null ? 0 : find(normals, count);
        count = Math.max(count, normalsUnit + 1);
        SkinProgram.Kind both = kind.and(needed);
        if (count > most || count > both.mostPages) {
            return -1;
        }
        kind = both;
        pages[unit] = page;
        if (normals != null) {
            pages[normalsUnit] = normals;
        }
        pageCount = count;
        return unit | normalsUnit << BatchItems.NORMALS_SHIFT;
    }

    private int find(Page page, int otherwise) {
        for (int unit = 0; unit < pageCount; unit++) {
            if (pages[unit] == page) {
                return unit;
            }
        }
        return otherwise;
    }

    SkinProgram.Kind kind() {
        return kind;
    }

    Page page(int unit) {
        return pages[unit];
    }

    int pageCount() {
        return pageCount;
    }

    int firstItem() {
        return firstItem;
    }

    /** As {@link Blender#groupOf} gives it. */
    BlendMode group() {
        return group;
    }

    void addAdditive() {
        additive = true;
    }

    boolean hasAdditive() {
        return additive;
    }
}
