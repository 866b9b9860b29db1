package org.rig2d.importers.internal.spine;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Animator;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.internal.ImportNames;
import org.rig2d.importers.internal.RigBuilder;
import org.rig2d.importers.internal.json.Json;

/** Reads a Spine skeleton with its atlas. */
public final class SpineReader {
    private SpineReader() {}

    public static boolean matches(Json json) {
        return json.isObject() && (json.has("skeleton") || json.has("bones"));
    }

    public static Document read(Path path, Json file, RigBuilder rig) {
        Version version = Version.of(file);
        SpineSkeleton skeleton = new SpineSkeleton(file, rig);
        SpineSkins skins = new SpineSkins(path, file, skeleton, rig);
        Constraints constraints = new Constraints(file, version, skeleton, skins.worn(), rig);
        SpineAnimation.Setting setting = new SpineAnimation.Setting(file, version, skeleton, skins, constraints);
        ImportNames names = new ImportNames("_", false);
        List<Clip> clips = new ArrayList<>();
        for (Json animation : file.get("animations").fields()) {
            String name = names.claim(animation.key().isEmpty() ? "animation" : animation.key());
            clips.add(animation.placing(() -> new SpineAnimation(setting, rig).read(animation, name)));
        }
        return rig.document().withWorn(skins.worn()).withAnimator(Animator.EMPTY.withClips(clips));
    }
}
