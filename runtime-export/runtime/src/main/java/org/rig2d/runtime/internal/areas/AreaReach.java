package org.rig2d.runtime.internal.areas;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.playback.Evaluator;
import org.rig2d.core.internal.playback.RigProgram;
import org.rig2d.core.internal.rig.AreaDiscs;
import org.rig2d.core.internal.rig.AreaPatch;
import org.rig2d.core.internal.rig.ChannelLayout;
import org.rig2d.core.internal.rig.PosedAreas;
import org.rig2d.core.internal.rig.Wardrobe;

/** How far a rig's areas reach in each of its clips, so that a shot can miss an instance without its being posed. */
public final class AreaReach {
    /** A minute. */
    private static final int LONGEST_TICKS = 3_600;

    /** Added on each side, as a share of the longer side. */
    private static final float MARGIN = 0.02f;

    private final RigProgram program;
    private final Map<Wardrobe, Map<CompiledClip, float[]>> boxes = new ConcurrentHashMap<>();
    private final Map<ChannelLayout, AreaDiscs> discs = new ConcurrentHashMap<>();

    public AreaReach(RigProgram program) {
        this.program = program;
    }

    /** Whether the clip is short enough to measure. */
    static boolean knows(CompiledClip clip) {
        return clip.length() <= LONGEST_TICKS;
    }

    AreaDiscs discsOf(ChannelLayout layout) {
        AreaDiscs known = discs.get(layout);
        return known != null ? known : discs.computeIfAbsent(layout, added -> new AreaDiscs(program.rig(), added));
    }

    /** The box in rig space of every area, on or off, all through a clip that is played alone. It is measured when first asked for. */
    public float[] of(CompiledClip clip, Wardrobe wardrobe) {
        Map<CompiledClip, float[]> byClip = boxes.computeIfAbsent(wardrobe, worn -> new ConcurrentHashMap<>());
        float[] known = byClip.get(clip);
        if (known == null) {
            known = measure(clip, wardrobe);
            byClip.put(clip, known);
        }
        return known;
    }

    private float[] measure(CompiledClip clip, Wardrobe wardrobe) {
        Evaluator probe = new Evaluator(program, false);
        probe.buffer().setWardrobe(wardrobe);
        PosedAreas areas = probe.buffer().areas();
        float[] whole = new float[4];
        AreaPatch.empty(whole);
        float[] before = new float[4 * areas.count()];
        for (int tick = 0; tick <= Math.ceil(clip.length()); tick++) {
            probe.show(clip, tick);
            for (int area = 0; area < areas.count(); area++) {
                AreaPatch patch = areas.anyway(area);
                // Between two ticks a swing bulges past both, by less than it moves.
                float moved = 0;
                for (int i = 0; i < 4; i++) {
                    moved = tick == 0 ? 0 : Math.max(moved, Math.abs(patch.box[i] - before[4 * area + i]));
                    before[4 * area + i] = patch.box[i];
                }
                for (int i = 0; i < 4; i++) {
                    patch.box[i] += i < 2 ? -moved : moved;
                }
                patch.addTo(whole);
            }
        }
        float margin = MARGIN * Math.max(whole[2] - whole[0], whole[3] - whole[1]);
        for (int i = 0; i < 4; i++) {
            whole[i] += i < 2 ? -margin : margin;
        }
        return whole;
    }
}
