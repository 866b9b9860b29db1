package org.rig2d.runtime.internal.codec;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Mesh;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Outfit;
import org.rig2d.core.internal.property.FormatVersions;
import org.rig2d.core.internal.text.PlacedException;
import org.rig2d.runtime.internal.toml.Cell;
import org.rig2d.runtime.internal.toml.Table;
import org.rig2d.runtime.internal.toml.TableOut;

/** The top level of a rig's file. */
public final class DocumentCodec {
    public static final int VERSION = FormatVersions.NEWEST;

    private DocumentCodec() {}

    public static void checkVersion(Table top) {
        Cell version = top.find("format_version");
        if (version != null && (version.integer() < 1 || version.integer() > VERSION)) {
            throw version.error(
                    version.integer() > VERSION
                            ? "format_version %d is newer than this Rig2D, which reads up to %d; update Rig2D"
                                    .formatted(version.integer(), VERSION)
                            : "format_version %d does not exist; the first is 1".formatted(version.integer()));
        }
    }

    public static Document read(Table top, LoadContext reading) {
        checkVersion(top);
        if (!top.has("nodes")
                && (top.has("type")
                        || top.has("tracks")
                        || top.has("events")
                        || top.has("application")
                        || top.entries().isEmpty())) {
            throw top.cell().error("this is not a rig: it has no [[nodes]]");
        }
        Cell list = top.need("nodes");
        List<Table> tables = list.list().stream().map(Cell::table).toList();
        List<Node> nodes = new TreeReader(reading).read(list, tables);
        Document shape = Document.of(nodes);
        reading.paths = new NodePaths(shape);
        top.get("assets", Cell::list, List.<Cell>of()).forEach(reading::addBlock);
        for (int i = 0; i < nodes.size(); i++) {
            Node bare = nodes.get(i);
            reading.log.about(bare);
            nodes.set(i, tables.get(i).build(table -> NodeCodec.read(bare, table, reading.linkerFrom(bare.id()))));
        }
        reading.log.about(null);
        ReferenceReader links = reading.linkerFrom(shape.root().id());
        Document document = ParameterCodec.read(top, shape.withNodes(nodes))
                .withOutfits(top.each("outfits", cell -> cell.table().build(table -> readOutfit(table, links))))
                .withWorn(top.get(
                        "worn",
                        cell -> cell.oneOrMore().stream().map(links::name).toList(),
                        List.of()))
                .withEditor(top.get("editor", cell -> cell.table().rest(), Extras.EMPTY));
        refuseLinkCycles(document, reading.places());
        List<Object> unused = reading.unusedBlocks();
        return document.withExtras(top.rest().with("assets", unused.isEmpty() ? null : unused));
    }

    public static TableOut write(Document document, SaveContext writing) {
        TableOut top = new TableOut(document.extras().with("assets", null));
        if (!writing.isBalaur()) {
            top.put("format_version", FormatVersions.of(document));
        }
        if (!writing.isPacked() && document.extras().get("assets") instanceof List<?> unused) {
            unused.stream()
                    .filter(Extras.class::isInstance)
                    .map(Extras.class::cast)
                    .forEach(block -> writing.addBlock(block.text("id", ""), new TableOut(block)));
        }
        ReferenceWriter paths = writing.spellerFrom(document.root().id());
        return top.list("worn", document.worn())
                .list(
                        "parameters",
                        document.parameters().stream()
                                .map(ParameterCodec::write)
                                .toList())
                .put(
                        "nodes",
                        document.nodes().stream()
                                .map(node -> NodeCodec.write(node, writing.spellerFrom(node.id())))
                                .toList())
                .list(
                        "outfits",
                        document.outfits().stream()
                                .map(outfit -> writeOutfit(outfit, paths))
                                .toList())
                .list("assets", writing.blocks())
                .put("editor", writing.keepsEditorData() ? document.editor() : null, Extras.EMPTY);
    }

    private static Outfit readOutfit(Table table, ReferenceReader links) {
        String name = table.need("name").text();
        List<Outfit.Piece> pieces = table.rows("pieces", piece -> {
            Ref slot = links.ref(piece.need("slot"));
            return new Outfit.Piece(slot, piece.text("name"), links.from(slot).ref(piece, "child"));
        });
        List<Ref> owns = table.each("owns", links::ref);
        return new Outfit(name, pieces, table.rest(), owns);
    }

    private static TableOut writeOutfit(Outfit outfit, ReferenceWriter paths) {
        return new TableOut(outfit.extras())
                .put("name", outfit.name())
                .list("owns", outfit.owns().stream().map(paths::of).toList())
                .rows(
                        "pieces",
                        outfit.pieces(),
                        (piece, row) -> row.put("slot", paths.of(piece.slot()))
                                .text("name", piece.name())
                                .text("child", paths.from(piece.slot()).of(piece.child())));
    }

    private static void refuseLinkCycles(Document document, SourcePlaces places) {
        Map<NodeId, Node> reachedFrom = new HashMap<>();
        for (Node start : document.nodes()) {
            Node at = start;
            for (Mesh mesh = at.mesh();
                    at != null && mesh != null && mesh.isLinked();
                    mesh = at == null ? null : at.mesh()) {
                Node earlier = reachedFrom.putIfAbsent(at.id(), start);
                if (earlier == start) {
                    throw new PlacedException(
                            places.of(at.id()),
                            "node '%s': its mesh's link leads back to itself; link to a mesh that has positions"
                                    .formatted(at.name()));
                }
                at = earlier == null ? document.find(mesh.link().id()) : null;
            }
        }
    }
}
