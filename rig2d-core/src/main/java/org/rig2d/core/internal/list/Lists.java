package org.rig2d.core.internal.list;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Unmodifiable lists made from others, which is how an edit changes one part of an immutable value. Not for steady play. */
public final class Lists {
    private Lists() {}

    public static <T, R> List<R> map(Collection<T> items, Function<? super T, R> change) {
        return items.stream().map(change).toList();
    }

    public static <T> List<T> filter(Collection<T> items, Predicate<? super T> kept) {
        return items.stream().filter(kept).toList();
    }

    /** With one more at the end. */
    public static <T> List<T> plus(Collection<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }

    /** The first that passes the test, or null. */
    public static <T> @Nullable T find(Collection<T> items, Predicate<? super T> test) {
        return items.stream().filter(test).findFirst().orElse(null);
    }
}
