package org.rig2d.importers.internal.spine;

import org.rig2d.importers.internal.json.Json;

/** The versions of Spine whose JSON is read. */
enum Version {
    V3_6,
    V3_7,
    V3_8,
    V4_0,
    V4_1,
    V4_2,
    V4_3;

    static Version of(Json skeleton) {
        Json stated = skeleton.get("skeleton").get("spine");
        String text = stated.version("");
        for (Version version : values()) {
            String number = version.name().substring(1).replace('_', '.');
            if (text.equals(number) || text.startsWith(number + ".") || text.startsWith(number + "-")) {
                return version;
            }
        }
        throw stated.fault((text.isEmpty() ? "the file names no version of Spine" : "this is Spine version " + text)
                + "; 3.6 to 4.3 are read, so export it as JSON for one of those");
    }

    /** Before 4.0 a curve lay in a unit square, a bone turned the short way round, and several keys had other names. */
    boolean isOld() {
        return compareTo(V4_0) < 0;
    }
}
