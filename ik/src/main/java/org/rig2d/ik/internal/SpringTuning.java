package org.rig2d.ik.internal;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.SetupValues;
import org.rig2d.core.internal.rig.ChannelLayout;

/** A spring's keyable settings, made safe and ready for a step. */
final class SpringTuning {
    /** No pull is stronger than this, in 1/s². Twice as much would blow up. */
    static final float STIFFEST = 7200;

    private static final float LIGHTEST = 0.001f;

    /** In the order that {@link Source#read} takes them. */
    private static final List<Property> KEYS = Stream.of(
                    "mix enabled stiffness damping mass use_gravity gravity wind inertia game_motion angle_limit reset"
                            .split(" "))
            .map(key -> ModifierTypes.setting(key).property())
            .toList();

    /** Over the mass, as the force is. */
    float stiffness;

    /** The share of its speed that a tick keeps. */
    float kept;

    boolean forced;
    float forceX;
    float forceY;
    float inertia;
    float gameMotion;
    float angleLimit;
    boolean reset;

    /**
     * Where one spring's settings are, in one layout. A spring asks for no channels, so an instance holds only those that
     * a clip or its game changes.
     */
    static final class Source {
        private static final int MIX = 0;
        private static final int ENABLED = 2;
        private static final int FIRST_TUNED = 4;

        /** An x and a y for each setting: its channel or -1, and its setup value. */
        private final int[] at = new int[2 * KEYS.size()];

        private final float[] setup = new float[at.length];

        /** Null if any of it can change. */
        final @Nullable SpringTuning fixed;

        Source(Node owner, int index, ChannelLayout layout) {
            boolean keyed = false;
            for (int i = 0; i < at.length; i++) {
                Property property = KEYS.get(i / 2);
                float[] numbers = Objects.requireNonNull(SetupValues.of(owner, property))
                        .numbers()
                        .toArray();
                ChannelLayout.Run run = layout.find(index, property);
                int part = i % 2 % numbers.length;
                at[i] = run == null ? -1 : run.at() + part;
                setup[i] = numbers[part];
                keyed |= run != null && i >= FIRST_TUNED;
            }
            fixed = keyed ? null : read(layout.setup(), new SpringTuning());
        }

        /** From 0 to 1; 0 while it is switched off. */
        float mix(float[] channels) {
            return share(value(channels, MIX)) * share(value(channels, ENABLED));
        }

        SpringTuning read(float[] channels, SpringTuning into) {
            int i = FIRST_TUNED;
            float lightness = 1 / Math.max(LIGHTEST, value(channels, i + 4));
            float falls = share(value(channels, i + 6));
            into.stiffness = Math.max(0, Math.min(STIFFEST, value(channels, i) * lightness));
            into.kept = 1 - share(value(channels, i + 2));
            into.forceX = (falls * value(channels, i + 8) + value(channels, i + 10)) * lightness;
            into.forceY = (falls * value(channels, i + 9) + value(channels, i + 11)) * lightness;
            into.forced = into.forceX != 0 || into.forceY != 0;
            into.inertia = share(value(channels, i + 12));
            into.gameMotion = share(value(channels, i + 14));
            into.angleLimit = value(channels, i + 16);
            into.reset = value(channels, i + 18) > 0;
            return into;
        }

        private float value(float[] channels, int i) {
            return at[i] < 0 ? setup[i] : channels[at[i]];
        }

        private static float share(float value) {
            return value > 0 ? (value < 1 ? value : 1) : 0;
        }
    }
}
