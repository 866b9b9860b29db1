package org.rig2d.app.editor.face;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DeletionNotice;
import org.rig2d.app.editor.model.Channel;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Value;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.ClipEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.runtime.RigInstance;
import org.rig2d.studio.internal.face.Control;
import org.rig2d.studio.internal.face.ControlEdits;

/**
 * What the Controls panel does. A control is being sculpted while one of its poses is the current clip; moving it then
 * goes to another pose and keys nothing. A control is named by its first parameter.
 */
final class ControlsModel {
    private final Editor editor;
    private String clipBefore = "";
    private double timeBefore;
    private @Nullable String leftPose;

    ControlsModel(Editor editor) {
        this.editor = editor;
        editor.playback().prepare(this::standAtPose);
    }

    List<Control> all() {
        return Control.all(editor.shown());
    }

    @Nullable
    Control find(String id) {
        return Control.find(editor.shown(), id);
    }

    Control control(String id) {
        return Objects.requireNonNull(find(id));
    }

    private String currentClip() {
        return editor.playback().editedName();
    }

    /** The point whose pose is the current clip, or null. */
    BlendSpace.@Nullable Point sculpted(Control control) {
        String clip = currentClip();
        return control.points().stream()
                .filter(point -> !clip.isEmpty() && point.clip().equals(clip))
                .findFirst()
                .orElse(null);
    }

    boolean isSculpting(Control control) {
        return sculpted(control) != null || (leftPose != null && control.holds(leftPose));
    }

    /** Drivers and other blend spaces that read the parameters see them where the pose will play. */
    private void standAtPose(RigInstance instance) {
        for (Control control : all()) {
            BlendSpace.Point point = sculpted(control);
            if (point != null && editor.playback().script() == null) {
                values(control, new Vec2(point.x(), point.y()))
                        .forEach((channel, value) -> instance.set(0, channel.property(), value));
            }
        }
    }

    private Channel channel(Parameter parameter) {
        return new Channel(editor.shown().root().id(), parameter.property());
    }

    private Map<Channel, Value> values(Control control, Vec2 place) {
        Map<Channel, Value> values = new LinkedHashMap<>();
        values.put(channel(control.x()), Value.of(place.x()));
        if (control.y() != null) {
            values.put(channel(control.y()), Value.of(place.y()));
        }
        return values;
    }

    private float value(@Nullable Parameter parameter) {
        Value value = parameter == null ? null : editor.posing().value(channel(parameter));
        return value == null ? 0 : value.numbers().get(0);
    }

    /** Where a control stands. Setting it keys, or goes to the pose there while it is being sculpted. */
    Field<Vec2> place(String id) {
        return new Field<>() {
            @Override
            public Vec2 get() {
                Control control = control(id);
                BlendSpace.Point point = sculpted(control);
                return point == null
                        ? new Vec2(value(control.x()), value(control.y()))
                        : new Vec2(point.x(), point.y());
            }

            @Override
            public void preview(Vec2 place) {
                Control control = control(id);
                if (sculpted(control) != null) {
                    // The blend itself shows on the way to the next pose.
                    leftPose = currentClip();
                    editor.playback()
                            .setClip(Objects.requireNonNull(control.poses()).name());
                }
                editor.posing().preview(values(control, place));
            }

            @Override
            public void set(Vec2 place) {
                Control control = control(id);
                if (isSculpting(control)) {
                    cancel();
                    sculptAt(control, place);
                } else {
                    editor.posing().commit("Key " + control.name(), values(control, place));
                }
            }

            @Override
            public void cancel() {
                editor.posing().cancel();
                String pose = leftPose;
                leftPose = null;
                if (pose != null) {
                    editor.playback().setClip(pose);
                }
            }
        };
    }

    /** Starts on the pose where the control stands, or goes back to the clip. At its rest, it starts at the far end. */
    void toggleSculpting(String id) {
        Control control = control(id);
        if (isSculpting(control)) {
            leave();
            return;
        }
        Vec2 place = place(id).get();
        if (all().stream().noneMatch(each -> each.holds(currentClip()))) {
            clipBefore = currentClip();
            timeBefore = editor.playback().time();
        }
        if (place.equals(control.rest())) {
            place = new Vec2(
                    place.x() < control.x().max()
                            ? control.x().max()
                            : control.x().min(),
                    place.y());
        }
        sculptAt(control, place);
    }

    private void sculptAt(Control control, Vec2 place) {
        ClipEdits.Added pose = ControlEdits.poseAt(editor.document(), control, place, editor.art());
        editor.commit("Add pose", pose.document());
        editor.playback().setPlaying(false);
        editor.playback().setClip(pose.name());
    }

    /** Makes a clip current in which controls can be keyed, if a pose is. */
    void leave() {
        List<Control> controls = all();
        if (controls.stream().anyMatch(control -> control.holds(currentClip()))) {
            List<String> clips = editor.document().animator().clipNames().stream()
                    .filter(clip -> controls.stream().noneMatch(control -> control.holds(clip)))
                    .toList();
            if (clips.isEmpty()) {
                ClipEdits.Added clip = ClipEdits.add(editor.document(), "animation");
                editor.commit("Add clip", clip.document());
                clips = List.of(clip.name());
            }
            editor.playback().setClip(clips.contains(clipBefore) ? clipBefore : clips.get(0));
            editor.playback().seek(clips.contains(clipBefore) ? timeBefore : 0);
        }
    }

    void deletePose() {
        String pose = currentClip();
        leave();
        editor.commit("Delete pose", ClipEdits.delete(editor.document(), pose));
    }

    void delete(String id) {
        Control control = control(id);
        if (isSculpting(control)) {
            leave();
        }
        List<String> effects = new ArrayList<>();
        editor.commit("Delete control", ControlEdits.remove(editor.document(), control, effects::add));
        DeletionNotice.tell(editor, "Control '" + control.name() + "'", effects);
    }

    /** Gives the name that the control is now known by. */
    String rename(String id, String name) {
        Control control = control(id);
        int place = editor.document().parameters().indexOf(control.x());
        int clip = editor.document().animator().clipNames().indexOf(currentClip());
        boolean own = control.holds(currentClip());
        editor.commit("Rename control", ControlEdits.rename(editor.document(), control, name));
        if (own) {
            editor.playback().setClip(editor.document().animator().clipNames().get(clip));
        }
        return editor.document().parameters().get(place).name();
    }

    /** A parameter's least and greatest value. Its default is kept between them. */
    Field<Vec2> range(String parameter) {
        return field(
                "Set range",
                parameter,
                old -> new Vec2(old.min(), old.max()),
                (old, range) -> new Parameter(
                        old.name(),
                        range.x(),
                        range.y(),
                        Math.max(range.x(), Math.min(range.y(), old.defaultValue())),
                        old.flips(),
                        old.extras()));
    }

    <T> Field<T> field(
            String step, String parameter, Function<Parameter, T> read, BiFunction<Parameter, T, Parameter> write) {
        return editor.field(
                step,
                document -> read.apply(document.parameter(parameter)),
                (Document document, T value) ->
                        ParameterEdits.update(document, parameter, old -> write.apply(old, value)));
    }
}
