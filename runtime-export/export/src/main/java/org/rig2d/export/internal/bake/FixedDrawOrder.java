package org.rig2d.export.internal.bake;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ints;

/**
 * One fixed order of cards, back to front, that gives every recorded draw order by showing some and hiding the rest. A
 * polygon has one card, and another for each further depth that it is drawn at.
 */
public final class FixedDrawOrder {
    /** A polygon at one depth. Cards of the same polygon are numbered from 0. */
    public record Card(int node, int copy) {}

    private record Link(int place, int card, @Nullable Link before) {}

    private final List<Card> cards = new ArrayList<>();
    private final Map<Integer, Integer> copies = new HashMap<>();
    private final Map<RecordedPose, Set<Card>> shown = new IdentityHashMap<>();

    /** {@code polygons} are the nodes of all polygons, back to front in the setup pose. */
    FixedDrawOrder(int[] polygons, List<RecordedPose> moments) {
        Arrays.stream(polygons).forEach(node -> cards.add(newCard(node)));
        Map<Ints, Set<Card>> known = new HashMap<>();
        for (RecordedPose moment : moments) {
            shown.put(moment, known.computeIfAbsent(Ints.of(moment.drawn()), this::fit));
        }
    }

    public List<Card> cards() {
        return List.copyOf(cards);
    }

    public boolean shows(Card card, RecordedPose moment) {
        return Objects.requireNonNull(shown.get(moment)).contains(card);
    }

    private Card newCard(int node) {
        return new Card(node, copies.merge(node, 1, Integer::sum) - 1);
    }

    /** Picks cards for a draw order, slipping in a new one wherever none lies in the right place. */
    private Set<Card> fit(Ints order) {
        Card[] picked = new Card[order.size()];
        for (Link link = longestRun(order); link != null; link = link.before()) {
            picked[link.place()] = cards.get(link.card());
        }
        for (int place = 0; place < picked.length; place++) {
            if (picked[place] == null) {
                picked[place] = newCard(order.get(place));
                cards.add(place == 0 ? 0 : cards.indexOf(picked[place - 1]) + 1, picked[place]);
            }
        }
        return Set.of(picked);
    }

    /** The end of the longest part of the order that the cards already give, by Hunt and Szymanski's method. */
    private @Nullable Link longestRun(Ints order) {
        Map<Integer, List<Integer>> frontToBack = new HashMap<>();
        for (int card = cards.size() - 1; card >= 0; card--) {
            frontToBack
                    .computeIfAbsent(cards.get(card).node(), node -> new ArrayList<>())
                    .add(card);
        }
        // For each length, the run of that length that ends furthest back.
        Link[] runs = new Link[order.size()];
        int[] ends = new int[order.size()];
        int longest = 0;
        for (int place = 0; place < order.size(); place++) {
            for (int card : frontToBack.getOrDefault(order.get(place), List.of())) {
                int length = -1 - Arrays.binarySearch(ends, 0, longest, card);
                if (length >= 0) {
                    runs[length] = new Link(place, card, length == 0 ? null : runs[length - 1]);
                    ends[length] = card;
                    longest = Math.max(longest, length + 1);
                }
            }
        }
        return longest == 0 ? null : runs[longest - 1];
    }
}
