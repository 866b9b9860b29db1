package org.rig2d.core.internal.playback;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.rig2d.core.NodeId;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.rig.CompiledAnimator;
import org.rig2d.core.internal.rig.CompiledRig;

/** Makes the players and machine runners of an evaluator, and starts them. */
final class PlayerFactory {
    private PlayerFactory() {}

    /** A player for each animator. The first of {@code before} carries on, as does any that stood on the same node. */
    static ClipPlayer[] players(Evaluator evaluator, Document old, ClipPlayer[] before) {
        CompiledRig rig = evaluator.rig();
        Map<NodeId, ClipPlayer> byNode = new HashMap<>();
        Arrays.stream(before)
                .skip(1)
                .forEach(player -> byNode.put(old.nodes().get(player.node()).id(), player));
        ClipPlayer first = before.length == 0 ? null : before[0];
        ClipPlayer[] players = new ClipPlayer[rig.animators().size()];
        for (int i = 0; i < players.length; i++) {
            CompiledAnimator animator = rig.animators().get(i);
            ClipPlayer kept =
                    i == 0 ? first : byNode.get(rig.node(animator.node()).id());
            players[i] = kept != null ? kept : new ClipPlayer(evaluator, animator);
            if (kept != null) {
                kept.rebind(animator);
            }
        }
        return players;
    }

    /** A runner for each machine. One of {@code before} that stood on the same node carries on. */
    static MachineRunner[] machines(Evaluator evaluator, Document old, MachineRunner[] before, boolean playing) {
        RigProgram program = evaluator.program();
        Map<NodeId, MachineRunner> byNode = new HashMap<>();
        Arrays.stream(before)
                .forEach(machine -> byNode.put(old.nodes().get(machine.node()).id(), machine));
        MachineRunner[] machines = new MachineRunner[program.machines().size()];
        for (int i = 0; i < machines.length; i++) {
            FlatMachine machine = program.machines().get(i);
            ClipPlayer driven = evaluator.players()[program.playerOf(machine)];
            MachineRunner kept = byNode.get(program.rig().node(machine.node).id());
            machines[i] = kept != null
                    ? kept
                    : new MachineRunner(evaluator, machine, driven, playing && machine.setup.enabled());
            if (kept != null) {
                kept.rebind(machine, driven);
            }
        }
        return machines;
    }

    /** Starts what the file starts: clips and layers, then machines, then sequences. */
    static void start(ClipPlayer[] players, MachineRunner[] machines) {
        for (ClipPlayer player : players) {
            player.start();
        }
        for (MachineRunner machine : machines) {
            machine.step();
        }
        for (ClipPlayer player : players) {
            String sequence = player.library().animator().setup().sequence();
            if (!sequence.isEmpty()) {
                player.playSequence(sequence);
            }
        }
    }

    static ClipPlayer playerOn(Evaluator evaluator, int node) {
        for (ClipPlayer player : evaluator.players()) {
            if (player.node() == node) {
                return player;
            }
        }
        throw new RigException("node '%s' has no animation component"
                .formatted(evaluator.document().path(evaluator.rig().node(node).id())));
    }
}
