package org.rig2d.export.internal.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.text.Spelling;
import org.rig2d.export.internal.ExportJob;
import org.rig2d.export.internal.godot.SceneFile.Section;

/**
 * A state machine as an AnimationTree, with its groups flattened. Godot has one transition for two states and one condition
 * on it, so the root's script works out each condition from the flags, triggers and comparisons that it stands for.
 */
final class SceneMachine {
    private record Pair(String from, String to) {}

    private final ExportJob job;
    private final SceneFile file;
    private final SceneClips clips;
    private final Node owner;
    private final Section graph = new Section();
    private final SceneNames stateNames = SceneNames.ofAnimation("Start", "End");
    private final SceneNames conditionNames = SceneNames.ofAnimation();

    /** The name in the scene of each state that plays a clip, by its path. */
    private final Map<String, String> states = new LinkedHashMap<>();

    /** The state at which each group is entered, by their paths. */
    private final Map<String, String> starts = new HashMap<>();

    private final Map<Pair, List<Transition>> ways = new LinkedHashMap<>();
    private final Map<List<List<Object>>, String> conditions = new LinkedHashMap<>();
    private final Map<String, List<String>> triggers = new LinkedHashMap<>();

    SceneMachine(ExportJob job, SceneFile file, SceneClips clips, Node owner) {
        this.job = job;
        this.file = file;
        this.clips = clips;
        this.owner = owner;
    }

    /** Says whether the tree plays from the start. With {@code frames}, it does not blend what is stepped. */
    boolean write(boolean frames) {
        MachineSetup setup = Objects.requireNonNull(owner.machine());
        gather(setup.machine(), "");
        String start = entered(setup.machine().start());
        List<String> transitions = new ArrayList<>();
        if (start != null && file.isGodot3()) {
            graph.put("start_node", Literals.text(start));
        } else if (start != null) {
            transitions.add(link(new Pair("Start", start), new Section().put("advance_mode", 2)));
        }
        ways.forEach((pair, all) -> transitions.add(link(pair, transition(pair, all))));
        graph.put("transitions", Literals.list(transitions.stream()));
        boolean active = setup.enabled() && start != null;
        Section tree = file.root()
                .child("AnimationTree", "AnimationTree")
                .put("tree_root", file.resource("AnimationNodeStateMachine", graph))
                .put("anim_player", Literals.path("../AnimationPlayer"))
                .put("active", active);
        if (frames && !file.isGodot3()) {
            tree.put("callback_mode_discrete", 0);
        }
        Map<String, Object> guards = new LinkedHashMap<>();
        conditions.forEach((tests, name) -> guards.put(name, tests));
        Map<String, Object> defaults = new LinkedHashMap<>();
        job.document().parameters().forEach(parameter -> defaults.put(parameter.name(), parameter.defaultValue()));
        file.root()
                .put("guards", Literals.data(guards))
                .put("triggers", Literals.data(triggers))
                .put("defaults", Literals.data(defaults));
        return active;
    }

    private void gather(StateMachine level, String prefix) {
        for (StateMachine.State state : level.states()) {
            String path = prefix + state.name();
            String clip = clips.nameOf(state.clipName());
            if (state.nested() != null) {
                starts.put(path, path + "/" + state.nested().start());
                gather(state.nested(), path + "/");
            } else if (clip == null) {
                job.warn(owner.id(), path, "the machine goes without the states whose clips are not exported: %s");
            } else {
                int place = states.size();
                String name = stateNames.unique(path);
                states.put(path, name);
                graph.put(
                                "states/" + name + "/node",
                                file.resource(
                                        "AnimationNodeAnimation", new Section().put("animation", file.name(clip))))
                        .put(
                                "states/" + name + "/position",
                                Literals.of(
                                        "Vector2",
                                        0,
                                        360 + 240 * (place % 3),
                                        60 + 120 * (place / 3) + 50 * (place % 3 % 2)));
            }
        }
        for (Transition way : level.transitions()) {
            if (way.advance() != Transition.Advance.DISABLED) {
                gather(way, prefix, level.leavesAnyState(way));
            }
        }
    }

