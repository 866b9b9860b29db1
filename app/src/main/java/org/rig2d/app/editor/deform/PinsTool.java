package org.rig2d.app.editor.deform;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.rig2d.app.editor.mesh.PosedMesh;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.tool.Gesture;
import org.rig2d.app.editor.tool.Pointer;
import org.rig2d.app.editor.tool.Sketch;
import org.rig2d.core.Bounds;
import org.rig2d.core.NodeId;
import org.rig2d.core.Vec2;
import org.rig2d.core.doc.Document;
import org.rig2d.core.internal.posed.PosedSkins;
import org.rig2d.polygon.internal.editing.EditablePolygon;
import org.rig2d.polygon.internal.plane.Barycentric;
import org.rig2d.polygon.internal.warp.RigidWarp;

/** Bends the art by pins, as rigidly as possible. A pin sticks in its art from frame to frame, and is not saved. */
final class PinsTool extends DeformTool {
    /** A place in a polygon of so many {@code vertices}. It is found again by where it {@code rests} in the mesh. */
    private record Pin(NodeId polygon, int vertices, Barycentric place, Vec2 rests) {}

    private final List<Pin> pins = new ArrayList<>();
    private List<Pin> warped = List.of();
    private @Nullable HandleWarp warp;

    PinsTool(Editor editor) {
        super(editor);
        editor.opened().listen(pins::clear);
        editor.edited().listen(this::followMeshes);
    }

    @Override
    String use() {
        return "Click the art to pin it · drag a pin to bend the art between the others · Ctrl+click removes a pin, Delete all";
    }

    @Override
    Gesture press(Pointer press, JoinedArt art) {
        Pin found = pinAt(press, art);
        Pin pin = found != null ? found : newPin(press, art);
        if (pin == null) {
            return refusing("Pins go in the selected art", press);
        }
        return new Gesture() {
            private @Nullable Gesture started;

            @Override
            public void drag(Pointer pointer) {
                if (started == null) {
                    if (found == null) {
                        pins.add(pin);
                    }
                    started = dragging(pin, press, art);
                }
                started.drag(pointer);
            }

            @Override
            public void release(Pointer pointer) {
                if (started != null) {
                    started.release(pointer);
                }
            }

            @Override
            public void click(Pointer pointer) {
                if (press.control()) {
                    pins.remove(pin);
                } else if (found == null) {
                    pins.add(pin);
                }
            }

            @Override
            public void cancel() {
                if (started != null) {
                    started.cancel();
                }
                if (found == null) {
                    pins.remove(pin);
                }
            }
        };
    }

    boolean hasPins() {
        return !pins.isEmpty();
    }

    /** Removes the pins. It never falls through to deleting the art that they are in. */
    @Override
    public boolean delete() {
        pins.clear();
        editor.changed().fire();
        return true;
    }

    @Override
    void draw(Sketch sketch, JoinedArt art) {
        Pointer pointer = sketch.pointer();
        Pin hovered = pointer == null ? null : pinAt(pointer, art);
        for (Pin pin : pinsIn(art)) {
            sketch.dot(at(pin, art), 5.5f, pin.equals(hovered) ? Sketch.HOVERED : Sketch.SELECTED);
            sketch.dot(at(pin, art), 1, Sketch.SHADOW);
        }
    }

    private Gesture dragging(Pin pin, Pointer press, JoinedArt art) {
        List<Pin> held = pinsIn(art);
        HandleWarp now = warp;
        if (now == null || !held.equals(warped) || !now.holds(art)) {
            RigidWarp rigid = new RigidWarp(
                    art.points,
                    art.triangles(),
                    held.stream()
                            .map(each -> art.joined(each.polygon, each.place))
                            .toList());
            now = new HandleWarp(editor, art, held.size(), rigid::moves);
            warp = now;
            warped = held;
        }
        double[] multiples = new double[held.size()];
        multiples[held.indexOf(pin)] = 1;
        return now.drag("Bend by pins", press, art, multiples);
    }

    /** Keeps the pins in their places when their meshes gain or lose points. */
    private void followMeshes() {
        Document document = editor.document();
        pins.removeIf(pin -> !document.contains(pin.polygon)
                || document.node(pin.polygon).polygon() == null
                || PosedSkins.deformOwner(editor.pose(), pin.polygon) == null);
        pins.replaceAll(pin -> {
            PosedMesh rest = atRest(pin.polygon);
            return rest.count() == pin.vertices || rest.triangles().length == 0
                    ? pin
                    : new Pin(pin.polygon, rest.count(), rest.nearest(pin.rests), pin.rests);
        });
    }

    private PosedMesh atRest(NodeId polygon) {
        EditablePolygon part = EditablePolygon.of(editor.asset().document(), polygon, editor.art());
        return new PosedMesh(polygon, part.mesh().positions().toArray(), part.triangles());
    }

    private List<Pin> pinsIn(JoinedArt art) {
        return pins.stream()
                .filter(pin -> art.selected.meshes().stream()
                        .anyMatch(mesh -> mesh.polygon().equals(pin.polygon) && mesh.count() == pin.vertices))
                .toList();
    }

    private @Nullable Pin pinAt(Pointer pointer, JoinedArt art) {
        return pinsIn(art).stream()
                .filter(pin -> pointer.isNear(at(pin, art), REACH))
                .min(Comparator.comparingDouble(pin -> at(pin, art).distance(pointer.at())))
                .orElse(null);
    }

    private static Vec2 at(Pin pin, JoinedArt art) {
        return art.joined(pin.polygon, pin.place).mixPoints(art::point);
    }

    /** In the mesh under the pointer that has the finest triangles there, or in the nearest within reach. */
    private @Nullable Pin newPin(Pointer pointer, JoinedArt art) {
        Pin best = null;
        double least = Double.MAX_VALUE;
        for (PosedMesh mesh : art.selected.meshes()) {
            Bounds box = Bounds.around(mesh.points());
            if (box == null
                    || mesh.triangles().length == 0
                    || !box.grown(REACH * pointer.pixel()).contains(pointer.at())) {
                continue;
            }
            Barycentric place = mesh.nearest(pointer.at());
            Vec2 at = place.mixPoints(mesh::point);
            // A miss of one pixel outweighs any size of triangle.
            double cost = 1e4 * at.distance(pointer.at())
                    + place.mix(vertex -> mesh.point(vertex).distance(at));
            if (pointer.isNear(at, REACH) && cost < least) {
                least = cost;
                best = new Pin(mesh.polygon(), mesh.count(), place, place.mixPoints(atRest(mesh.polygon())::point));
            }
        }
        return best;
    }
}
