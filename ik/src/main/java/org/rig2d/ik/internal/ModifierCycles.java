package org.rig2d.ik.internal;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.property.ModifierType;

/**
 * Finds modifiers that move one another's targets. With different orders that is a sequence, such as a gun that follows a
 * hand in one clip and leads it in another; with the same order nothing says which comes first.
 */
final class ModifierCycles {
    private ModifierCycles() {}

    /** Whether running {@code site} changes what {@code reader} takes from its target. */
    static boolean moves(ModifierSite site, ModifierSite reader) {
        ModifierType type = ModifierType.of(site.modifier());
        if (reader.target() < 0 || type.playsClip()) {
            return false;
        }
        Document document = site.document();
        Node target = document.nodes().get(reader.target());
        boolean copies = ModifierType.of(reader.modifier()).copies();
        if (copies && reader.modifier().copy().local()) {
            return site.chain().contains(target);
        }
        if (reader.target() == site.first()) {
            return copies || !type.turnsBones();
        }
        return site.chain().stream()
                .limit(type.followsPath() ? Long.MAX_VALUE : 1)
                .anyMatch(bone -> document.isWithin(target.id(), bone.id()));
    }

    /** For each site that is in a loop, the sites of that loop. */
    static Map<Integer, List<ModifierSite>> among(List<ModifierSite> sites) {
        int count = sites.size();
        BitSet[] leadsTo = new BitSet[count];
        for (int i = 0; i < count; i++) {
            leadsTo[i] = new BitSet();
            Modifier own = sites.get(i).modifier();
            for (int j = 0; j < count && own.enabled(); j++) {
                if (own.order() == sites.get(j).modifier().order() && moves(sites.get(i), sites.get(j))) {
                    leadsTo[i].set(j);
                }
            }
        }
        // Warshall's closure.
        for (int via = 0; via < count; via++) {
            for (int i = 0; i < count; i++) {
                if (leadsTo[i].get(via)) {
                    leadsTo[i].or(leadsTo[via]);
                }
            }
        }
        Map<Integer, List<ModifierSite>> loops = new HashMap<>();
        for (int i = 0; i < count; i++) {
            int start = i;
            if (leadsTo[i].get(i)) {
                loops.put(
                        i,
                        leadsTo[i].stream()
                                .filter(other -> leadsTo[other].get(start))
                                .mapToObj(sites::get)
                                .toList());
            }
        }
        return loops;
    }
}
