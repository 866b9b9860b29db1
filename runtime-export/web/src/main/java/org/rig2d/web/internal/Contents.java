package org.rig2d.web.internal;

import java.util.List;
import java.util.Set;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.SoundPaths;
import org.rig2d.core.internal.tree.BlendSpaces;

/** What a viewer offers of a rig. {@code rig2d.d.ts} declares it. */
public record Contents(List<Motion> clips, List<String> outfits, List<Range> parameters, List<String> sounds) {
    public record Motion(String name, float length) {}

    public record Range(String name, float min, float max) {}

    static Contents of(Document rig) {
        Set<String> poses = BlendSpaces.controlClips(rig.animator());
        return new Contents(
                Lists.map(
                        Lists.filter(rig.animator().clips(), clip -> !poses.contains(clip.name())),
                        clip -> new Motion(clip.name(), clip.length())),
                Lists.map(rig.outfits(), Outfit::name),
                Lists.map(rig.parameters(), each -> new Range(each.name(), each.min(), each.max())),
                SoundPaths.of(rig));
    }
}
