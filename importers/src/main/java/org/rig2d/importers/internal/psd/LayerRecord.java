package org.rig2d.importers.internal.psd;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.importers.internal.art.Box;

/** One entry of a file's flat list of layers: a layer, or either end of a group. */
final class LayerRecord {
    static final int ALPHA = -1;
    static final int MASK = -2;
    static final int REAL_MASK = -3;

    private record Channel(int id, long length) {}

    final Box box;
    final String name;
    final String blendKey;
    final int opacity;
    final boolean clipped;
    final boolean visible;
    final PsdSection maskData;
    final Blocks blocks;
    /** 0 for a layer, 1 or 2 for the top of a group, 3 for its bottom. */
    final int divider;

    private final Header header;
    private final List<Channel> channels = new ArrayList<>();
    private final Map<Integer, PsdSection> channelData = new HashMap<>();

    LayerRecord(PsdSection from, Header header) {
        this.header = header;
        box = readBox(from);
        for (int count = from.u16(); count > 0; count--) {
            int id = from.i16();
            if (id < REAL_MASK || id > 55) {
                throw PsdSection.damaged("a layer has a channel of kind " + id + ", which does not exist");
            }
            channels.add(new Channel(id, from.length(header.large())));
        }
        if (!from.key().equals("8BIM")) {
            throw PsdSection.damaged("a layer's blend mode lacks its signature");
        }
        String ownKey = from.key();
        opacity = from.u8();
        int clipping = from.u8();
        if (clipping > 1) {
            throw PsdSection.damaged("a layer's clipping is " + clipping + ", not 0 or 1");
        }
        clipped = clipping == 1;
        visible = (from.u8() & 2) == 0;
        from.skip(1);
        PsdSection extra = from.take(from.length(false), "a layer");
        maskData = extra.take(extra.length(false), "a layer's mask");
        extra.skip(extra.length(false));
        byte[] shortName = extra.read(extra.u8());
        blocks = new Blocks(extra, header);
        name = name(shortName, blocks.get("luni"));
        PsdSection section = blocks.get("lsct", "lsdk");
        divider = section == null ? 0 : section.i32();
        if (divider < 0 || divider > 3) {
            throw PsdSection.damaged("the group marker of layer '" + name + "' is " + divider + ", not 0 to 3");
        }
        PsdSection groupKey =
                section != null && divider != 0 && section.left() >= 8 ? Blocks.after(section, "8BIM") : null;
        blendKey = groupKey == null ? ownKey : groupKey.key();
    }

    static Box readBox(PsdSection from) {
        long top = from.i32();
        long left = from.i32();
        long height = from.i32() - top;
        long width = from.i32() - left;
        return Box.checked(left, top, width, height);
    }

    /** The channels' pixels follow all the records, in the same order. */
    void takeChannels(PsdSection from) {
        channels.forEach(channel ->
                channelData.put(channel.id(), from.take(channel.length(), "the pixel data of layer '" + name + "'")));
    }

    boolean hasChannel(int id) {
        return channelData.containsKey(id);
    }

    byte @Nullable [] plane(int id, Box within) {
        PsdSection data = channelData.get(id);
        if (data == null || within.isEmpty()) {
            return null;
        }
        return new Planes(data.copy(), header, within.width(), within.height(), 1).next(id);
    }

    private static String name(byte[] shortName, @Nullable PsdSection unicode) {
        String name;
        try {
            name = unicode != null
                    ? new String(
                            unicode.read(Math.min(2 * unicode.length(false), unicode.left())),
                            StandardCharsets.UTF_16BE)
                    : StandardCharsets.UTF_8
                            .newDecoder()
                            .decode(ByteBuffer.wrap(shortName))
                            .toString();
        } catch (CharacterCodingException e) {
            name = new String(shortName, StandardCharsets.ISO_8859_1);
        }
        return name.replace("\0", "");
    }
}
