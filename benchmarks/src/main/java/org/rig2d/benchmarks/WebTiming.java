package org.rig2d.benchmarks;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Progress;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.support.Browser;

/** 1,000 walking raptors in the web player and in Spine's spine-core 4.2, turn about in one page of headless Chromium. */
public final class WebTiming {
    private static final String RACE = """
            await new Promise((onload) => document.head.append(Object.assign(document.createElement("script"), { src: "spine.js", onload })));
            const text = async (name) => (await fetch(name)).text();
            const asset = await (await import("/rig2d.js")).loadRig("raptor.rig.toml");
            const loader = new spine.AtlasAttachmentLoader(new spine.TextureAtlas(await text("spine.atlas")));
            const data = new spine.SkeletonJson(loader).readSkeletonData(await text("spine.json"));
            const mixes = new spine.AnimationStateData(data);
            const phases = Array.from({ length: 1000 }, (_, i) => ((i * 0.618034) % 1) * data.findAnimation("walk").duration);
            const ours = phases.map((phase) => {
              const raptor = asset.instantiate();
              raptor.player().play("walk");
              raptor.player().seek(phase);
              return raptor;
            });
            const theirs = phases.map((phase) => {
              const state = new spine.AnimationState(mixes);
              state.setAnimation(0, "walk", true).trackTime = phase;
              return { state, skeleton: new spine.Skeleton(data) };
            });
            const ticks = [
              () => { for (const raptor of ours) { raptor.update(1 / 60); raptor.pose(); } },
              () => {
                for (const { state, skeleton } of theirs) {
                  state.update(1 / 60);
                  state.apply(skeleton);
                  skeleton.updateWorldTransform(spine.Physics.none);
                }
              },
            ];
            const times = [[], []];
            for (let round = 0; round < 15; round++) {
              ticks.forEach((tick, side) => {
                const start = performance.now();
                for (let i = 0; i < 20; i++) tick();
                if (round >= 6) times[side].push((performance.now() - start) / 20);
              });
              await new Promise((done) => setTimeout(done));
            }
            return times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]).join(" ");
            """;

    private WebTiming() {}

    /** The last argument is the folder of the npm package {@code @esotericsoftware/spine-core}. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path work = Files.createDirectories(Path.of(System.getProperty("rig2d.root", "."), "benchmarks/target/web"));
        Path site = Files.createTempDirectory(work, "site").toAbsolutePath().normalize();
        Imported raptor = Importers.read(Raptor.source());
        Export.of(raptor.document(), raptor.textures(), "raptor", ExportOptions.of(ExportFormat.WEB), Progress.NONE)
                .write(site, List.of());
        Files.copy(
                Path.of(args[args.length - 1], "dist/iife/spine-core.min.js"),
                site.resolve("spine.js"),
                StandardCopyOption.REPLACE_EXISTING);
        Files.copy(Raptor.source(), site.resolve("spine.json"));
        Files.copy(Raptor.source().resolveSibling("raptor.atlas"), site.resolve("spine.atlas"));
        try (Browser browser = new Browser(site, Files.createTempDirectory(work, "chromium"))) {
            String[] times = browser.run(RACE).split(" ", -1);
            Scoreboard board = new Scoreboard(List.of(), System.out);
            board.plain("raptor walk in Wasm, microseconds", Double.parseDouble(times[0]));
            board.atLeast(
                    "times as fast as spine-core", Double.parseDouble(times[1]) / Double.parseDouble(times[0]), 6);
            board.atMost(
                    "rig2d.js and rig2d.wasm gzipped, kB",
                    (gzipped(site.resolve("rig2d.js")) + gzipped(site.resolve("rig2d.wasm"))) / 1000.0,
                    450);
        }
    }

    private static int gzipped(Path file) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed) {
            {
                def.setLevel(Deflater.BEST_COMPRESSION);
            }
        }) {
            Files.copy(file, out);
        }
        return packed.size();
    }
}
