package org.rig2d.core.internal.playback;

import java.util.List;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.clip.CompiledSpace;

/**
 * Works out the parameters of one instance ahead of its pose, and weighs its blend spaces by them. So a blend space sees
 * a parameter as the game would read it, whichever clip, layer or tween has keyed it.
 */
public final class ParameterValues {
    private final Evaluator evaluator;

    ParameterValues(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    private List<Parameter> all() {
        return evaluator.document().parameters();
    }

    /** Holds a parameter at a value, kept within its range. */
    public void hold(String name, float value) {
        Checks.finite("a parameter's value", value);
        int channel = channelOf(name);
        evaluator
                .overrides()
                .hold(
                        0,
                        evaluator.program().parameterProperty(channel),
                        all().get(channel).clamp(value));
    }

    /** Gives a parameter back to the clips. */
    public void release(String name) {
        evaluator.overrides().release(0, evaluator.program().parameterProperty(channelOf(name)));
    }

    /** Where a parameter stands at the exact time. It poses nothing. */
    public float get(String name) {
        return at(name, (float) evaluator.leftover());
    }

    /** Where it stands {@code alpha} of a tick from now. */
    float at(String name, float alpha) {
        int channel = channelOf(name);
        weigh(alpha);
        return all().get(channel).clamp(valueOf(channel, alpha, true));
    }

    private int channelOf(String name) {
        Checks.given("the name of the parameter", name);
        List<Parameter> all = all();
        for (int i = 0; i < all.size(); i++) {
            if (all.get(i).name().equals(name)) {
                return i;
            }
        }
        return all.indexOf(evaluator.document().parameter(name));
    }

    /** Keeps every parameter's channel within its range. */
    void clamp(float[] channels) {
        List<Parameter> all = all();
        for (int i = 0; i < all.size(); i++) {
            channels[i] = all.get(i).clamp(channels[i]);
        }
    }

    /** Weighs every blend space that plays, {@code alpha} of a tick from now. */
    void weigh(float alpha) {
        // A space whose clips key parameters is first weighed without any clip's keys, so that none waits on itself.
        for (int round = 0; round < 2 && !all().isEmpty(); round++) {
            for (ClipPlayer player : evaluator.players()) {
                Playhead head;
                for (int i = 0; (head = player.head(i)) != null; i++) {
                    CompiledSpace space = head.space();
                    boolean keyed = round == 1;
                    if (space != null && (keyed || space.keysParameters())) {
                        head.weigh(
                                space,
                                valueOf(space.channelX(), alpha, keyed),
                                valueOf(space.channelY(), alpha, keyed));
                    }
                }
            }
        }
    }

    /** Gives every blend space the length of its present weights; with {@code freshOnly}, just those about to start. Returns whether there was any. */
    boolean retime(boolean freshOnly) {
        boolean weighed = false;
        for (int p = 0; !all().isEmpty() && p < evaluator.players().length; p++) {
            Playhead head;
            for (int i = 0; (head = evaluator.players()[p].head(i)) != null; i++) {
                if (head.space() != null && (head.fresh || !freshOnly)) {
                    if (!weighed) {
                        weigh(0);
                        weighed = true;
                    }
                    head.retime();
                }
            }
        }
        return weighed;
    }

    /** Gives one playhead the length of its present weights, before it is sent to a time. */
    void retime(Playhead head) {
        if (head.space() != null) {
            weigh(0);
            head.retime();
        }
    }

    private float valueOf(int channel, float alpha, boolean keyed) {
        if (channel < 0) {
            return 0;
        }
        float held = evaluator.overrides().valueOf(Overrides.Stage.HELD, channel, Float.NaN);
        if (!Float.isNaN(held)) {
            return held;
        }
        float rest = evaluator.layout().setup()[channel];
        float value = evaluator.overrides().valueOf(Overrides.Stage.RESTING, channel, rest);
        for (int i = 0; keyed && i < evaluator.players().length; i++) {
            value = evaluator.players()[i].keyedParameter(channel, alpha, value);
        }
        for (ClipPlayer player : evaluator.players()) {
            value = player.tweens().parameter(channel, alpha, value);
        }
        return value;
    }
}
