package org.rig2d.e2e.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.rig2d.core.Bitmap;
import org.rig2d.core.Bounds;
import org.rig2d.core.Textures;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.doc.Document;
import org.rig2d.export.Export;
import org.rig2d.export.ExportFormat;
import org.rig2d.export.ExportOptions;
import org.rig2d.export.Framing;
import org.rig2d.export.Progress;
import org.rig2d.export.SoftwareRenderer;
import org.rig2d.importers.FolderTextures;
import org.rig2d.importers.Imported;
import org.rig2d.importers.Importers;
import org.rig2d.importers.internal.PixelArt;
import org.rig2d.runtime.RigAsset;
import org.rig2d.runtime.RigInstance;
import org.rig2d.runtime.format.RigFormat;
import org.rig2d.support.Browser;
import org.rig2d.support.TestData;

/** The web export in headless Chromium, against the JVM. */
class WebPlayerTest {
    private static final String AWKWARD = "Pip & 'Пип' #1 100%";
    private static final String MARKUP = "<img src=x onerror=\"parent.injected=1\">";
    private static final int SIDE = 256;

    @TempDir
    static Path site;

    private static Browser browser;

    @BeforeAll
    static void open() throws IOException {
        assumeTrue(Browser.program().isPresent(), "Chromium is not on the path, so the web player is not tested");
        Path pip = TestData.project("samples/pip/pip.rig.toml");
        Document document = RigFormat.load(pip).document();
        Textures art = new FolderTextures(pip.getParent());
        export(document, art, "pip", "pip");
        Document marked = document.withAnimator(
                document.animator().withClip(document.animator().clip("wave").withName(MARKUP)));
        export(marked, art, "awkward", AWKWARD);
        export(
                PixelArt.snapped(document, true)
                        .mapNodes(node -> node.mesh() == null
                                ? node
                                : node.withPolygon(node.polygon().withPixelsPerUnit(12))),
                art,
                "snapped",
                "snapped");
        browser = new Browser(site, profile());
    }

    @AfterAll
    static void close() {
        if (browser != null) {
            browser.close();
        }
    }

