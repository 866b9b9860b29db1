package org.rig2d.importers.internal.spine;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.SoundSearch;
import org.rig2d.importers.internal.json.Json;

/** Reads a Spine skeleton with its atlas. */
public final class SpineReader {
    private SpineReader() {}

    public static boolean matches(Json json) {
        return json.isObject() && (json.has("skeleton") || json.has("bones"));
    }

    /** {@code atlas} is null to look for one. */
    public static Document read(Path path, Json stated, @Nullable Path atlas, RigBuilder rig) {
        Version version = Version.of(stated);
        Json file = Dialects.plain(stated, version, rig);
        SpineSkeleton skeleton = new SpineSkeleton(file, rig);
        SpineSkins skins = new SpineSkins(path, atlas, file, skeleton, rig);
        Constraints constraints = new Constraints(file, version, skeleton, rig);
        SpineAnimation.Setting setting =
                new SpineAnimation.Setting(file, version, skeleton, skins, constraints, new SoundSearch(path, rig));
        ImportNames names = new ImportNames("_", false);
        Map<String, Clip> clips = new LinkedHashMap<>();
        for (Json animation : file.get("animations").fields()) {
            String name = names.claim(animation.key().isEmpty() ? "animation" : animation.key());
            clips.put(animation.key(), animation.placing(() -> new SpineAnimation(setting, rig).read(animation, name)));
        }
        Sliders sliders = new Sliders(setting, clips, rig);
        clips.replaceAll((name, clip) -> sliders.keyed(file.get("animations").get(name), clip));
        return rig.document()
                .withWorn(skins.worn())
                .withParameters(sliders.parameters())
                .withAnimator(Animator.EMPTY.withClips(List.copyOf(clips.values())));
    }
}
