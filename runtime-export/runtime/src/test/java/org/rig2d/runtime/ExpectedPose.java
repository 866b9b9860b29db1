package org.rig2d.runtime;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.rig2d.core.play.Pose;
import org.tomlj.TomlTable;

/** Holds an instance to a fixture's {@code poses.toml}. */
record ExpectedPose(TomlTable expected, RigInstance rig) {
    /** The draw order, and the tables {@code nodes} and {@code tips}. */
    void assertPlaces() {
        Pose pose = rig.pose();
        assertEquals(
                expected.getArray("drawn").toList(),
                Arrays.stream(pose.drawn())
                        .mapToObj(node -> pose.document().nodes().get(node).name())
                        .toList());
        assertTable("nodes", node -> new float[] {
            pose.world(node).x(), pose.world(node).y(), pose.world(node).angle()
        });
        assertTable(
                "tips", node -> new float[] {pose.tip(node).x(), pose.tip(node).y()});
    }

    /** A table from the names of nodes to their numbers. */
    void assertTable(String table, IntFunction<float[]> read) {
        assertAll(expected.getTable(table).keySet().stream()
                .map(name -> () -> assertRow(table, name, read.apply(rig.node(name)))));
    }

    private void assertRow(String table, String name, float[] found) {
        double[] wanted = expected.getArray(List.of(table, name)).toList().stream()
                .mapToDouble(number -> ((Number) number).doubleValue())
                .toArray();
        boolean loose = table.equals("nodes") && wanted.length == 4;
        assertEquals(wanted.length - (loose ? 1 : 0), found.length, name);
        for (int i = 0; i < found.length; i++) {
            assertEquals(
                    wanted[i],
                    found[i],
                    loose ? wanted[3] : 1e-3,
                    table + " of " + name + ": " + Arrays.toString(found));
        }
    }
}
