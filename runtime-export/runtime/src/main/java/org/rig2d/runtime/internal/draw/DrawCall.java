package org.rig2d.runtime.internal.draw;

import java.util.Arrays;

/** One draw call of a batch: where its items start, and the pages that they share. It is reused from frame to frame. */
final class DrawCall {
    private final Page[] pages = new Page[SkinProgram.MOST_PAGES];
    private int pageCount;
    private int firstItem;
    private boolean multipliesOnClearGround;

    void start(int item, boolean multiplies) {
        Arrays.fill(pages, null);
        pageCount = 0;
        firstItem = item;
        multipliesOnClearGround = multiplies;
    }

    /** The texture unit of a page, which it takes on if it has fewer than {@code most}; or -1. */
    int unitOf(Page page, int most) {
        for (int unit = 0; unit < pageCount; unit++) {
            if (pages[unit] == page) {
                return unit;
            }
        }
        if (pageCount == most) {
            return -1;
        }
        pages[pageCount] = page;
        return pageCount++;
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

    boolean multipliesOnClearGround() {
        return multipliesOnClearGround;
    }
}