    private void gather(Transition way, String prefix, boolean fromAny) {
        String to = entered(prefix + way.to());
        String within = fromAny ? prefix : prefix + way.from() + "/";
        states.forEach((path, from) -> {
            if (!(path + "/").startsWith(within)) {
                return;
            }
            if (to != null && !to.equals(from)) {
                ways.computeIfAbsent(new Pair(from, to), first -> new ArrayList<>())
                        .add(way);
            } else if (way.to().equals(StateMachine.END)
                    || (to != null && !(fromAny && way.trigger().isEmpty()))) {
                job.warn(
                        owner.id(),
                        path,
                        "a Godot state can't lead to itself or hold its pose, so such transitions from %s are left out");
            }
        });
    }

    private @Nullable String entered(String path) {
        String inner = starts.get(path);
        return inner == null ? states.get(path) : entered(inner);
    }

    private String link(Pair pair, Section transition) {
        return Literals.text(pair.from) + ", " + Literals.text(pair.to) + ", "
                + file.resource("AnimationNodeStateMachineTransition", transition);
    }

    /** It fades as the foremost of them does, and is taken when any would be. */
    private Section transition(Pair pair, List<Transition> all) {
        List<Transition> automatic = all.stream()
                .filter(way -> way.advance() == Transition.Advance.AUTO)
                .toList();
        Transition way =
                Collections.min(automatic.isEmpty() ? all : automatic, Comparator.comparingInt(Transition::priority));
        List<List<Object>> tests = automatic.stream().map(SceneMachine::tests).toList();
        boolean always = tests.contains(List.of());
        int switchMode =
                switch (way.switchMode()) {
                    case IMMEDIATE -> 0;
                    case SYNC -> 1;
                    case AT_END -> 2;
                };
        Section made = new Section()
                .put("xfade_time", Literals.real(way.blendTime()))
                .put("switch_mode", switchMode)
                .put("priority", way.priority());
        if (file.isGodot3()) {
            made.put("auto_advance", always);
        } else {
            made.put("advance_mode", automatic.isEmpty() ? 1 : 2)
                    .put("reset", way.reset())
                    .put("break_loop_at_end", way.breakLoopAtEnd());
        }
        if (!always && !tests.isEmpty()) {
            boolean plain = tests.size() == 1
                    && tests.get(0).size() == 1
                    && !way.condition().isEmpty();
            made.put(
                    "advance_condition",
                    file.name(conditions.computeIfAbsent(
                            tests,
                            first -> conditionNames.unique(plain ? way.condition() : pair.from + " to " + pair.to))));
        }
        automatic.stream()
                .map(Transition::trigger)
                .filter(trigger -> !trigger.isEmpty())
                .forEach(trigger -> triggers.computeIfAbsent(trigger, first -> new ArrayList<>())
                        .add(pair.from));
        if (way.fadeMode() != FadeMode.CROSSFADE
                || way.ease() != Ease.LINEAR
                || !way.blendCurve().isEmpty()) {
            job.warn(owner, "the eased and inertial fades of %s become even crossfades");
        }
        if (file.isGodot3() && (!way.reset() || way.breakLoopAtEnd())) {
            job.warn(owner, "in Godot 3 the transitions of %s always restart a clip, and never stop a loop");
        }
        return made;
    }

    /** As the script reads them: a name, a relation and a number each. */
    private static List<Object> tests(Transition way) {
        List<Object> tests = new ArrayList<>();
        Stream.of(way.condition(), way.check())
                .filter(flag -> !flag.isEmpty())
                .forEach(flag -> tests.add(List.of(flag, "unequal", 0f)));
        if (!way.trigger().isEmpty()) {
            tests.add(List.of(way.trigger(), "fired", 0f));
        }
        way.comparisons()
                .forEach(test -> tests.add(List.of(test.parameter(), Spelling.of(test.operator()), test.value())));
        return tests;
    }
}
