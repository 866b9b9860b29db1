package org.rig2d.runtime.internal.codec;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.core.Ref;
import org.rig2d.core.anim.BoneMap;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.LayerSetup;
import org.rig2d.core.anim.LoopMode;
import org.rig2d.core.anim.Sequence;
import org.rig2d.core.doc.Animator;
import org.rig2d.runtime.internal.files.FilePaths;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The {@code animation} component. */
final class AnimatorCodec {
    private AnimatorCodec() {}

    static Animator read(Table table, ReferenceReader own) {
        LoadContext reading = own.reading();
        Ref root = own.ref(table, "root_node");
        ReferenceReader links = own.from(root);
        Cell map = table.find("retarget");
        BoneMap retarget = map == null || map.isBlank() ? null : readMap(map, links);
        Cell cell = table.find("library");
        Animator library =
                cell == null || cell.isBlank() ? Animator.EMPTY : LibraryCodec.read(cell, links.through(retarget));
        List<Sequence> sequences = new ArrayList<>(table.each("sequences", item -> readSequence(item, links)));
        String start = links.name(table, "sequence");
        if (FilePaths.endsWith(start, ".toml")
                && !sequences.stream().map(Sequence::name).toList().contains(start)) {
            sequences.add(readSequence(table.need("sequence"), links));
            start = sequences.get(sequences.size() - 1).name();
        }
        return new Animator(
                library.clips(),
                library.libraryOrigin(),
                links.name(table, "autoplay"),
                table.number("speed_scale", 1),
                root,
                readLayers(table, links),
                sequences,
                start,
                table.each(
                        "tweens",
                        tween -> reading.asset(tween, each -> TweenCodec.read(each, links), (made, origin) -> made)),
                table.optional("loop_mode", mode -> mode.choice(LoopMode.class)),
                table.get("root_motion", links::bone, Ref.EMPTY),
                retarget,
                library.extras());
    }

    static void write(Animator animator, TableOut out, ReferenceWriter own) {
        SaveContext writing = own.writing();
        ReferenceWriter paths = own.from(animator.root());
        BoneMap map = animator.retarget();
        out.text("autoplay", animator.autoplay())
                .put("speed_scale", animator.speed(), 1f)
                .text("root_node", own.of(animator.root()))
                .put("loop_mode", animator.loopMode(), null)
                .text("root_motion", paths.of(animator.rootMotion()))
                .text("sequence", animator.sequence())
                .list(
                        "layers",
                        animator.layers().stream()
                                .map(layer -> writeLayer(layer, paths))
                                .toList());
        if (map != null) {
            out.put(
                    "retarget",
                    writing.asset(
                            map.origin(),
                            file -> BoneMapCodec.write(map, paths),
                            (disk, stored) -> readMap(stored, paths.linker(disk))
                                    .withOrigin(map.origin())
                                    .equals(map)));
        }
        out.list(
                        "sequences",
                        SaveContext.uniform(animator.sequences().stream()
                                .map(sequence -> writeSequence(sequence, paths))
                                .toList()))
                .list(
                        "tweens",
                        animator.tweens().stream()
                                .map(tween -> TweenCodec.write(tween, paths))
                                .toList());
        if (!animator.clips().isEmpty()
                || !animator.libraryOrigin().isEmpty()
                || !animator.extras().isEmpty()) {
            out.put("library", LibraryCodec.write(animator, paths));
        }
    }

    private static BoneMap readMap(Cell cell, ReferenceReader links) {
        return links.reading().asset(cell, table -> BoneMapCodec.read(table, links), BoneMap::withOrigin);
    }

    private static Sequence readSequence(Cell cell, ReferenceReader links) {
        return links.reading().asset(cell, table -> SequenceCodec.read(table, links), Sequence::withOrigin);
    }

    private static Object writeSequence(Sequence sequence, ReferenceWriter paths) {
        return paths.writing()
                .asset(
                        sequence.origin(),
                        file -> SequenceCodec.write(sequence),
                        (disk, stored) -> readSequence(stored, paths.linker(disk))
                                .withOrigin(sequence.origin())
                                .equals(sequence));
    }

    /** The older {@code layer_clip} and {@code layer_weight} stand for one layer, unless there is a list. */
    private static List<LayerSetup> readLayers(Table table, ReferenceReader links) {
        List<LayerSetup> layers = table.each("layers", layer -> layer.table().build(each -> readLayer(each, links)));
        LayerSetup single = LayerSetup.of(links.name(table, "layer_clip")).withWeight(table.number("layer_weight", 1));
        return layers.isEmpty() && !single.clip().isEmpty() ? List.of(single) : layers;
    }

    private static LayerSetup readLayer(Table table, ReferenceReader links) {
        return new LayerSetup(
                links.name(table.need("clip")),
                table.number("weight", 1),
                table.choice("mode", LayerMode.ADDITIVE),
                table.get(
                        "mask",
                        mask -> mask.isBlank()
                                ? List.of()
                                : mask.oneOrMore().stream().map(links::bone).toList(),
                        List.<Ref>of()),
                table.rest());
    }

    private static TableOut writeLayer(LayerSetup layer, ReferenceWriter paths) {
        return new TableOut(layer.extras())
                .inline()
                .put("clip", layer.clip())
                .put("weight", layer.weight(), 1f)
                .put("mode", layer.mode())
                .list("mask", paths.of(layer.mask()));
    }
}
