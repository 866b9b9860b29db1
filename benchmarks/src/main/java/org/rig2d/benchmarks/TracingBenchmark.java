package org.rig2d.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Textures;
import org.rig2d.core.doc.Document;
import org.rig2d.importers.Images;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.polygon.MeshSettings;
import org.rig2d.polygon.Meshing;

/** Tracing and meshing a 5000×5000 picture with the defaults, beside decoding its PNG. The project does not hold the files. */
public class TracingBenchmark extends EditorTiming {
    static final Path FOLDER = Path.of(System.getProperty("rig2d.gophers", "../shared/data/whole-characters"));

    @Param({"gopher-stars.png"})
    public String file = "";

    private byte[] png = new byte[0];
    private Document rig = Document.empty("Rig");
    private Textures textures = name -> null;

    @Setup
    public void read() throws IOException {
        png = Files.readAllBytes(FOLDER.resolve(file));
        Imported art = Importers.read(FOLDER.resolve(file));
        rig = art.document();
        textures = art.textures();
    }

    @Benchmark
    public Bitmap decode() {
        return Images.decode(png);
    }

    @Benchmark
    public Document traceAndMesh() {
        return Meshing.trace(rig, rig.polygons().get(0).id(), textures, MeshSettings.DEFAULT);
    }
}
