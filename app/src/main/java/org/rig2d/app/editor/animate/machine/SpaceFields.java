package org.rig2d.app.editor.animate.machine;

import java.util.List;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.core.anim.BlendSpace.Point;
import org.rig2d.core.internal.list.Lists;

/** The fields of the blend space that the selected state plays. */
final class SpaceFields {
    private SpaceFields() {}

    /** What its rows depend on. */
    static Object shape(SpaceModel spaces) {
        return List.of(spaces.space() != null, spaces.selected() >= 0, spaces.axis(false) != null);
    }

    static void addTo(Form form, SpaceModel spaces) {
        if (spaces.selected() >= 0) {
            form.names(
                            "Point",
                            () -> Lists.plus(spaces.plainClips(), ""),
                            "No clip",
                            spaces.point(Point::clip, Point::withClip))
                    .tip("The clip of the selected point.");
            if (spaces.axis(false) == null) {
                form.number("At", Unit.PLAIN, spaces.point(Point::x, Point::withX));
            } else {
                form.vector("At", Unit.PLAIN, spaces.place());
            }
        }
        form.names("In step by", spaces::events, "Nothing", spaces.sync())
                .tip("An event, such as a footstep, that every clip reaches at the same moment.");
        form.text("Across", spaces.x()).tip("The parameter that the game sets. A new name makes one.");
        form.vector("Range", Unit.PLAIN, spaces.range(true));
        form.text("Up", spaces.y()).tip("A second parameter, as for aiming; or empty.");
        if (spaces.axis(false) != null) {
            form.vector("Range", Unit.PLAIN, spaces.range(false));
        }
    }
}
