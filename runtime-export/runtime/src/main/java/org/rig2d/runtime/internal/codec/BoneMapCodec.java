package org.rig2d.runtime.internal.codec;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Extras;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.SkeletonProfile;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code bone_map} and {@code skeleton_profile} assets. */
public final class BoneMapCodec {
    private BoneMapCodec() {}

    public static BoneMap read(Table table, ReferenceReader links) {
        LoadContext.expect(table, "bone_map");
        Map<String, Ref> bones = new LinkedHashMap<>();
        table.need("bones").table().entries().forEach((name, cell) -> bones.put(name, links.ref(cell)));
        Cell profile = table.find("profile");
        return new BoneMap(
                bones,
                profile == null || profile.isBlank() ? SkeletonProfile.HUMANOID : readAsset(profile, links.reading()),
                "",
                table.rest());
    }

    public static TableOut write(BoneMap map, ReferenceWriter paths) {
        TableOut out = new TableOut(map.extras()).put("type", "bone_map");
        SkeletonProfile profile = map.profile();
        if (!profile.equals(SkeletonProfile.HUMANOID)) {
            out.put(
                    "profile",
                    paths.writing()
                            .asset(
                                    profile.origin(),
                                    file -> writeProfile(profile),
                                    (disk, stored) -> readAsset(stored, disk)
                                            .withOrigin(profile.origin())
                                            .equals(profile)));
        }
        TableOut bones = new TableOut(Extras.EMPTY);
        map.bones().forEach((name, ref) -> bones.put(name, paths.of(ref)));
        return out.put("bones", bones);
    }

    public static SkeletonProfile readProfile(Table table) {
        LoadContext.expect(table, "skeleton_profile");
        List<SkeletonProfile.Entry> bones = table.rows(
                "bones",
                row -> new SkeletonProfile.Entry(
                        row.need("name").text(), row.vector("rest_position", Vec2.ZERO), row.euler("rest_rotation")));
        return new SkeletonProfile(table.has("bones") ? bones : SkeletonProfile.HUMANOID.bones(), "", table.rest());
    }

    public static TableOut writeProfile(SkeletonProfile profile) {
        return new TableOut(profile.extras())
                .put("type", "skeleton_profile")
                .put("bones", List.of())
                .rows(
                        "bones",
                        profile.bones(),
                        (bone, row) -> row.put("name", bone.name())
                                .vector3("rest_position", bone.restPosition(), Vec2.ZERO)
                                .euler("rest_rotation", bone.restRotation()));
    }

    private static SkeletonProfile readAsset(Cell cell, LoadContext reading) {
        return reading.asset(cell, BoneMapCodec::readProfile, SkeletonProfile::withOrigin);
    }
}
