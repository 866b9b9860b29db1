package org.rig2d.app.editor;

import java.util.ArrayList;
import java.util.List;
import org.rig2d.app.editor.animate.AnimateFeature;
import org.rig2d.app.editor.areas.AreasFeature;
import org.rig2d.app.editor.art.ArtFeature;
import org.rig2d.app.editor.attach.AttachFeature;
import org.rig2d.app.editor.autorig.AutoRigFeature;
import org.rig2d.app.editor.deform.DeformFeature;
import org.rig2d.app.editor.export.ExportFeature;
import org.rig2d.app.editor.face.FaceFeature;
import org.rig2d.app.editor.masks.MasksFeature;
import org.rig2d.app.editor.mesh.MeshFeature;
import org.rig2d.app.editor.panels.OutfitsFeature;
import org.rig2d.app.editor.panels.PanelsFeature;
import org.rig2d.app.editor.paths.PathFeature;
import org.rig2d.app.editor.physics.PhysicsFeature;
import org.rig2d.app.editor.problems.ProblemsFeature;
import org.rig2d.app.editor.reference.ReferenceFeature;
import org.rig2d.app.editor.rig.RigFeature;
import org.rig2d.app.editor.sound.SoundFeature;
import org.rig2d.app.editor.sound.SystemSpeaker;
import org.rig2d.app.editor.ui.Feature;

/** Every feature of the editor. Their order is that of tools, tabs and menu items. */
public final class Features {
    private Features() {}

    public static List<Feature> all() {
        List<Feature> features = new ArrayList<>();
        features.add(new RigFeature());
        features.add(new PanelsFeature());
        features.add(new OutfitsFeature());
        features.add(new MeshFeature());
        features.add(new DeformFeature());
        features.add(new MasksFeature());
        features.add(new PhysicsFeature());
        features.add(new AreasFeature());
        features.add(new PathFeature());
        features.add(new AttachFeature());
        features.add(new ArtFeature());
        features.add(new AutoRigFeature());
        features.add(new ProblemsFeature());
        features.add(new AnimateFeature());
        features.add(new SoundFeature(new SystemSpeaker()));
        features.add(new FaceFeature());
        features.add(new ReferenceFeature());
        features.add(new ExportFeature());
        return features;
    }
}
