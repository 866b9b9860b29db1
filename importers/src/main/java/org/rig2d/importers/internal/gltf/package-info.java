/**
 * Reads glTF 2.0 and GLB, and flattens the scene on the plane of a view.
 *
 * <p>jgltf-model 2.0.4 could replace only {@code GltfFile} and {@code Accessors}, and would lose their errors. It read
 * all 7 Khronos samples that were tried. But of 10 files with one fault each, such as a wrong index or a missing buffer,
 * it took 2, a loop of nodes and a required extension that it lacks, and failed on 8 with an exception such as "Index 99
 * out of bounds for length 7". Here all 10 are refused with file, line, column and cause.
 */
package org.rig2d.importers.internal.gltf;
