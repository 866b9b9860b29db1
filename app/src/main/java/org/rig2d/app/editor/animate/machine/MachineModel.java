package org.rig2d.app.editor.animate.machine;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.animate.board.DeletionNotice;
import org.rig2d.app.editor.animate.board.DockPreview;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.Vec2;
import org.rig2d.core.Warning;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Comparison;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.StateMachine.State;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.edit.MachineEdits;
import org.rig2d.core.edit.ParameterEdits;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.play.Machine;
import org.rig2d.runtime.RigInstance;

/** The rig's state machine as the dock edits and runs it. It shows one level at a time. */
public final class MachineModel {
    /** The editor's note, on the machine's node, of where each state stands. */
    private static final String LAYOUT = "machine_layout";

    private final Editor editor;
    private final DockPreview preview;
    private final Set<String> conditionsOn = new HashSet<>();
    private final Set<String> checksOn = new HashSet<>();
    private final Map<String, Float> held = new HashMap<>();
    private String group = "";
    private String state = "";
    private int transition = -1;

    public MachineModel(Editor editor) {
        this.editor = editor;
        preview = new DockPreview(editor, "State machine", this::start);
        editor.edited().listen(this::followDocument);
        editor.opened().listen(() -> {
            conditionsOn.clear();
            checksOn.clear();
            held.clear();
            open("");
        });
    }

    Editor editor() {
        return editor;
    }

    public DockPreview preview() {
        return preview;
    }

    StateMachine machine() {
        return MachineEdits.of(editor.shown());
    }

    public boolean isEmpty() {
        return machine().states().isEmpty();
    }

    /** The path of the group that shows; empty for the top level. */
    String group() {
        State open = MachineEdits.find(machine(), group);
        return open == null || open.nested() == null ? "" : group;
    }

    StateMachine level() {
        return MachineEdits.level(machine(), group());
    }

    String pathOf(String name) {
        return group().isEmpty() ? name : group() + "/" + name;
    }

    void open(String path) {
        group = path;
        select("");
    }

    @Nullable
    State state() {
        return MachineEdits.find(level(), state);
    }

    /** The index of the selected transition, or -1. */
    int transition() {
        return transition < level().transitions().size() ? transition : -1;
    }

    /** Selects a state of this level; with the empty name, nothing. */
    void select(String name) {
        state = name;
        transition = -1;
        editor.changed().fire();
    }

    void selectTransition(int index) {
        state = "";
        transition = index;
        editor.changed().fire();
    }

    public boolean hasSelection() {
        return state() != null || transition() >= 0;
    }

    /** Adds a state to the document, at a place on the board or else beside the others. */
    void addState(Document to, @Nullable Vec2 at) {
        String clip = nextClip();
        String name = MachineEdits.freeName(machine(), group(), clip);
        State added = new State(name, name.equals(clip) ? "" : clip, null);
        Document document = MachineEdits.update(to, machine -> MachineEdits.addState(machine, group(), added));
        editor.commit("Add state", at == null ? document : placed(document, name, at));
        select(name);
    }

    /** Adds a state for the first clip that has none here, or else for the current clip. */
    public void addState() {
        addState(editor.document(), null);
    }

    private String nextClip() {
        Clip current = editor.playback().clip();
        if (current == null) {
            throw new RigException("a state plays a clip; add a clip first");
        }
        return Stream.concat(Stream.of(current), editor.document().animator().clips().stream())
                .map(Clip::name)
                .filter(clip -> level().states().stream()
                        .noneMatch(each -> each.clipName().equals(clip)))
                .findFirst()
                .orElse(current.name());
    }

    /** A new transition fades for a fifth of a second, and is taken only when travelling. */
    void connect(String from, String to) {
        editor.commit(
                "Add transition",
                edited(machine -> MachineEdits.addTransition(
                        machine, group(), Transition.of(from, to).withBlendTime(0.2f))));
        selectTransition(level().transitions().size() - 1);
    }

    public void deleteSelection() {
        if (state() != null) {
            String path = pathOf(state);
            List<String> effects = MachineEdits.removalEffects(machine(), path);
            editor.commit("Delete state", relaid(edited(machine -> MachineEdits.remove(machine, path)), path, null));
            DeletionNotice.tell(editor, "State '" + path + "'", effects);
        } else if (transition() >= 0) {
            editor.commit(
                    "Delete transition",
                    edited(machine -> MachineEdits.setTransition(machine, group(), transition, null)));
        }
        select("");
    }

    /** Turns the selected state into a group, and opens that. */
    void nest() {
        String path = pathOf(state);
        editor.commit("Make group", edited(machine -> MachineEdits.nest(machine, path)));
        open(path);
    }

    Field<String> stateName() {
        return Field.of(() -> state, name -> {
            String path = pathOf(state);
            editor.commit(
                    "Rename state",
                    relaid(edited(machine -> MachineEdits.rename(machine, path, name)), path, pathOf(name.strip())));
            select(name.strip());
        });
    }

