package org.rig2d.ik.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.doc.Bone;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Inherit;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Ragdoll;
import org.rig2d.core.internal.clip.CompiledClip;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.rig.RigBinder;
import org.rig2d.core.internal.rig.Solver;
import org.rig2d.core.internal.rig.SolverFactory;
import org.rig2d.core.internal.tree.BoneChains;
import org.rig2d.core.internal.tree.Ownership;

/** Compiles a rig's modifiers, lowest order first, and then its ragdolls. One that can't run is reported by name and left out. */
public final class Solvers implements SolverFactory {
    @Override
    public List<Solver> compile(RigBinder binder) {
        List<ModifierSite> sites = new ArrayList<>();
        List<Node> nodes = binder.document().nodes();
        for (int index = 0; index < nodes.size(); index++) {
            Modifier modifier = nodes.get(index).modifier();
            if (modifier != null) {
                try {
                    sites.add(resolve(binder, index, modifier));
                } catch (RigException fault) {
                    skip(binder, "modifier", index, fault);
                }
            }
        }
        sites.sort(Comparator.comparingInt(site -> site.modifier().order()));
        Map<Integer, List<ModifierSite>> loops = ModifierCycles.among(sites);
        BitSet optional = Ownership.absent(binder.document(), List.of());
        List<Solver> solvers = new ArrayList<>();
        for (int i = 0; i < sites.size(); i++) {
            ModifierSite site = sites.get(i);
            try {
                refuseLoop(site, loops.getOrDefault(i, List.of()));
                solvers.add(OutfitSolver.around(InheritVariants.of(site, Solvers::solverOf), site, optional));
            } catch (RigException fault) {
                skip(binder, "modifier", site.owner(), fault);
            }
        }
        for (int index = 0; index < nodes.size(); index++) {
            Ragdoll ragdoll = nodes.get(index).ragdoll();
            if (ragdoll != null) {
                try {
                    solvers.add(RagdollPhysics.solver(binder, index, ragdoll));
                } catch (RigException fault) {
                    skip(binder, "the ragdoll of", index, fault);
                }
            }
        }
        return OutfitSolver.joined(solvers);
    }

    private static void skip(RigBinder binder, String what, int owner, RigException why) {
        Document document = binder.document();
        String path = document.path(document.nodes().get(owner).id());
        binder.warn(owner, "%s '%s' is skipped: %s".formatted(what, path, why.getMessage()));
    }

    private static ModifierSite resolve(RigBinder binder, int index, Modifier modifier) {
        Document document = binder.document();
        Node owner = document.nodes().get(index);
        Node first = need(document, owner, "bone", modifier.bone());
        if (!modifier.end().isEmpty() && !BoneChains.isList(modifier)) {
            Node end = need(document, owner, "end", modifier.end());
            if (!document.isWithin(end.id(), first.id())) {
                throw new RigException("its end '%s' is not below its bone '%s'".formatted(end.name(), first.name()));
            }
        }
        int target = -1;
        if (ModifierType.of(modifier).hasTarget()) {
            if (modifier.target().isEmpty()) {
                throw new RigException("it has no target; choose one");
            }
            target = document.indexOf(
                    need(document, owner, "target", modifier.target()).id());
        }
        return new ModifierSite(binder, index, modifier, BoneChains.of(document, owner), target);
    }

    /** The node that a reference leads to; an error says which one is missing. */
    static Node need(Document document, Node owner, String role, Ref ref) {
        Node found = document.resolve(owner.id(), ref);
        if (found == null) {
            throw new RigException("its %s '%s' is missing; choose another".formatted(role, ref));
        }
        return found;
    }

    private static void refuseLoop(ModifierSite site, List<ModifierSite> loop) {
        List<Node> nodes = site.document().nodes();
        if (ModifierCycles.moves(site, site)) {
            throw new RigException(
                    "its target '%s' moves with '%s', which it drives, and that is a cycle; put the target outside the chain"
                            .formatted(
                                    nodes.get(site.target()).name(),
                                    site.chain().get(0).name()));
        }
        if (!loop.isEmpty()) {
            String names = loop.stream()
                    .limit(8)
                    .map(each -> "'" + nodes.get(each.owner()).name() + "'")
                    .collect(Collectors.joining(", "));
            throw new RigException(
                    "%s move one another's targets, and that is a cycle; give them different orders".formatted(names));
        }
    }

    private static Solver solverOf(ModifierSite site) {
        int count = site.chain().size();
        return switch (site.modifier().kind()) {
            case LOOK_AT -> new LookAt(site);
            case TWO_BONE_IK -> twoBone(site);
            case FABRIK, CCDIK -> new ChainIk(site, site.links(count));
            case JIGGLE -> new Jiggle(site, site.links(count));
            case SPRING -> Springs.of(site);
            case FOLLOW -> new Follow(site);
            case COPY_TRANSFORM -> new CopyTransform(site);
            case DRIVER -> driver(site);
            case FOLLOW_PATH -> FollowPath.of(site);
        };
    }

    private static Solver twoBone(ModifierSite site) {
        List<Node> chain = site.chain();
        if (chain.size() < 2 || chain.size() > 3) {
            throw new RigException("two-bone IK needs a chain of two or three bones, and '%s' starts one of %d; use %s"
                    .formatted(chain.get(0).name(), chain.size(), chain.size() < 2 ? "look_at" : "fabrik"));
        }
        Bone second = chain.get(1).bone();
        if (chain.size() == 2
                && BoneChains.firstBone(site.document(), chain.get(1)) == null
                && (second == null || second.length() == 0)) {
            throw new RigException("its second bone '%s' has no tip; give it a length or a child bone"
                    .formatted(chain.get(1).name()));
        }
        Link[] links = site.links(2);
        boolean rigid =
                (links[0].inherit == Inherit.NORMAL || links[0].parent < 0) && links[1].inherit == Inherit.NORMAL;
        return rigid ? new TwoBone(site, links[0], links[1]) : new PartialInheritTwoBone(site, links[0], links[1]);
    }

    private static Solver driver(ModifierSite site) {
        DriverSettings settings = site.modifier().driver();
        CompiledClip clip = site.binder().clip(site.owner(), settings.clip());
        if (clip == null) {
            throw new RigException(
                    settings.clip().isEmpty()
                            ? "it has no clip; choose one"
                            : "its clip '%s' is missing; choose another".formatted(settings.clip()));
        }
        if (clip.space() != null) {
            throw new RigException("its clip '%s' is a blend space; play that as a layer".formatted(settings.clip()));
        }
        if (!settings.channel().parameterName().isEmpty()) {
            site.document().parameter(settings.channel().parameterName());
        } else if (Driver.partOf(settings.channel()) < 0) {
            throw new RigException("'%s' can't drive a clip; use parameters/NAME or one of %s"
                    .formatted(settings.channel(), Driver.CHANNELS));
        }
        Driver driver = new Driver(site, clip);
        if (driver.drivesItself()) {
            throw new RigException(
                    "its clip '%s' keys the channel that drives it, and that is a cycle; remove that track"
                            .formatted(settings.clip()));
        }
        return driver;
    }
}
