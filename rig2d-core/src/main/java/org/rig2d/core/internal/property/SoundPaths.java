package org.rig2d.core.internal.property;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.EventSound;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;

/** The sound files that clips name. */
public final class SoundPaths {
    /** The endings of the files that play, in lower case. */
    public static final List<String> EXTENSIONS = List.of("wav", "ogg", "mp3");

    private SoundPaths() {}

    /** Each once, in order of time. */
    public static List<String> of(Clip clip) {
        return clip.events().stream()
                .flatMap(event -> Stream.ofNullable(event.sound()))
                .map(EventSound::file)
                .distinct()
                .toList();
    }

    /** Each once, in the document's order. */
    public static List<String> of(Document document) {
        return document.nodes().stream()
                .flatMap(node -> Stream.ofNullable(node.animator()))
                .flatMap(animator -> animator.clips().stream())
                .flatMap(clip -> of(clip).stream())
                .distinct()
                .toList();
    }

    public static Document mapped(Document document, UnaryOperator<String> change) {
        return document.mapClips(clip -> of(clip).isEmpty()
                ? clip
                : clip.withEvents(Lists.map(clip.events(), event -> {
                    EventSound sound = event.sound();
                    return sound == null ? event : event.withSound(sound.withFile(change.apply(sound.file())));
                })));
    }

    /** A path without its folders. */
    public static String nameOf(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** A path without its folders or its ending. */
    public static String stemOf(String path) {
        String name = nameOf(path);
        return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