    private Document edited(UnaryOperator<StateMachine> change) {
        return MachineEdits.update(editor.document(), change);
    }

    private <T> Field<T> field(String step, Supplier<T> read, BiFunction<StateMachine, T, StateMachine> write) {
        return editor.field(
                step, document -> read.get(), (document, value) -> edited(machine -> write.apply(machine, value)));
    }

    Field<String> stateClip() {
        return field(
                "Set the state's clip",
                () -> Objects.requireNonNull(state()).clipName(),
                (machine, clip) -> MachineEdits.setClip(machine, pathOf(state), clip));
    }

    Document withStateClip(Document document, String clip) {
        return MachineEdits.update(document, machine -> MachineEdits.setClip(machine, pathOf(state), clip));
    }

    /** The selected transition's comparisons, parted by semicolons. A name that the rig lacks makes a parameter. */
    Field<String> comparisons() {
        return editor.field(
                "Edit transition",
                document -> String.join(
                        "; ", Lists.map(level().transitions().get(transition).comparisons(), Comparison::toString)),
                (document, text) -> {
                    List<Comparison> tests = Pattern.compile(";")
                            .splitAsStream(text)
                            .filter(part -> !part.isBlank())
                            .map(Comparison::parse)
                            .toList();
                    Document known = document;
                    for (Comparison test : tests) {
                        if (known.findParameter(test.parameter()) == null) {
                            known = ParameterEdits.add(
                                            known,
                                            Parameter.of(
                                                    test.parameter(),
                                                    Math.min(0, 2 * test.value()),
                                                    Math.max(1, 2 * test.value()),
                                                    0))
                                    .document();
                        }
                    }
                    Transition changed =
                            asked(level().transitions().get(transition), text).withComparisons(tests);
                    return MachineEdits.update(
                            known, machine -> MachineEdits.setTransition(machine, group(), transition, changed));
                });
    }

    /** Only a transition that is taken by itself asks anything, so naming a question makes it one. */
    static Transition asked(Transition transition, String name) {
        return !name.isBlank() && transition.advance() == Transition.Advance.ENABLED
                ? transition.withAdvance(Transition.Advance.AUTO)
                : transition;
    }

    /** Where this level starts: any state in it, or at the top level nowhere. */
    Field<String> start() {
        return field(
                "Set start state",
                () -> level().start(),
                (machine, start) -> MachineEdits.within(machine, group(), level -> level.withStart(start)));
    }

    <T> Field<T> transitionField(Function<Transition, T> read, BiFunction<Transition, T, Transition> write) {
        Function<StateMachine, Transition> of =
                machine -> MachineEdits.level(machine, group()).transitions().get(transition);
        return field(
                "Edit transition",
                () -> read.apply(of.apply(machine())),
                (machine, value) -> MachineEdits.setTransition(
                        machine, group(), transition, write.apply(of.apply(machine), value)));
    }

    <T> Field<T> setupField(
            String step, Function<MachineSetup, T> read, BiFunction<MachineSetup, T, MachineSetup> write) {
        return editor.field(
                step,
                MachineEdits.nodeOf(editor.document()).id(),
                node -> read.apply(Objects.requireNonNull(node.machine())),
                (node, value) -> node.withMachine(write.apply(Objects.requireNonNull(node.machine()), value)));
    }

    /** The file that it is saved in; empty if that is the rig's. */
    String file() {
        return machine().origin().startsWith("#") ? "" : machine().origin();
    }

    void storeIn(String file) {
        editor.commit(
                file.isEmpty() ? "Embed state machine" : "Save state machine to file",
                edited(machine -> machine.withOrigin(file)));
    }

    /** The states of a level and of its groups, as paths from it. */
    static List<String> pathsIn(StateMachine level) {
        return level.states().stream()
                .flatMap(each -> Stream.concat(
                        Stream.of(each.name()),
                        each.nested() == null
                                ? Stream.empty()
                                : pathsIn(each.nested()).stream().map(path -> each.name() + "/" + path)))
                .toList();
    }

    /** Where the artist has put a state of this level, or null. */
    @Nullable
    Vec2 placeOf(String name) {
        Object place =
                MachineEdits.nodeOf(editor.shown()).editor().table(LAYOUT).get(pathOf(name));
        return place instanceof List<?> pair
                        && pair.size() == 2
                        && pair.get(0) instanceof Long x
                        && pair.get(1) instanceof Long y
                ? Vec2.of(x.doubleValue(), y.doubleValue())
                : null;
    }

    Document placed(Document document, String name, Vec2 at) {
        return withLayout(
                document, layout -> layout.with(pathOf(name), List.of(Math.round(at.x()), Math.round(at.y()))));
    }

    /** With the places at and below one path moved to another, or forgotten. */
    private static Document relaid(Document document, String path, @Nullable String to) {
        return withLayout(document, layout -> {
            Extras changed = layout;
            for (Map.Entry<String, Object> entry : layout.entries().entrySet()) {
                if (entry.getKey().equals(path) || entry.getKey().startsWith(path + "/")) {
                    changed = changed.with(entry.getKey(), null);
                    changed = to == null
                            ? changed
                            : changed.with(to + entry.getKey().substring(path.length()), entry.getValue());
                }
            }
            return changed;
        });
    }

