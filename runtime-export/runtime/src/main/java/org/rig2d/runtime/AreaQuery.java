package org.rig2d.runtime;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.RigException;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.rig.AreaPatch;
import org.rig2d.core.internal.rig.PosedAreas;
import org.rig2d.runtime.internal.areas.Contact;
import org.rig2d.runtime.internal.areas.LooseBox;
import org.rig2d.runtime.internal.areas.Probe;

/**
 * Asks which hit boxes something touches, in the game's world: {@code query.segment(x0, y0, x1, y1).find(crowd)}. Keep one and
 * use it again; once it has held as many answers, it allocates nothing. Answers come from each instance's exact pose, whatever a
 * crowd culls, freezes or caches. Use it on the thread that updates the instances.
 */
public final class AreaQuery {
    private static final class Answer {
        private RigInstance instance;
        private String name = "";
        private String tag = "";
        private int node;
        private int by;
        private float x;
        private float y;
        private float share;

        Answer(RigInstance instance) {
            this.instance = instance;
        }
    }

    private final Probe probe = new Probe();
    private final Contact contact = new Contact();
    private final List<Answer> answers = new ArrayList<>();
    private int count;
    private @Nullable RigInstance source;
    private @Nullable String sourceTag;
    private @Nullable String tag;
    private @Nullable RigInstance ignored;

    /** A query for the point (0, 0). */
    public AreaQuery() {
        probe.setCircle(0, 0, 0);
    }

    /** Asks from now on for the areas that cover a point. */
    public AreaQuery point(float x, float y) {
        return circle(x, y, 0);
    }

    /** Asks from now on for the areas that a disc overlaps. */
    public AreaQuery circle(float x, float y, float radius) {
        Checks.finite("the point", x, y);
        Checks.finite("the radius", radius);
        Checks.that(radius >= 0, "a circle needs a radius of 0 or more");
        source = null;
        probe.setCircle(x, y, radius);
        return this;
    }

    /** Asks from now on for the areas on the way from one point to another. The answers come in the order that it meets them. */
    public AreaQuery segment(float fromX, float fromY, float toX, float toY) {
        Checks.finite("the segment", fromX, fromY);
        Checks.finite("the segment", toX, toY);
        source = null;
        probe.setSegment(fromX, fromY, toX, toY);
        return this;
    }

    /**
     * Asks from now on for the areas of others that an instance's own overlap, wherever those are at each {@code find}. Each pair
     * is an answer.
     *
     * @param ownTag the tag of those of its areas that count; null for all
     */
    public AreaQuery areasOf(RigInstance instance, @Nullable String ownTag) {
        source = Checks.given("the instance", instance);
        sourceTag = ownTag;
        return this;
    }

    /** Finds from now on only the areas with this tag; null finds all. */
    public AreaQuery tagged(@Nullable String wanted) {
        tag = wanted;
        return this;
    }

    /** Passes from now on over one instance and those attached to it, such as whoever shoots; null passes over none. */
    public AreaQuery ignoring(@Nullable RigInstance instance) {
        ignored = instance;
        return this;
    }

    /** Tries the areas that are on, of one instance and those attached to it. Returns how many answers there are. */
    public int find(RigInstance instance) {
        Checks.given("the instance", instance);
        if (open()) {
            search(instance);
        }
        return count;
    }

    /** Tries every member, those out of view too, in the order that they were added. Returns how many answers there are. */
    public int find(Crowd crowd) {
        Checks.given("the crowd", crowd);
        if (open()) {
            crowd.search(this, probe);
        }
        return count;
    }

    /** Returns whether there is anything to ask with. */
    private boolean open() {
        count = 0;
        if (source == null) {
            return true;
        }
        float[] box = source.placedAreas().box();
        probe.setBox(box);
        return box[0] <= box[2];
    }

    void search(RigInstance instance) {
        if (instance == ignored || instance == source) {
            return;
        }
        LooseBox box = instance.looseBox();
        if (box != null && !box.isClearOf(probe, instance.placed())) {
            search(instance, instance.placedAreas());
        }
        Gear gear = Gear.find(instance);
        for (int i = 0; gear != null && i < gear.riders.size(); i++) {
            Rider rider = gear.riders.get(i);
            if (hasAreas(rider.instance) && instance.placed().pose().isOn(rider.bone)) {
                search(rider.instance);
            }
        }
    }

    private static boolean hasAreas(RigInstance instance) {
        Gear gear = Gear.find(instance);
        return instance.looseBox() != null || (gear != null && !gear.riders.isEmpty());
    }

    private void search(RigInstance instance, PosedAreas areas) {
        if (source == null) {
            search(instance, areas, probe.patch(), -1);
            return;
        }
        PosedAreas own = source.placedAreas();
        for (int area = 0; area < own.count(); area++) {
            AreaPatch patch = own.patch(area);
            if (patch != null && (sourceTag == null || sourceTag.equals(own.tag(area)))) {
                search(instance, areas, patch, own.node(area));
            }
        }
    }

    private void search(RigInstance instance, PosedAreas areas, AreaPatch asked, int by) {
        boolean isShot = by < 0 && probe.isSegment();
        for (int area = Contact.meet(asked.box, areas.box()) ? 0 : areas.count(); area < areas.count(); area++) {
            AreaPatch patch = areas.patch(area);
            if (patch != null
                    && (tag == null || tag.equals(areas.tag(area)))
                    && (isShot ? contact.enters(asked, patch) : contact.overlaps(asked, patch))) {
                note(instance, areas, area, by);
            }
        }
    }

    private void note(RigInstance instance, PosedAreas areas, int area, int by) {
        if (count == answers.size()) {
            answers.add(new Answer(instance));
        }
        Answer answer = answers.get(count);
        answer.instance = instance;
        answer.node = areas.node(area);
        answer.name = instance.evaluator().rig().node(answer.node).name();
        answer.tag = areas.tag(area);
        answer.by = by;
        answer.x = contact.x();
        answer.y = contact.y();
        answer.share = contact.share();
        int place = count++;
        for (; place > 0 && answers.get(place - 1).share > answer.share; place--) {
            answers.set(place, answers.get(place - 1));
        }
        answers.set(place, answer);
    }

    /** How many answers the last {@code find} gave. They are numbered from 0. */
    public int count() {
        return count;
    }

    /** Whose area it is. */
    public RigInstance instance(int answer) {
        return answer(answer).instance;
    }

    /** The area's node. */
    public int node(int answer) {
        return answer(answer).node;
    }

    /** The name of the area's node. */
    public String name(int answer) {
        return answer(answer).name;
    }

    /** The area's tag. */
    public String tag(int answer) {
        return answer(answer).tag;
    }

    /** After {@link #areasOf}, the node of that instance's own area; otherwise -1. */
    public int by(int answer) {
        return answer(answer).by;
    }

    /** The x of the point where a segment enters the area, or else of some point that the two share. */
    public float x(int answer) {
        return answer(answer).x;
    }

    /** The y of that point. */
    public float y(int answer) {
        return answer(answer).y;
    }

    /** How far along a segment that point is, from 0 to 1; otherwise 0. */
    public float share(int answer) {
        return answer(answer).share;
    }

    private Answer answer(int answer) {
        if (answer < 0 || answer >= count) {
            throw new RigException("there is no answer %d; the query found %d".formatted(answer, count));
        }
        return answers.get(answer);
    }
}
