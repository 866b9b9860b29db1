package org.rig2d.web.internal;

import java.util.Locale;

/** The part of {@link String#format} that messages use: %s, %d, %f and %X, with an index, a width and a precision. */
final class Formats {
    private Formats() {}

    static String format(String pattern, Object... values) {
        StringBuilder out = new StringBuilder();
        int next = 0;
        for (int at = 0; at < pattern.length(); at++) {
            if (pattern.charAt(at) != '%') {
                out.append(pattern.charAt(at));
                continue;
            }
            int start = ++at;
            while ("0123456789$.,".indexOf(pattern.charAt(at)) >= 0) {
                at++;
            }
            String flags = pattern.substring(start, at);
            int dollar = flags.indexOf('$');
            char kind = pattern.charAt(at);
            if (kind == '%' || kind == 'n') {
                out.append(kind == '%' ? '%' : '\n');
            } else {
                Object value = values[dollar < 0 ? next++ : Integer.parseInt(flags.substring(0, dollar)) - 1];
                out.append(one(value, kind, flags.substring(dollar + 1).replace(",", "")));
            }
        }
        return out.toString();
    }

    private static String one(Object value, char kind, String flags) {
        int point = flags.indexOf('.');
        int precision = point < 0 ? -1 : Integer.parseInt(flags.substring(point + 1));
        String text =
                switch (kind) {
                    case 'f' -> fixed(((Number) value).doubleValue(), precision < 0 ? 6 : precision);
                    case 'x' -> Long.toHexString(((Number) value).longValue());
                    case 'X' -> Long.toHexString(((Number) value).longValue()).toUpperCase(Locale.ROOT);
                    default -> String.valueOf(value);
                };
        if (kind == 's' && precision >= 0) {
            text = text.substring(0, Math.min(precision, text.length()));
        }
        int width = Integer.parseInt("0" + (point < 0 ? flags : flags.substring(0, point)));
        return (flags.startsWith("0") ? "0" : " ").repeat(Math.max(0, width - text.length())) + text;
    }

    private static String fixed(double value, int places) {
        double scaled = Math.abs(value) * Math.pow(10, places);
        if (!(scaled < Long.MAX_VALUE)) {
            return String.valueOf(value);
        }
        String digits = Long.toString(Math.round(scaled));
        digits = "0".repeat(Math.max(0, places + 1 - digits.length())) + digits;
        int point = digits.length() - places;
        return (value < 0 ? "-" : "") + digits.substring(0, point) + (places > 0 ? "." : "") + digits.substring(point);
    }
}
