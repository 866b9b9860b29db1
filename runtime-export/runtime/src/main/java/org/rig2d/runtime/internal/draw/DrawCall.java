package org.rig2d.runtime.internal.draw;

import java.util.Arrays;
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

    /** The texture unit of a page, for an item of that kind; or -1 if the call can't take the item on with at most that many pages. */
    int unitOf(Page page, SkinProgram.Kind needed, int most) {
        int unit = 0;
        while (unit < pageCount && pages[unit] != page) {
            unit++;
        }
        SkinProgram.Kind both = needed == SkinProgram.Kind.PLAIN ? kind : needed;
        int count = Math.max(pageCount, unit + 1);
        if (count > most || count > both.mostPages) {
            return -1;
        }
        kind = both;
        pages[unit] = page;
        pageCount = count;
        return unit;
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
