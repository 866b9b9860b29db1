package org.rig2d.runtime.internal.crowd;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;

/**
 * A crowd's members in order, and those of them that show. What an update did with each is noted in one small array, so
 * that the single-threaded end of an update need not visit the members.
 */
public final class Roster<T> {
    private static final byte WAITS_FOR_GAME = -1;

    private final ArrayList<Member<T>> members = new ArrayList<>();
    private final Set<Member<T>> removed = Collections.newSetFromMap(new IdentityHashMap<>());
    private byte[] notes = new byte[0];
    private int updated;

    /** Indices of members, back to front, and room to sort them in. */
    private int[] visible = new int[0];

    private int[] spare = new int[0];
    private int visibleCount;

    /** How many of the removed have been taken off that list. */
    private int hidden;

    public void add(Member<T> member) {
        members.add(member);
    }

    /** It keeps its index until the next update, so that listeners may remove members in the middle of one. */
    public void remove(Member<T> member) {
        removed.add(member);
    }

    public List<T> instances() {
        return members.stream()
                .filter(member -> !removed.contains(member))
                .map(Member::instance)
                .toList();
    }

    /** How many indices are in use, those of removed members too. */
    public int size() {
        return members.size();
    }

    public boolean isRemoved(Member<T> member) {
        return !removed.isEmpty() && removed.contains(member);
    }

    /** Returns how many members the update has. */
    public int openUpdate() {
        if (!removed.isEmpty()) {
            members.removeIf(removed::contains);
            removed.clear();
        }
        updated = members.size();
        if (notes.length < updated) {
            notes = new byte[2 * updated];
            visible = new int[2 * updated];
            spare = new int[2 * updated];
        }
        visibleCount = 0;
        return updated;
    }

    public int updated() {
        return updated;
    }

    public Member<T> get(int index) {
        return members.get(index);
    }

    public void note(int index) {
        Member<T> member = members.get(index);
        notes[index] =
                member.waitsForGame() ? WAITS_FOR_GAME : (byte) member.outcome().ordinal();
    }

    /** The first member from there on that waits for the game's thread, or -1. */
    public int nextWaiting(int from) {
        for (int i = from; i < updated; i++) {
            if (notes[i] == WAITS_FOR_GAME) {
                return i;
            }
        }
        return -1;
    }

    public int count(PoseOutcome outcome) {
        int count = 0;
        for (int i = 0; i < updated; i++) {
            count += notes[i] == outcome.ordinal() ? 1 : 0;
        }
        return count;
    }

    public void listVisible(@Nullable Comparator<? super T> order) {
        hidden = 0;
        for (int i = 0; i < updated; i++) {
            if (notes[i] != PoseOutcome.CULLED.ordinal()) {
                visible[visibleCount++] = i;
            }
        }
        if (order != null) {
            sort(0, visibleCount, order);
        }
    }

    /** Leaves out those removed since the update. */
    public int visibleCount() {
        if (hidden < removed.size()) {
            int kept = 0;
            for (int place = 0; place < visibleCount; place++) {
                visible[kept] = visible[place];
                kept += removed.contains(members.get(visible[place])) ? 0 : 1;
            }
            visibleCount = kept;
            hidden = removed.size();
        }
        return visibleCount;
    }

    public Member<T> visible(int place) {
        if (place < 0 || place >= visibleCount) {
            throw new RigException("no member shows at place %d; %d show".formatted(place, visibleCount));
        }
        return members.get(visible[place]);
    }

    /** A stable merge sort; the JDK's allocates on every call. */
    private void sort(int from, int to, Comparator<? super T> order) {
        if (to - from < 2) {
            return;
        }
        int middle = (from + to) >>> 1;
        sort(from, middle, order);
        sort(middle, to, order);
        System.arraycopy(visible, from, spare, from, middle - from);
        for (int left = from, right = middle, out = from; left < middle; out++) {
            boolean takesRight = right < to
                    && order.compare(
                                    members.get(visible[right]).instance(),
                                    members.get(spare[left]).instance())
                            < 0;
            visible[out] = takesRight ? visible[right++] : spare[left++];
        }
    }
}
