package org.rig2d.runtime.internal.codec;

import java.util.stream.Stream;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Table;

/** The names of clips, sequences and tweens. Where a file of one has an empty name, the file's own stands in. */
final class AssetNames {
    private AssetNames() {}

    /** Of a sequence or tween. One that stands inside a rig keeps whatever name it was saved with. */
    static String of(Table asset) {
        return asset.has("name") && !asset.cell().startsFile() ? asset.text("name") : of(asset, "");
    }

    /** Its {@code name}, or else the one that it is referred to by. */
    static String of(Table asset, String referredTo) {
        return Stream.of(
                        asset.text("name"),
                        referredTo,
                        FilePaths.stem(asset.cell().filePath()))
                .filter(name -> !name.isBlank())
                .findFirst()
                .orElse("default");
    }
}
