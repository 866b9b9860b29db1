package org.rig2d.app.editor.animate.board;

/** Which seconds lie under which pixels of a board. */
public final class TimeAxis {
    private static final double MARGIN = 22;

    private final double left;
    private double start;
    private double scale = 300;

    /** {@code left} is the width of what stands before the axis. */
    public TimeAxis(double left) {
        this.left = left;
    }

    public double left() {
        return left;
    }

    /** Pixels to a second. */
    public double scale() {
        return scale;
    }

    public double x(double seconds) {
        return left + MARGIN + (seconds - start) * scale;
    }

    public double time(double x) {
        return start + (x - left - MARGIN) / scale;
    }

    public void fit(double from, double to, double boardWidth) {
        start = from;
        scale = limited((boardWidth - left - 3 * MARGIN) / Math.max(to - from, 0.01));
    }

    /** Keeps the time under {@code x} where it is, unless that would show time before 0. */
    public void zoom(double wheelPixels, double x) {
        double held = time(x);
        scale = limited(scale * Math.exp(wheelPixels / Board.ZOOM_PIXELS));
        pan(x - x(held));
    }

    public void pan(double pixels) {
        start = Math.max(0, start - pixels / scale);
    }

    private static double limited(double scale) {
        return Math.max(0.01, Math.min(20_000, scale));
    }

    /** The smallest of 1, 2, 5, 10, 20 and so on, or a tenth of those, that is at least {@code least}. */
    public static double roundStep(double least) {
        double decade = Math.pow(10, Math.floor(Math.log10(least)));
        double ratio = least / decade;
        return decade * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    }
}
