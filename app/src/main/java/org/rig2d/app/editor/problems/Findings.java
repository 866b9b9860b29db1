package org.rig2d.app.editor.problems;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.model.ArtStore;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.JobProgress;
import org.rig2d.app.editor.model.Workspace;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.app.editor.tool.ViewportCamera;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.Bounds;
import org.rig2d.core.Floats;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.runtime.RigAsset;
import org.rig2d.studio.check.Problem;
import org.rig2d.studio.check.RigChecker;

/** The open rig's problems, found again in the background after edits, and what can be done about one. */
final class Findings {
    /** A check waits until the rig has been left alone for this many polls, so that it never slows the work. */
    private static final int QUIET_POLLS = 2;

    private final Workbench bench;
    private final Editor editor;
    private List<Problem> problems = List.of();
    /** What the last check started from. An edit or a repainted texture makes another. */
    private @Nullable RigAsset asked;

    private @Nullable Document checked;
    private @Nullable JobProgress job;
    private @Nullable Problem visited;
    private int quietPolls;

    Findings(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
        editor.edited().listen(() -> {
            visited = null;
            quietPolls = 0;
            if (job != null) {
                job.cancel();
                asked = null;
            }
        });
        bench.polling().listen(() -> {
            if (quietPolls < QUIET_POLLS && ++quietPolls == QUIET_POLLS) {
                editor.changed().fire();
            }
        });
        editor.opened().listen(() -> {
            problems = List.of();
            forget();
            quietPolls = 0;
        });
    }

    List<Problem> problems() {
        return problems;
    }

    /** Whether the list is about the document as it is now. */
    boolean isCurrent() {
        return checked == editor.document();
    }

    /** Whether a check is running, or waiting for a pause in the edits. */
    boolean isChecking() {
        return quietPolls < QUIET_POLLS
                || (job != null && editor.jobs().running().contains(job));
    }

    /** Has the next {@link #update} check at once. */
    void forget() {
        quietPolls = QUIET_POLLS;
        asked = null;
        checked = null;
        editor.changed().fire();
    }

    /** Starts a check if one is due. There is one at a time, and none in the middle of a drag. */
    void update() {
        Document document = editor.document();
        if (editor.shown() == document && (asked != editor.asset()) && !isChecking()) {
            asked = editor.asset();
            ArtStore art = editor.art();
            job = editor.jobs()
                    .run(
                            "Checking the rig",
                            progress -> RigChecker.check(document, art, () -> progress.report(-1)),
                            found -> {
                                problems = found;
                                checked = document;
                            });
        }
    }

    /** Shows the node, the vertices, the clip and the moment. */
    void visit(Problem problem) {
        Document document = editor.document();
        editor.playback().setPlaying(false);
        if (document.animator().findClip(problem.clip()) == null) {
            editor.workspace().set(Workspace.SETUP);
        } else {
            editor.workspace().set(Workspace.ANIMATE);
            editor.playback().setScript(null);
            editor.playback().setClip(problem.clip());
            editor.playback().seek(problem.time());
        }
        Node node = document.find(problem.node());
        if (node != null) {
            editor.selection().set(node.id());
            if (isCurrent()) {
                editor.selection().pickVertices(node.id(), problem.vertices());
                visited = problem;
                bringIntoView(problem);
            }
        }
        editor.changed().fire();
    }

    private void bringIntoView(Problem problem) {
        Bounds box = Bounds.around(Floats.ofPoints(places(problem)).toArray());
        ViewportCamera camera = bench.toolbox().camera();
        Bounds view = camera.view();
        if (box != null && !view.contains(box.center())) {
            Vec2 step = view.center().minus(box.center());
            camera.pan(step.x() * camera.scale(), -step.y() * camera.scale());
        }
    }

    private List<Vec2> places(Problem problem) {
        NodeId node = problem.node();
        if (node == null || editor.shown() != checked) {
            return List.of();
        }
        float[] xy = editor.pose().vertices(node);
        return problem.vertices().isEmpty()
                ? List.of(editor.pose().world(node).origin())
                : problem.vertices().stream()
                        .mapToObj(vertex -> new Vec2(xy[2 * vertex], xy[2 * vertex + 1]))
                        .toList();
    }

    void fix(Problem.Fix fix) {
        Document from = editor.document();
        if (isCurrent()) {
            editor.jobs().run(fix.label(), progress -> fix.edit().apply(from), fixed -> {
                if (editor.document() == from) {
                    editor.commit(fix.label(), fixed);
                    forget();
                } else {
                    editor.notices().warn("The rig changed meanwhile, so nothing was fixed.");
                }
            });
        }
    }

    void draw(Sketch sketch) {
        Problem problem = visited;
        if (problem != null && problem.node() != null && editor.selection().contains(problem.node())) {
            places(problem)
                    .forEach(place -> sketch.ring(place, problem.vertices().isEmpty() ? 14 : 6, Sketch.DANGER, 2));
        }
    }
}
