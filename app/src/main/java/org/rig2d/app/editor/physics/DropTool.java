package org.rig2d.app.editor.physics;

import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.command.Command;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Notices;
import org.rig2d.app.editor.model.Playback;
import org.rig2d.app.editor.model.Setting;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Picking;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.Tool;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.app.editor.ui.ToolEntry;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Node;
import org.rig2d.core.edit.RagdollEdits;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.ik.RagdollControl;
import org.rig2d.runtime.RigInstance;

/**
 * Lets the rig fall, and lets the mouse pull its limbs. In Setup it falls from the test pose; in Animate from the playhead,
 * with the clip's momentum. Nothing is changed, but a rig with no ragdoll gets one first.
 */
final class DropTool implements Tool {
    private static final float REACH = 8;
    /** How far to either side a fall gets, in the figure's heights. */
    private static final float TOPPLE = 0.9f;

    /** The speed that a click gives a powered limb, in the figure's sizes a second. */
    private static final float BLOW = 3;

    private final Workbench bench;
    private final Editor editor;
    private final Playback playback;
    private final RagdollCommands ragdolls;
    private final Setting<Boolean> showsBodies;
    private final Setting<Float> power;
    private boolean active;
    private boolean wasTesting;
    private double from;
    private @Nullable Bounds viewBefore;
    private Playback.@Nullable Script script;

    DropTool(Workbench bench, RagdollCommands ragdolls, Setting<Boolean> showsBodies) {
        this.bench = bench;
        this.ragdolls = ragdolls;
        this.showsBodies = showsBodies;
        editor = bench.editor();
        playback = editor.playback();
        power = editor.setting(0f);
    }

    void install() {
        bench.add(new ToolEntry(
                "drop", "Drop", "mdi2h-human-handsdown", "D", EnumSet.allOf(Workspace.class), this, form -> {
                    form.button("", "Drop again", this::again);
                    form.slider("Power", 0, 1, Unit.PERCENT, power);
                    form.buttons("", "bake.fall");
                    form.flag("Show bodies", showsBodies);
                    form.button("", "Done", this::leave);
                }));
        bench.add(Command.of(
                        "ragdoll.drop", "Drop ragdoll", () -> bench.commands().run("tool.drop"))
                .in(Command.Menu.RIG, "Ragdoll>")
                .needs(() -> editor.document().nodes().stream().anyMatch(Node::isBone), "Draw bones first"));
        editor.changed().listen(() -> {
            boolean live = editor.isAnimating()
                    ? script != null && playback.script() == script
                    : script == null && playback.testing().get();
            if (active && (!live || RagdollCommands.ownerIn(editor.shown()) == null)) {
                leave();
            } else if (active && script == null) {
                // Any edit makes a new instance, so a change to a body shows at once in a new fall.
                goLimp(playback.instance());
            } else if (active) {
                setPower(playback.instance());
            }
        });
    }

    /** The time in the current clip that a fall starts from. */
    double clipTime() {
        return active ? from : playback.script() == null ? playback.time() : 0;
    }

    void leave() {
        if (bench.toolbox().tool() == this) {
            bench.toolbox().use(bench.tools().get(0).tool());
        }
    }

    @Override
    public void activate() {
        if (RagdollCommands.ownerIn(editor.document()) == null && !editor.attempt(ragdolls::build)) {
            leave();
            return;
        }
        Node owner = RagdollCommands.ownerIn(editor.document());
        if (owner != null && owner.ragdoll() != null && owner.ragdoll().power() > 0) {
            power.set(owner.ragdoll().power());
        }
        makeRoom();
        from = clipTime();
        wasTesting = playback.testing().get();
        if (editor.isAnimating()) {
            Clip clip = playback.clip();
            script = new Playback.Script("Drop", instance -> {
                if (clip != null) {
                    instance.player().play(clip.name());
                    instance.update(from);
                }
                goLimp(instance);
            });
            playback.setScript(script);
            playback.setPlaying(true);
        } else {
            playback.testing().set(true);
        }
        active = true;
        playback.restart();
        if (!RagdollEdits.hasFloor(editor.document())) {
            Runnable add = () -> bench.commands().run("ragdoll.floor");
            editor.notices().warn("There is no floor to land on.", new Notices.Action("Add floor", add));
        }
    }

    @Override
    public void deactivate() {
        boolean was = active;
        Playback.Script own = script;
        active = false;
        script = null;
        restoreView();
        if (own != null && playback.script() == own) {
            playback.setScript(null);
            playback.setPlaying(false);
            playback.seek(from);
        } else if (was && own == null) {
            playback.testing().set(wasTesting && playback.testing().get());
            playback.restart();
        }
    }