    private static Document withLayout(Document document, UnaryOperator<Extras> change) {
        return document.update(MachineEdits.nodeOf(document).id(), node -> {
            Extras layout = change.apply(node.editor().table(LAYOUT));
            return node.withEditor(node.editor().with(LAYOUT, layout.isEmpty() ? null : layout));
        });
    }

    /** The conditions that transitions at any level name. */
    List<String> conditions() {
        return named(machine(), Transition::condition).distinct().toList();
    }

    List<String> checks() {
        return named(machine(), Transition::check).distinct().toList();
    }

    List<String> triggers() {
        return named(machine(), Transition::trigger).distinct().toList();
    }

    /** The parameters that its transitions compare and its states blend by. */
    List<Parameter> parameters() {
        Document document = editor.shown();
        List<String> used = levels(machine())
                .flatMap(level -> Stream.concat(
                        level.transitions().stream()
                                .flatMap(way -> way.comparisons().stream())
                                .map(Comparison::parameter),
                        level.states().stream().flatMap(each -> {
                            Clip clip = document.animator().findClip(each.clipName());
                            return clip == null || clip.blendSpace() == null
                                    ? Stream.empty()
                                    : clip.blendSpace().parameters().stream();
                        })))
                .toList();
        return Lists.filter(document.parameters(), parameter -> used.contains(parameter.name()));
    }

    private static Stream<String> named(StateMachine top, Function<Transition, String> name) {
        return levels(top)
                .flatMap(level -> level.transitions().stream())
                .map(name)
                .filter(each -> !each.isEmpty());
    }

    private static Stream<StateMachine> levels(StateMachine level) {
        return Stream.concat(
                Stream.of(level),
                level.states().stream()
                        .flatMap(each -> each.nested() == null ? Stream.empty() : levels(each.nested())));
    }

    /** Stands in for the game's value. Setting it starts the machine. */
    Field<Float> parameter(Parameter parameter) {
        return Field.of(() -> parameter.clamp(held.getOrDefault(parameter.name(), parameter.defaultValue())), value -> {
            held.put(parameter.name(), value);
            preview.setPlaying(true);
            answer();
            editor.changed().fire();
        });
    }

    void trigger(String name) {
        preview.setPlaying(true);
        running().ifPresent(machine -> machine.trigger(name));
    }

    Field<Boolean> condition(String name) {
        return switchOf(conditionsOn, name);
    }

    /** Stands in for the game's answer. */
    Field<Boolean> check(String name) {
        return switchOf(checksOn, name);
    }

    /** Throwing a switch starts the machine, since nothing else would show. */
    private Field<Boolean> switchOf(Set<String> on, String name) {
        return Field.of(() -> on.contains(name), value -> {
            if (value) {
                on.add(name);
            } else {
                on.remove(name);
            }
            preview.setPlaying(true);
            answer();
        });
    }

    private Optional<Machine> running() {
        return preview.isShown() && isRunnable()
                ? Optional.of(machineOf(editor.playback().instance()))
                : Optional.empty();
    }

    private boolean isRunnable() {
        return !isEmpty() && faults().isEmpty();
    }

    /** What keeps the machine from running. */
    List<String> faults() {
        NodeId node = MachineEdits.nodeOf(editor.shown()).id();
        return editor.asset().faults().stream()
                .filter(fault -> node.equals(fault.node()))
                .map(Warning::message)
                .toList();
    }

    private Machine machineOf(RigInstance instance) {
        Document document = instance.asset().document();
        return instance.machine(document.indexOf(MachineEdits.nodeOf(document).id()));
    }

    private void start(RigInstance instance) {
        Checks.that(isRunnable(), isEmpty() ? "the state machine has no states; add one" : String.join("\n", faults()));
        machineOf(instance).setEnabled(true);
        answer(instance);
    }

    private void answer() {
        if (running().isPresent()) {
            answer(editor.playback().instance());
        }
    }

    private void answer(RigInstance instance) {
        Machine machine = machineOf(instance);
        instance.asset().document().parameters().stream()
                .map(Parameter::name)
                .filter(held::containsKey)
                .forEach(name -> instance.setParameter(name, Objects.requireNonNull(held.get(name))));
        machine.conditions().forEach(name -> machine.setCondition(name, conditionsOn.contains(name)));
        checks().forEach(name -> machine.setCheck(name, () -> checksOn.contains(name)));
    }

    private void followDocument() {
        if (!isRunnable()) {
            preview.stop();
        }
        answer();
    }

    /** The path of the state that is playing; empty if none is. */
    public String live() {
        return running().map(Machine::currentState).orElse("");
    }

    void travel(String name) {
        running()
                .filter(machine -> !name.equals(StateMachine.ANY))
                .ifPresent(machine -> machine.travel(name.equals(StateMachine.END) ? name : pathOf(name)));
    }
}
