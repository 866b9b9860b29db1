package org.rig2d.polygon.internal.plane;

import java.util.Arrays;

/** A growing list of ints, without boxing. */
public final class IntList {
    private int[] values = new int[8];
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[index];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        values[size++] = value;
    }

    public void add(int first, int second) {
        add(first);
        add(second);
    }

    public void addAll(int... more) {
        for (int value : more) {
            add(value);
        }
    }

    public int pop() {
        return values[--size];
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