    /** Zooms out if the figure could topple out of sight. */
    private void makeRoom() {
        ViewportCamera camera = bench.toolbox().camera();
        Bounds figure = editor.pose().bounds();
        if (figure != null) {
            float reach = TOPPLE * figure.height();
            Bounds room = figure.union(new Bounds(
                    figure.center().x() - reach, figure.minY(), figure.center().x() + reach, figure.maxY()));
            if (!camera.view().union(room).equals(camera.view())) {
                viewBefore = camera.view();
                camera.frame(room);
            }
        }
    }

    private void restoreView() {
        ViewportCamera camera = bench.toolbox().camera();
        Bounds before = viewBefore;
        viewBefore = null;
        if (before != null) {
            camera.zoom(camera.view().width() / before.width());
            Vec2 way = camera.view().center().minus(before.center()).times(camera.scale());
            camera.pan(way.x(), -way.y());
        }
    }

    private void again() {
        if (script != null) {
            playback.setScript(script);
            playback.setPlaying(true);
        }
        playback.restart();
    }

    private void goLimp(RigInstance instance) {
        if (instance.hasRagdoll()) {
            instance.set(instance.ragdoll().node(), Property.INFLUENCE, 1);
            setPower(instance);
        }
    }

    /** With power the clip plays on, for the motors to follow. */
    private void setPower(RigInstance instance) {
        instance.set(instance.ragdoll().node(), Property.POWER, power.get());
        if (script != null && power.get() == 0) {
            instance.player().pause();
        } else if (script != null) {
            instance.player().resume();
        }
    }

    @Override
    public String hint() {
        return power.get() > 0
                ? "Click a limb to strike it, or drag to pull it; the motors bring it back. Esc ends the drop; nothing is changed."
                : "Drag a limb to pull it about, and let go to throw it. Esc ends the drop; nothing is changed.";
    }

    @Override
    public boolean escape() {
        leave();
        return true;
    }

    @Override
    public boolean showsBones() {
        return false;
    }

    @Override
    public @Nullable Gesture press(Pointer pointer) {
        PosedCollider grabbed = under(pointer);
        NodeId bone = grabbed == null ? null : grabbed.bone();
        if (grabbed == null || bone == null || !playback.instance().hasRagdoll()) {
            return null;
        }
        RagdollControl ragdoll = playback.instance().ragdoll();
        int index = editor.shown().indexOf(bone);
        ragdoll.pull(index, pointer.at().x(), pointer.at().y());
        return new Gesture() {
            @Override
            public void drag(Pointer to) {
                ragdoll.pull(index, to.at().x(), to.at().y());
            }

            @Override
            public void release(Pointer to) {
                cancel();
            }

            @Override
            public void click(Pointer to) {
                cancel();
                Bounds figure = Objects.requireNonNullElse(editor.pose().bounds(), new Bounds(0, 0, 1, 1));
                if (power.get() > 0) {
                    ragdoll.push(
                            index,
                            Math.copySign(
                                    BLOW * Math.max(figure.width(), figure.height()),
                                    grabbed.placed().x() - to.at().x()),
                            0);
                }
            }

            @Override
            public void cancel() {
                ragdoll.release();
            }

            @Override
            public void draw(Sketch sketch) {
                Pointer now = sketch.pointer();
                if (now != null) {
                    sketch.dot(now.at(), 5, Sketch.SELECTED);
                }
            }
        };
    }

    @Override
    public void draw(Sketch sketch) {
        Pointer pointer = sketch.pointer();
        PosedCollider hovered = pointer == null || bench.toolbox().isBusy() ? null : under(pointer);
        if (hovered != null) {
            hovered.draw(sketch, Sketch.HOVERED, false);
        }
    }

    /** The body under the pointer, or for art that sticks out of every body, the nearest. */
    private @Nullable PosedCollider under(Pointer pointer) {
        List<PosedCollider> bodies = Lists.filter(PosedCollider.all(editor.pose()), shape -> shape.bone() != null);
        PosedCollider inside = PosedCollider.at(bodies, pointer, REACH);
        return inside != null || Picking.art(editor, pointer.at()).isEmpty()
                ? inside
                : bodies.stream()
                        .min(Comparator.comparingDouble(shape -> shape.distance(pointer.at())))
                        .orElse(null);
    }
}
