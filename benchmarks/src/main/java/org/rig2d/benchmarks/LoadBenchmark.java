package org.rig2d.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.Node;
import org.rig2d.core.internal.tree.References;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.format.RigFiles;

/** Warm loads from memory: the exported raptor up to an asset that can be played, beside Jackson on its source. */
@Warmup(iterations = 4, time = 1)
public class LoadBenchmark extends RuntimeTiming {
    private final ObjectMapper jackson = new ObjectMapper();
    private final byte[] json;
    private final RigFiles export;
    private final RigFiles tenfold;

    public LoadBenchmark() {
        try {
            json = Files.readAllBytes(Raptor.source());
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
        Imported raptor = Importers.read(Raptor.source());
        export = Raptor.export(raptor.document(), raptor.textures());
        tenfold = Raptor.export(copies(raptor.document(), 10), raptor.textures());
    }

    /** A load runs most of its code only a few times, so the JIT needs thousands of them, however long they take. */
    @Setup
    public void warmUp() throws IOException {
        for (int i = 0; i < 3_000; i++) {
            raptor();
            raptorJson();
        }
    }

    /** One rig that holds another so many times, clips and all. */
    private static Document copies(Document rig, int count) {
        NodeId root = new NodeId("herd");
        List<Node> nodes = new ArrayList<>(List.of(Node.of(root, "herd", null)));
        for (int copy = 0; copy < count; copy++) {
            String suffix = "-" + copy;
            for (Node node : References.map(
                            rig, (from, ref) -> ref.id() == null ? ref : Ref.to(new NodeId(ref.id() + suffix)))
                    .nodes()) {
                nodes.add(node.withId(new NodeId(node.id() + suffix))
                        .withParent(node.parent() == null ? root : new NodeId(node.parent() + suffix)));
            }
        }
        return Document.of(nodes);
    }

    @Benchmark
    public JsonNode raptorJson() throws IOException {
        return jackson.readTree(json);
    }

    @Benchmark
    public RigAsset raptor() {
        return Raptor.load(export);
    }

    @Benchmark
    public RigAsset raptorPrepared() {
        return Raptor.load(export).prepare();
    }

    @Benchmark
    public RigAsset raptorTenfold() {
        return Raptor.load(tenfold);
    }
}
