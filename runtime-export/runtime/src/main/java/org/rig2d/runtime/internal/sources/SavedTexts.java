package org.rig2d.runtime.internal.sources;

import java.nio.file.Path;
import java.util.Map;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.doc.Document;
import org.rig2d.runtime.internal.codec.BoneMapCodec;
import org.rig2d.runtime.internal.codec.CheckedTexts;
import org.rig2d.runtime.internal.codec.SaveMode;

/** The bytes that a save would write, by file, for tools that write them through their own guard. */
public final class SavedTexts {
    private SavedTexts() {}

    /** A rig as its own file, with those of its assets' files that change. */
    public static Map<Path, byte[]> ofUpdate(Document document, Path file) {
        return CheckedTexts.ofRig(document, file, SaveMode.EDITABLE);
    }

    /** A rig as a new file, which leaves its assets' files alone. */
    public static Map<Path, byte[]> ofCopy(Document document, Path file) {
        return CheckedTexts.ofRig(document, file, SaveMode.COPY);
    }

    public static Map<Path, byte[]> ofBoneMap(BoneMap map, Document rig, Path file) {
        return CheckedTexts.ofAsset(file, rig, paths -> BoneMapCodec.write(map, paths), BoneMapCodec::read);
    }
}
