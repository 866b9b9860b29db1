package org.rig2d.core.internal.rig;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.NodeId;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.clip.ChannelKind;
import org.rig2d.core.internal.clip.TrackBinding;

/** Binds tracks to a layout that already has their channels. Paths start at {@code root}. */
record LayoutBinding(Document document, NodeId root, ChannelLayout layout, List<@Nullable CompiledMesh> meshOf)
        implements TrackBinding {
    /** The node whose channels a track writes: its target, or the mesh whose deform the target shares. -1 if missing. */
    static int nodeOf(Document document, NodeId root, Track track, List<@Nullable CompiledMesh> meshOf) {
        NodeId id = track.target().id();
        if (id == null) {
            Node target = document.resolve(root, track.target());
            id = target == null ? null : target.id();
        }
        int node = id == null ? -1 : document.indexOf(id);
        if (node < 0) {
            return -1;
        }
        CompiledMesh mesh = meshOf.get(node);
        return mesh != null && track.property().equals(Property.DEFORM) ? mesh.deformNode() : node;
    }

    @Override
    public int nodeOf(Track track) {
        return nodeOf(document, root, track, meshOf);
    }

    @Override
    public int channelOf(Track track) {
        ChannelLayout.Run run = layout.find(nodeOf(track), track.property());
        return run != null
                        && ChannelLayout.fits(
                                run, track.property(), track.keys().get(0).value())
                ? run.at()
                : -1;
    }

    @Override
    public ChannelKind kindOf(int channel) {
        return layout.kindOf(channel);
    }

    @Override
    public List<Parameter> parameters() {
        return document.parameters();
    }

    @Override
    public float restOf(int channel) {
        return layout.restOf(channel);
    }

    @Override
    public int numberOf(String text) {
        return layout.numberOf(text);
    }

    @Override
    public float[] offsetsOf(int node, Value.Deform deform) {
        return Objects.requireNonNull(meshOf.get(node)).offsetsOf(deform);
    }
}
