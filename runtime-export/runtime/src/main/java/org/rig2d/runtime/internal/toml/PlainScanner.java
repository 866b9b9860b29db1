package org.rig2d.runtime.internal.toml;

/** The tokenizer of {@link PlainToml}: blanks, keys, strings on one line, numbers, dates and flags. */
final class PlainScanner {
    /** The text is not plain from here on: either rarer TOML or none at all. */
    static final class NotPlain extends Exception {
        private static final long serialVersionUID = 1L;

        NotPlain() {
            super(null, null, false, false);
        }
    }

    /** Up to this many digits, a decimal is the quotient of two exact doubles. */
    private static final int EXACT_DIGITS = 15;

    private static final int LONGEST_RARE_WORD = 64;

    private final String text;
    private int at;
    private int line = 1;
    private int lineStart;
    private int rareWords;

    PlainScanner(String text) {
        this.text = text;
    }

    int line() {
        return line;
    }

    /** In code points, from 1. */
    int column() {
        return at - lineStart + 1;
    }

    boolean isAtEnd() {
        return at >= text.length();
    }

    char peek() {
        return at < text.length() ? text.charAt(at) : '\0';
    }

    boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    void need(char wanted) throws NotPlain {
        require(take(wanted));
    }

    static void require(boolean plain) throws NotPlain {
        if (!plain) {
            throw new NotPlain();
        }
    }

    void skipBlanks() {
        while (peek() == ' ' || peek() == '\t') {
            at++;
        }
    }

    /** Skips blanks, comments and line ends. Returns whether it has passed a line's end, or the file's. */
    boolean skipLines() throws NotPlain {
        int before = line;
        for (skipBlanks(); peek() == '#' || peek() == '\n'; skipBlanks()) {
            while (!isAtEnd() && peek() != '\n') {
                nextOfText();
            }
            if (take('\n')) {
                line++;
                lineStart = at;
            }
        }
        return line > before || isAtEnd();
    }

    String key() throws NotPlain {
        if (peek() == '"' || peek() == '\'') {
            return string();
        }
        int start = at;
        for (char c = peek();
                isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
                c = peek()) {
            at++;
        }
        require(at > start);
        return text.substring(start, at);
    }

    /** A String, Boolean, Long, Double, date or time. */
    Object scalar() throws NotPlain {
        char first = peek();
        if (first == '"' || first == '\'') {
            return string();
        }
        if (first != 't' && first != 'f') {
            return numberOrDate();
        }
        String word = first == 't' ? "true" : "false";
        require(text.startsWith(word, at));
        at += word.length();
        return first == 't';
    }

    private String string() throws NotPlain {
        char quote = text.charAt(at++);
        int start = at;
        int end = start;
        // Most strings, and all the long ones, are printable ASCII with no escape.
        for (; end < text.length(); end++) {
            char c = text.charAt(end);
            if (c == quote || c == '\\' || c < ' ' || c > '~') {
                break;
            }
        }
        at = end;
        if (take(quote)) {
            return text.substring(start, end);
        }
        StringBuilder whole = new StringBuilder().append(text, start, end);
        while (!take(quote)) {
            char c = nextOfText();
            whole.appendCodePoint(c == '\\' && quote == '"' ? escaped() : c);
        }
        return whole.toString();
    }

    private char nextOfText() throws NotPlain {
        char c = peek();
        require((c >= ' ' || c == '\t') && c != 0x7F && c < 0xFFFE);
        lineStart += Character.isLowSurrogate(c) ? 1 : 0;
        at++;
        return c;
    }

    private int escaped() throws NotPlain {
        char kind = nextOfText();
        int simple = "\"\\bfnrt".indexOf(kind);
        if (simple >= 0) {
            return "\"\\\b\f\n\r\t".charAt(simple);
        }
        require(kind == 'u');
        int code = 0;
        for (int i = 0; i < 4; i++) {
            char digit = nextOfText();
            require(digit < 0x80 && Character.digit(digit, 16) >= 0);
            code = 16 * code + Character.digit(digit, 16);
        }
        require(!Character.isSurrogate((char) code));
        return code;
    }

    private Object numberOrDate() throws NotPlain {
        int start = at;
        try {
            Object decimal = number();
            require(!continuesWord(peek()));
            return decimal;
        } catch (NotPlain notDecimal) {
            return rareWord(start);
        }
    }

    /** Has tomlj read one word alone, so that a date among a rig's unknown keys does not limit the size of its meshes. */
    private Object rareWord(int start) throws NotPlain {
        at = start;
        while (continuesWord(peek()) && at - start <= LONGEST_RARE_WORD) {
            at++;
        }
        boolean affordable = at - start <= LONGEST_RARE_WORD && ++rareWords <= FileLimits.RARE_WORDS;
        Object value = affordable ? TomlFallback.word(text.substring(start, at)) : null;
        if (value == null) {
            at = start;
            throw new NotPlain();
        }
        return value;
    }

    private static boolean continuesWord(char c) {
        return c < 0x80 && (Character.isLetterOrDigit(c) || "+-.:_".indexOf(c) >= 0);
    }

    private Object number() throws NotPlain {
        int start = at;
        boolean negative = take('-');
        int first = at;
        long digits = digits(0);
        int count = at - first;
        require(count == 1 || text.charAt(first) != '0');
        double divisor = 1;
        if (take('.')) {
            int point = at;
            digits = digits(digits);
            for (int place = point; place < at; place++, count++) {
                divisor *= 10;
            }
        }
        boolean exponent = take('e') || take('E');
        if (exponent) {
            if (!take('-')) {
                take('+');
            }
            digits(0);
        } else if (divisor == 1) {
            require(count <= 18);
            return negative ? -digits : digits;
        } else if (count <= EXACT_DIGITS) {
            return negative ? -(digits / divisor) : digits / divisor;
        }
        require(at - start < 400);
        double value = Double.parseDouble(text.substring(start, at));
        require(Double.isFinite(value) && (value != 0 || digits == 0));
        return value;
    }

    /** Appends one digit or more to a number, which may overflow. */
    private long digits(long before) throws NotPlain {
        require(isDigit(peek()));
        long value = before;
        for (; isDigit(peek()); at++) {
            value = 10 * value + (peek() - '0');
        }
        return value;
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
