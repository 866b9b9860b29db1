package org.rig2d.importers;

import static org.rig2d.support.Texts.assertHas;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is not read is named for what it is. */
class UnreadFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.bin|gimp xcf v011|a GIMP document",
                "a.XCF|anything|a GIMP document",
                "a.tscn|[gd_scene load_steps=2 format=3]|a Godot scene",
                "a.txt|[gd_scene format=2]|a Godot scene",
                "a.png|GIF89a...|a GIF picture; save one frame as PNG",
                "a.psd|gimp xcf v011|a GIMP document",
                "a.tiff|anything|a TIFF picture",
                "a.xml|<?xml version='1.0'?> <!-- x --> <svg>|an SVG vector drawing",
                "a.xml|<?xml version='1.0'?> <spriter_data>|a Spriter project",
                "a.scon|{\"entity\": []}|a Spriter project",
                "a.clip|CSFCHUNK|a Clip Studio document",
                "a.bytes|MOC3|a Live2D model",
                "a.json|{\"Version\": 3, \"FileReferences\": {}}|a Live2D model",
                "a.riv|RIVE|a Rive file",
                "a.spine|anything|a Spine project",
                "a.json|{\"fr\": 30, \"op\": 60, \"layers\": []}|a Lottie animation",
                "a.json|{\"frames\": {}, \"meta\": {}}|the index of a sprite sheet",
                "a.procreate|PK\3\4 and more|a Procreate document"
            })
    void isToldByItsContentOrItsName(String name, String content, String what) throws IOException {
        Path file = Files.writeString(folder.resolve(name), content, StandardCharsets.ISO_8859_1);
        assertHas("this is " + what, Fixtures.refusal(file));
    }

    @Test
    void folderSaysWhatItHolds() throws IOException {
        Files.writeString(folder.resolve("arm.xcf"), "anything");
        assertHas("'arm.xcf': this is a GIMP document", Fixtures.refusal(folder));
        Fixtures.png(folder.resolve("leg.png"), Fixtures.flat(1, 1, Fixtures.RED));
        assertHas("left out: 'arm.xcf'", Importers.read(folder).warnings());
    }
}
