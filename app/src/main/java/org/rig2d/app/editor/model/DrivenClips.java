package org.rig2d.app.editor.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.KeyEdits;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.tree.BoneChains;

/** What drivers mean for keying: the pose in which a driver's clip is shown, and the channels that no key can change. */
public final class DrivenClips {
    /** A driver, with the bone that scrubs its clip. */
    public record Drive(Node owner, Modifier modifier, Node bone, Clip clip) {
        public DriverSettings settings() {
            return modifier.driver();
        }

        private Channel source() {
            Property channel = settings().channel();
            return new Channel(bone.id(), channel.isRotation() ? Property.ANGLE : channel);
        }
    }

    private DrivenClips() {}

    /** The drivers that have their bone and their clip, and do not key what scrubs them. */
    public static List<Drive> all(Document document) {
        List<Drive> drives = new ArrayList<>();
        for (Node owner : document.nodes()) {
            Modifier modifier = owner.modifier();
            if (modifier != null && ModifierType.of(modifier).playsClip()) {
                Node bone = document.resolve(owner.id(), modifier.bone());
                Clip clip = document.animator().findClip(modifier.driver().clip());
                if (bone != null
                        && clip != null
                        && !KeyEdits.hasTrack(clip, bone.id(), modifier.driver().channel())) {
                    drives.add(new Drive(owner, modifier, bone, clip));
                }
            }
        }
        return drives;
    }

    /**
     * What to hold while a clip is open at a time: each bone that drives it stands where it gives that time. Its driver is
     * mixed out, since the clip is playing already, and so is whatever would move that bone. Empty for a clip with no driver.
     */
    static Map<Channel, Value> holds(Document document, Clip open, double time) {
        Map<Channel, Value> holds = new LinkedHashMap<>();
        for (Drive drive : all(document)) {
            if (!drive.clip.name().equals(open.name())) {
                continue;
            }
            DriverSettings range = drive.settings();
            double share = open.length() > 0 ? Math.min(1, time / open.length()) : 1;
            holds.put(drive.source(), Value.of((float) (range.from() + share * (range.to() - range.from()))));
            holds.put(new Channel(drive.owner.id(), Property.MIX), Value.of(0));
            for (Node owner : document.nodes()) {
                Modifier other = owner.modifier();
                if (other != null
                        && !ModifierType.of(other).playsClip()
                        && BoneChains.driven(document, owner.id()).contains(drive.bone.id())) {
                    holds.put(new Channel(owner.id(), Property.MIX), Value.of(0));
                }
            }
        }
        return holds;
    }

    /** The values that would show as keys of the open clip. If none would, it refuses and says why. */
    static Map<Channel, Value> showing(Editor editor, Map<Channel, Value> values) {
        Map<Channel, Value> left = new LinkedHashMap<>(values);
        String why = "";
        for (Channel held : editor.playback().driven().keySet()) {
            if (left.keySet().removeIf(channel -> overlap(channel, held))) {
                why = "a driver plays this clip, so the playhead poses '%s'; move the playhead instead"
                        .formatted(editor.shown().node(held.node()).name());
            }
        }
        for (Drive drive : all(editor.shown())) {
            if (replaces(editor, drive)
                    && left.keySet()
                            .removeIf(channel -> KeyEdits.hasTrack(drive.clip, channel.node(), channel.property()))) {
                why =
                        "the driver '%s' overrides this, so a key would not show; set its Mode to Additive, or key its clip '%s'"
                                .formatted(drive.owner.name(), drive.clip.name());
            }
        }
        if (left.isEmpty() && !values.isEmpty()) {
            throw new RigException(why);
        }
        return left;
    }

    private static boolean replaces(Editor editor, Drive drive) {
        return drive.settings().mode() == LayerMode.OVERRIDE
                && Stream.of(Property.MIX, Property.ENABLED)
                        .map(property -> editor.pose().value(drive.owner.id(), property))
                        .allMatch(value -> value != null && value.numbers().get(0) >= 1);
    }

    private static boolean overlap(Channel asked, Channel held) {
        String name = held.property().name();
        return asked.node().equals(held.node())
                && (asked.equals(held) || name.startsWith(asked.property().name() + "/"));
    }
}
