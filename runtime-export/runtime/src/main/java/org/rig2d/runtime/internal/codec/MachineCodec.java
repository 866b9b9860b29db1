package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.rig2d.core.Extras;
import org.rig2d.core.anim.Comparison;
import org.rig2d.core.anim.Ease;
import org.rig2d.core.anim.FadeMode;
import org.rig2d.core.anim.StateMachine;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.doc.MachineSetup;
import org.rig2d.core.internal.property.ComponentTypes;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code state_machine} component and asset. */
public final class MachineCodec {
    private static final String TYPE = "state_machine";

    private MachineCodec() {}

    public static StateMachine read(Table table, ReferenceReader links) {
        LoadContext.expect(table, TYPE);
        List<StateMachine.State> states = new ArrayList<>();
        table.get("states", group -> group.table().entries(), Map.<String, Cell>of())
                .forEach((name, cell) -> {
                    links.reading().places().mention(name, cell);
                    states.add(cell.guard(() -> cell.isTable()
                            ? new StateMachine.State(name, "", cell.table().build(nested -> read(nested, links)))
                            : new StateMachine.State(name, links.name(cell), null)));
                });
        return new StateMachine(
                links.name(table, "start"),
                states,
                table.each("transitions", cell -> cell.table().build(row -> readTransition(row, links))),
                "",
                table.rest());
    }

    public static TableOut write(StateMachine machine) {
        return writeLevel(machine, new TableOut(machine.extras()).put("type", TYPE));
    }

    static MachineSetup readSetup(Table table, ReferenceReader links) {
        Cell machine = table.find("machine");
        MachineSetup setup = SettingsCodec.read(ComponentTypes.MACHINE, table, links);
        return machine == null || machine.isBlank() ? setup : setup.withMachine(readAsset(machine, links));
    }

    static void writeSetup(MachineSetup setup, TableOut out, ReferenceWriter paths) {
        StateMachine machine = setup.machine();
        SettingsCodec.write(setup, ComponentTypes.MACHINE.settings(), out, paths);
        out.put(
                "machine",
                paths.writing()
                        .asset(
                                machine.origin(),
                                file -> write(machine),
                                (disk, stored) -> readAsset(stored, paths.linker(disk))
                                        .withOrigin(machine.origin())
                                        .equals(machine)));
    }

    private static StateMachine readAsset(Cell cell, ReferenceReader links) {
        return links.reading().asset(cell, table -> read(table, links), StateMachine::withOrigin);
    }

    private static TableOut writeLevel(StateMachine machine, TableOut out) {
        TableOut states = new TableOut(Extras.EMPTY);
        List<StateMachine.State> all = machine.states();
        int lastPlain = IntStream.range(0, all.size())
                .filter(i -> all.get(i).nested() == null)
                .max()
                .orElse(-1);
        for (int i = 0; i < all.size(); i++) {
            StateMachine nested = all.get(i).nested();
            TableOut group = nested == null ? null : writeLevel(nested, new TableOut(nested.extras()));
            // A table with a header would have to follow the plain states, which would change their order.
            states.put(all.get(i).name(), group == null ? all.get(i).clip() : i < lastPlain ? group.inline() : group);
        }
        return out.text("start", machine.start())
                .put("states", states)
                .list(
                        "transitions",
                        machine.transitions().stream()
                                .map(MachineCodec::writeTransition)
                                .toList());
    }

    private static Transition readTransition(Table table, ReferenceReader links) {
        String trigger = holds(table, "trigger", Cell::isText) ? table.text("trigger") : "";
        List<Comparison> comparisons = holds(table, "compare", cell -> cell.isText() || cell.isList())
                ? table.need("compare").oneOrMore().stream()
                        .map(cell -> readComparison(cell, links))
                        .toList()
                : List.of();
        FadeMode fadeMode = holds(table, "fade_mode", Cell::isText)
                ? table.choice("fade_mode", FadeMode.CROSSFADE)
                : FadeMode.CROSSFADE;
        return new Transition(
                links.name(table.need("from")),
                links.name(table.need("to")),
                table.choice("advance_mode", Transition.Advance.ENABLED),
                table.choice("switch_mode", Transition.Switch.IMMEDIATE),
                table.text("condition"),
                table.text("check"),
                table.number("blend_time", 0),
                table.choice("ease", Ease.LINEAR),
                table.floats("blend_curve"),
                table.integer("priority", 1),
                table.flag("reset", true),
                table.flag("break_loop_at_end", false),
                table.rest(),
                trigger,
                comparisons,
                fadeMode);
    }

    /** A key that version 1 lacks is some game's own if it has another shape. */
    private static boolean holds(Table table, String key, Predicate<Cell> shape) {
        Cell cell = table.entries().get(key);
        return cell != null && shape.test(cell);
    }

    private static Comparison readComparison(Cell cell, ReferenceReader links) {
        Comparison comparison = cell.guard(() -> Comparison.parse(cell.text()));
        links.reading().places().mention(comparison.parameter(), cell);
        return comparison;
    }

    private static TableOut writeTransition(Transition way) {
        return new TableOut(way.extras())
                .put("from", way.from())
                .put("to", way.to())
                .put("advance_mode", way.advance(), Transition.Advance.ENABLED)
                .put("switch_mode", way.switchMode(), Transition.Switch.IMMEDIATE)
                .text("condition", way.condition())
                .text("check", way.check())
                .text("trigger", way.trigger())
                .list(
                        "compare",
                        way.comparisons().stream().map(Comparison::toString).toList())
                .put("blend_time", way.blendTime(), 0f)
                .put("fade_mode", way.fadeMode(), FadeMode.CROSSFADE)
                .put("ease", way.ease(), Ease.LINEAR)
                .list(
                        "blend_curve",
                        IntStream.range(0, way.blendCurve().size() / 2)
                                .mapToObj(way.blendCurve()::point)
                                .toList())
                .put("priority", way.priority(), 1)
                .put("reset", way.reset(), true)
                .put("break_loop_at_end", way.breakLoopAtEnd(), false);
    }
}
