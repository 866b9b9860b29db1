package org.rig2d.core.internal.clip;

import java.util.List;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Parameter;

/** What a clip needs to know of the rig that it is compiled for. */
public interface TrackBinding {
    /** The node that a track is aimed at, or -1 if it is missing. */
    int nodeOf(Track track);

    /** The first channel that the track writes, or -1 if it can't be played. */
    int channelOf(Track track);

    ChannelKind kindOf(int channel);

    /** The rig's parameters, which have the first channels. */
    List<Parameter> parameters();

    /** What an additive layer measures the channel from. */
    float restOf(int channel);

    /** The number that stands for a text in a channel. */
    int numberOf(String text);

    /** A deform as the channels of that node's mesh hold it. */
    float[] offsetsOf(int node, Value.Deform deform);
}
