package org.rig2d.app.editor.mesh;

import org.rig2d.core.Vec2;

/** One vertex of a posed mesh. */
record MeshVertex(PosedMesh mesh, int index) {
    Vec2 point() {
        return mesh.point(index);
    }
}
