package org.rig2d.importers.internal.dragonbones;

import org.rig2d.core.anim.EventSound;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.importers.internal.SoundSearch;

/** DragonBones names its sounds and leaves them to the game. This gives each such event the file of that name, if one is near. */
final class SoundEvents {
    static final String NAME = "sound";

    private SoundEvents() {}

    static Document linked(Document document, SoundSearch search) {
        return document.mapClips(clip -> clip.withEvents(Lists.map(clip.events(), event -> {
            String file = event.name().equals(NAME) && event.args().size() == 1
                    ? search.find("", event.args().get(0).toString())
                    : null;
            return file == null ? event : event.withSound(EventSound.of(file));
        })));
    }
}