    /** Not a temporary folder of JUnit's, which Chromium's last writes could keep from being deleted. */
    private static Path profile() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(TestData.project("target")), "chromium");
    }

    private static Export export(Document document, Textures art, String folder, String name) {
        Export export = Export.of(document, art, name, ExportOptions.of(ExportFormat.WEB), Progress.NONE);
        export.write(site.resolve(folder), List.of());
        return export;
    }

    /** Exports the rig if that has not been done. */
    private static RigAsset asset(String name) {
        Path bundle = site.resolve(name).resolve(name + ".rig.toml");
        if (!Files.exists(bundle)) {
            Imported rig = Importers.read(
                    name.equals("tank")
                            ? TestData.cases("spine/tank/tank-pro.json")
                            : TestData.shared("spine/raptor/raptor-pro.json"));
            export(rig.document(), rig.textures(), name, name);
        }
        return RigAsset.load(bundle);
    }

    private static String with(String name, String script) throws InterruptedException {
        return browser.run("""
                const rig2d = await import("/pip/rig2d.js");
                const asset = await rig2d.loadRig("/%s/%1$s.rig.toml");
                """.formatted(name) + script);
    }

    private static String hex(RigInstance instance) {
        return "%016x".formatted(instance.digest());
    }

    @ParameterizedTest
    @ValueSource(strings = {"pip", "raptor", "tank"})
    void everyClipHasTheDigestsOfTheJvm(String name) throws InterruptedException {
        RigAsset asset = asset(name);
        String[] digests = with(name, """
                return asset.instantiateStopped().player().clips().map((clip) => {
                  const hero = asset.instantiateStopped();
                  hero.player().play(clip);
                  return Array.from({ length: 8 }, () => (hero.update(0.23), hero.digest())).join(" ");
                }).join("\\n");""").split("\n");
        List<Clip> clips = asset.document().animator().clips();
        assertEquals(clips.size(), digests.length);
        for (int i = 0; i < digests.length; i++) {
            RigInstance hero = asset.instantiateStopped();
            hero.player().play(clips.get(i).name());
            List<String> expected = new ArrayList<>();
            for (int step = 0; step < 8 && !(hero.hasRagdoll() && hero.ragdoll().isLimp()); step++) {
                hero.update(0.23);
                if (!(hero.hasRagdoll() && hero.ragdoll().isLimp())) {
                    expected.add(hex(hero));
                }
            }
            assertEquals(
                    expected,
                    List.of(digests[i].split(" ")).subList(0, expected.size()),
                    clips.get(i).name());
        }
    }

    @Test
    void aGameOfMachineLayersParametersAndEventsGoesOnInTheJvmFromItsBytes() throws InterruptedException {
        RigInstance hero = asset("pip").instantiate();
        List<String> heard = new ArrayList<>();
        hero.listen(event -> heard.add(event.name()));
        hero.machine().travel("run");
        hero.player().layer(1).setClip("wave").fadeTo(1, 0.3f);
        hero.setParameter("turn_x", 0.5f);
        hero.setPosition(2, 1);
        hero.update(1.5);

        String[] got = with("pip", """
                const hero = asset.instantiate();
                const heard = [];
                hero.listen((event) => heard.push(event.name()));
                hero.machine().travel("run");
                hero.player().layer(1).setClip("wave").fadeTo(1, 0.3);
                hero.setParameter("turn_x", 0.5);
                hero.setPosition(2, 1);
                hero.update(1.5);
                return [hero.digest(), heard, btoa(String.fromCharCode(...hero.snapshot().toBytes()))].join("\\n");
                """).split("\n");

        assertEquals(hex(hero), got[0]);
        assertEquals(String.join(",", heard), got[1]);
        RigInstance joined = asset("pip").instantiate();
        joined.restore(Base64.getDecoder().decode(got[2]));
        assertEquals(hex(hero), hex(joined));
    }

    @Test
    void objectsKeepTheirIdentityAndMistakesAreNamed() throws InterruptedException {
        assertEquals(
                List.of(
                        "true",
                        "0",
                        "RigError: no clip is named 'rnu'",
                        "TypeError: RigInstance.update takes (seconds: number)",
                        "Error: mine",
                        "true"),
                with("pip", """
                        const failure = (action) => { try { action(); } catch (e) { return String(e).split(";")[0]; } };
                        const hero = asset.instantiate();
                        const crowd = new rig2d.Crowd();
                        crowd.add(hero);
                        crowd.setOrder((a, b) => a.y() - b.y());
                        crowd.update(0.1);
                        let calls = 0;
                        const listener = () => calls++;
                        hero.listen(listener);
                        hero.unlisten(listener);
                        hero.player().play("run");
                        hero.update(1);
                        const thrower = asset.instantiate();
                        thrower.listen(() => { throw new Error("mine"); });
                        const fallen = asset.instantiateStopped();
                        fallen.player().play("fall");
                        fallen.update(3);
                        return [
                          crowd.visible(0) === hero && hero.player() === hero.player(),
                          calls,
                          failure(() => hero.player().play("rnu")),
                          failure(() => hero.update("1")),
                          failure(() => thrower.update(1)),
                          fallen.ragdoll().isLimp() && fallen.bounds().maxY < 0.7 * hero.bounds().maxY,
                        ].join("\\n");""").lines().toList());
    }

    @Test
    void aPagesOwnPictureShowsOnAnAttachedRigWithNoMoreDrawCalls() throws InterruptedException {
        assertEquals("0,0,255,255 0 true", with("pip", """
                const paint = new OffscreenCanvas(8, 8);
                Object.assign(paint.getContext("2d"), { fillStyle: "blue" }).fillRect(0, 0, 8, 8);
                const picture = await rig2d.loadPicture(new Uint8Array(await (await paint.convertToBlob()).arrayBuffer()));
                const [hero, pet] = [asset.instantiateStopped(), asset.instantiateStopped()];
                pet.pose().drawn().forEach((node) => pet.setPicture(node, picture.region(0, 0, 4, 8).turned(true)));
                const renderer = new rig2d.RigRenderer(new OffscreenCanvas(1, 1));
                renderer.begin(0, 0, 1, 1);
                renderer.draw(hero);
                renderer.end();
                const alone = renderer.drawCalls();
                hero.attach(pet, 0, 0, true, { a: 1, b: 0, c: 0, d: 1, x: 20, y: 0 });
                renderer.clear();
                renderer.begin(19.99, 1.49, 20.01, 1.51);
                renderer.draw(hero);
                renderer.end();
                const { gl } = renderer;
                const pixel = new Uint8Array(4);
                gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
                return [pixel, renderer.drawCalls() - alone, hero.hit(20, 1.5).attached === pet].join(" ");"""));
    }

    /** The second frame is drawn after the context was lost, and with the settings that engines leave on. */
    @ParameterizedTest
    @CsvSource({"pip, run, 0.3", "raptor, walk, 0.5", "tank, shoot, 0.2", "snapped, run, 0.3"})
    void framesMatchTheSoftwareRenderer(String name, String clip, double time) throws InterruptedException {
        RigInstance hero = asset(name).instantiateStopped();
        hero.player().play(clip);
        hero.update(time);
        Framing framing = Framing.fitting(hero.bounds(), SIDE, SIDE);
        Bounds view = framing.view();
        Bitmap expected = new SoftwareRenderer().render(hero.pose(), new FolderTextures(site.resolve(name)), framing);

        String frames = with(name, """
                const hero = asset.instantiateStopped();
                hero.player().play("%s");
                hero.update(%s);
                const canvas = new OffscreenCanvas(%d, %3$d);
                const renderer = new rig2d.RigRenderer(canvas);
                const { gl } = renderer;
                const frame = () => {
                  renderer.clear();
                  renderer.begin(%s, %s, %s, %s);
                  renderer.draw(hero);
                  renderer.end();
                  const pixels = new Uint8Array(4 * canvas.width * canvas.height);
                  gl.readPixels(0, 0, canvas.width, canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
                  if (gl.getError()) throw new Error("WebGL reports an error");
                  return btoa(Array.from(pixels, (byte) => String.fromCharCode(byte)).join(""));
                };
                const first = frame();
                const loser = gl.getExtension("WEBGL_lose_context");
                const after = (event, action) => new Promise((done) => (canvas.addEventListener(event, () => setTimeout(done)), action()));
                await after("webglcontextlost", () => loser.loseContext());
                renderer.begin(0, 0, 1, 1);
                renderer.draw(hero);
                renderer.end();
                await after("webglcontextrestored", () => loser.restoreContext());
                gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
                gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
                return first + " " + frame();
                """.formatted(clip, time, SIDE, view.minX(), view.minY(), view.maxX(), view.maxY()));

        for (String frame : frames.split(" ")) {
            ByteBuffer drawn = ByteBuffer.wrap(Base64.getDecoder().decode(frame));
            int covered = 0;
            int differing = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                int straight = expected.pixel(i % SIDE, SIDE - 1 - i / SIDE);
                int alpha = straight >>> 24;
                int most = Math.abs(alpha - (drawn.get(4 * i + 3) & 255));
                for (int channel = 0; channel < 3; channel++) {
                    int premultiplied = (straight >> 16 - 8 * channel & 255) * alpha / 255;
                    most = Math.max(most, Math.abs(premultiplied - (drawn.get(4 * i + channel) & 255)));
                }
                covered += alpha > 0 ? 1 : 0;
                differing += most > 6 ? 1 : 0;
            }
            assertTrue(
                    covered > SIDE * SIDE / 20 && differing < covered / 100,
                    differing + " of " + covered + " pixels differ");
        }
    }

    @Test
    void aGamesShaderReadsNormalsAndAPartIsFilled() throws InterruptedException {
        Document quad = RigFormat.parse(
                        "[[nodes]]\nname = 'quad'\npolygon = { texture = 'art.png', pixels_per_unit = 1 }")
                .document();
        Map<String, Bitmap> art = Map.of(
                "art.png", new Bitmap(1, 1, new int[] {-1}), "art_n.png", new Bitmap(1, 1, new int[] {0xFFFF8080}));
        export(quad, art::get, "lit", "lit");

        assertEquals(
                "255,0,0,255 0,0,255,255 0,0,0,0 0,255,0,255 RigError: the game's shader 0,255,0,255",
                browser.run("""
                const rig2d = await import("/pip/rig2d.js");
                const quad = (await rig2d.loadRig("/lit/lit.rig.toml", { normals: true })).instantiate();
                const renderer = new rig2d.RigRenderer(new OffscreenCanvas(1, 1));
                const frame = (...range) => {
                  renderer.clear();
                  renderer.begin(-0.25, -0.25, 0.25, 0.25);
                  renderer.draw(quad, ...range);
                  renderer.end();
                  const pixel = new Uint8Array(4);
                  renderer.gl.readPixels(0, 0, 1, 1, renderer.gl.RGBA, renderer.gl.UNSIGNED_BYTE, pixel);
                  return pixel.join();
                };
                renderer.setShader("vec4 shade(Fragment f) { return values[int(round(f.normal.x)) + 1]; }");
                renderer.setShaderValues([0, 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 1]);
                const seen = [frame()];
                quad.setFlip(true, false);
                seen.push(frame(), frame(-1, 0));
                quad.setFill(0, 1, 0, 1);
                seen.push(frame(0, -1));
                try { renderer.setShader("broken"); } catch (e) { seen.push(String(e).split(",")[0]); }
                seen.push(frame());
                return seen.join(" ");"""));
    }

    @Test
    void thePageOffersEveryClipAndNamesStayText() throws InterruptedException {
        List<String> seen = browser.run("""
                const frame = Object.assign(document.createElement("iframe"), { src: "/awkward/index.html", width: 700, height: 500 });
                await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
                const player = frame.contentDocument.querySelector("rig2d-player");
                while (!player.instance) await new Promise((done) => setTimeout(done, 20));
                const form = player.shadowRoot.querySelector("form");
                const last = [...form.elements.clip].at(-1);
                last.click();
                const slider = [...form.querySelectorAll("[name=parameter]")][0];
                slider.value = 1;
                slider.dispatchEvent(new Event("input"));
                const seen = [frame.contentDocument.title, last.parentNode.textContent, player.instance.player().currentClip(),
                  player.instance.parameter(slider.parentNode.textContent), form.querySelectorAll("img").length, window.injected];
                form.elements.clip[0].click();
                seen.push(player.instance.parameter(slider.parentNode.textContent));
                frame.remove();
                return seen.map(String).join("\\n");""").lines().toList();
        assertEquals(List.of(AWKWARD, MARKUP, MARKUP, "1", "0", "undefined", "0"), seen);
    }

    @Test
    void anEventsSoundPlaysAtItsVolumeAndBalance() throws InterruptedException {
        assertEquals("true 0.25 true", with("pip", """
                const hero = asset.instantiateStopped();
                let reported;
                hero.listen((event) => (reported ??= event.sound()));
                hero.player().play("hello");
                hero.update(0.1);
                const peaks = async (sound) => {
                  const offline = new OfflineAudioContext(2, 22050, 22050);
                  Object.defineProperty(offline, "state", { value: "running" });
                  const sounds = new rig2d.RigSounds(asset, offline);
                  await sounds.ready;
                  await sounds.play(sound);
                  const heard = await offline.startRendering();
                  return [0, 1].map((side) => heard.getChannelData(side).reduce((most, each) => Math.max(most, each), 0));
                };
                const [[plain], [left, right]] = [await peaks(reported), await peaks({ ...reported, volume: 0.5, balance: 0.75 })];
                return [plain > 0.1, (left / right).toFixed(2), Math.abs(right / plain - 0.5) < 0.1].join(" ");"""));
    }

    @Test
    void thePagePlaysFromAFolderWithNoServer() throws IOException, InterruptedException {
        Path profile = profile();
        Path page = site.resolve("awkward/probe.html");
        // The load event, which ends the run, waits for the frame until the player has loaded or failed.
        Files.writeString(
                page, Files.readString(page.resolveSibling("index.html")).replace("</body>", """
                <script>
                const held = document.body.appendChild(document.createElement("iframe")).contentDocument;
                held.open();
                const tell = (text) => { document.title = text; held.close(); };
                player.addEventListener("load", () => tell("plays " + player.instance.machine().currentState()));
                player.addEventListener("error", (event) => tell(event.message));
                </script></body>"""));
        Process chromium = Browser.start(profile, "--dump-dom", page.toUri().toString());
        try {
            assertTrue(chromium.waitFor(3, TimeUnit.MINUTES));
        } finally {
            chromium.destroyForcibly();
        }
        assertEquals(
                "<title>plays idle</title>",
                Files.readString(profile.resolve("output.txt")).replaceAll("(?s).*(<title>.*</title>).*", "$1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /none.rig.toml      |                                                   | none.rig.toml is missing
            /bare/pip.rig.toml  |                                                   | .png is missing
            /bare/cut.rig.toml  |                                                   | cut.rig.toml:
            /pip/pip.rig.toml   | WebAssembly.validate = () => false                | needs WebAssembly with garbage collection
            /pip/pip.rig.toml   | HTMLCanvasElement.prototype.getContext = () => null | needs WebGL 2
            """)
    void whatGoesWrongIsSaidPlainly(String source, String lack, String message)
            throws IOException, InterruptedException {
        String text = Files.readString(site.resolve("pip/pip.rig.toml"));
        Path bare = Files.createDirectories(site.resolve("bare"));
        Files.writeString(bare.resolve("pip.rig.toml"), text);
        Files.writeString(bare.resolve("cut.rig.toml"), text.substring(0, text.indexOf("name = \"") + 9));
        Files.writeString(bare.resolve("page.html"), """
                <script>%s; document.addEventListener("error", (e) => parent.failed(e.target.shadowRoot.querySelector("p").innerText), true)</script>
                <script type="module" src="/pip/rig2d.js"></script><rig2d-player src="%s"></rig2d-player>
                """.formatted(lack == null ? "" : lack, source));
        String shown = browser.run("""
                const frame = Object.assign(document.createElement("iframe"), { src: "/bare/page.html?" + Math.random() });
                const shown = await new Promise((failed) => { window.failed = failed; document.body.append(frame); });
                frame.remove();
                return shown;""");
        assertTrue(shown.contains(message), shown);
        assertFalse(shown.contains("\n") || shown.contains("Exception"), shown);
    }

    @Test
    void exportingAgainKeepsOnlyAPageThatWasEdited() throws IOException {
        Path pip = TestData.project("samples/pip/pip.rig.toml");
        Document document = RigFormat.load(pip).document();
        Document plain = document.withAnimator(document.animator().withAutoplay("wave"));
        Textures art = new FolderTextures(pip.getParent());
        export(document, art, "again", "pip");
        assertEquals(List.of(), export(plain, art, "again", "pip").warnings());
        Path page = site.resolve("again/index.html");
        Files.writeString(page, Files.readString(page).replace("Background", "Our studio"));
        assertTrue(
                export(plain, art, "again", "pip").warnings().get(0).message().contains("index.html"));
    }
}
