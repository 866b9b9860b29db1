package org.rig2d.importers.internal.gltf;

import org.joml.Matrix4d;

/** Turns a file's numbers, as they are read, so that the chosen view looks along -z. */
record ViewRotation(boolean fromSide) {
    /** Points or quaternions of {@code width} numbers each, changed in place. */
    double[] turned(double[] numbers, int width) {
        return swapped(numbers, width, -1);
    }

    double[] scales(double[] numbers) {
        return swapped(numbers, 3, 1);
    }

    Matrix4d matrix(double[] columns, int at) {
        Matrix4d matrix = new Matrix4d().set(columns, at);
        Matrix4d turn = new Matrix4d(0, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1);
        return fromSide ? new Matrix4d(turn).mul(matrix).mul(turn.transpose()) : matrix;
    }

    private double[] swapped(double[] numbers, int width, int sign) {
        for (int i = 0; fromSide && i + 2 < numbers.length; i += width) {
            double x = numbers[i];
            numbers[i] = numbers[i + 2];
            numbers[i + 2] = sign * x;
        }
        return numbers;
    }
}
