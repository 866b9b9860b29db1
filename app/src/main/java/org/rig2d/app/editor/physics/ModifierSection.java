package org.rig2d.app.editor.physics;

import java.util.List;
import java.util.Objects;
import javafx.scene.control.CheckBox;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.LayerMode;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.CopySettings;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.FollowSettings;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Modifier.Kind;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.SpringSettings;
import org.rig2d.core.doc.Transform;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.tree.BoneChains;

/** The inspector's section for a modifier: the settings that its kind uses. */
final class ModifierSection {
    private static final List<Property> CHANNELS = List.of(
            Property.ANGLE,
            Property.POSITION_X,
            Property.POSITION_Y,
            Property.SCALE_X,
            Property.SCALE_Y,
            Property.SKEW);
    /** What a new limit allows either side of the present pose. */
    private static final float FIRST_LIMIT = (float) Math.toRadians(45);

    private final Workbench bench;
    private final Editor editor;

    ModifierSection(Workbench bench) {
        this.bench = bench;
        editor = bench.editor();
    }

    void install() {
        bench.add(new InspectorSection("Modifier", -1, node -> node.modifier() != null, this::build));
    }

    private void build(Form form, NodeId id) {
        Field<Modifier> all =
                editor.field("Set modifier", id, node -> Objects.requireNonNull(node.modifier()), Node::withModifier);
        Kind kind = all.get().kind();
        form.dependsOn(() -> List.of(
                all.get().kind(),
                BoneChains.driven(editor.shown(), id),
                all.get().driver().channel()));
        SettingRows.faults(form, id);
        form.choice(
                "Kind",
                () -> ModifierCommands.KINDS,
                ResolvedModifier::nameOf,
                Form.part(all, Modifier::kind, Modifier::withKind));
        key(form, id, "enabled", form.flag("Enabled", Form.part(all, Modifier::enabled, Modifier::withEnabled)));
        key(form, id, "mix", form.slider("Mix", 0, 1, Unit.PERCENT, Form.part(all, Modifier::mix, Modifier::withMix)))
                .tip("From the clip's own pose to the modifier's");
        references(form, id, all);
        Field<IkSettings> ik = Form.part(all, Modifier::ik, Modifier::withIk);
        switch (kind) {
            case LOOK_AT, TWO_BONE_IK -> reach(form, id, kind, ik);
            case FABRIK, CCDIK -> chain(form, id, ik);
            case JIGGLE -> spring(form, id, Form.part(all, Modifier::spring, Modifier::withSpring));
            case FOLLOW -> follow(form, id, Form.part(all, Modifier::follow, Modifier::withFollow));
            case COPY_TRANSFORM -> copy(form, id, Form.part(all, Modifier::copy, Modifier::withCopy));
            case DRIVER -> driver(form, Form.part(all, Modifier::driver, Modifier::withDriver));
        }
        if (ResolvedModifier.turnsBones(kind)) {
            limits(form, id, ik);
        }
        form.count("Order", Form.part(all, Modifier::order, Modifier::withOrder))
                .tip("Lower runs first");
        form.buttons("", editor.isAnimating() ? "bake.selected" : "modifier.try", "modifier.remove");
    }

    private static Row key(Form form, NodeId id, String key, Row row) {
        return SettingRows.keyable(form, row, id, new Property("modifier2d/" + key));
    }

    private void references(Form form, NodeId id, Field<Modifier> all) {
        Kind kind = all.get().kind();
        boolean chained = ResolvedModifier.turnsBones(kind) && kind != Kind.LOOK_AT;
        SettingRows.node(
                form,
                chained ? "First bone" : "Bone",
                "This node",
                node -> node.isBone() || (!chained && node.body() == null),
                Form.part(
                        all,
                        Modifier::bone,
                        (modifier, bone) -> modifier.withBone(bone)
                                .withEnd(isBelow(id, modifier.end(), bone) ? modifier.end() : Ref.EMPTY)));
        if (chained) {
            SettingRows.node(
                    form,
                    "Last bone",
                    kind == Kind.TWO_BONE_IK ? "First children" : "By count",
                    node -> node.isBone()
                            && isBelow(id, Ref.to(node.id()), all.get().bone()),
                    Form.part(all, Modifier::end, Modifier::withEnd));
        }
        if (chained && kind != Kind.TWO_BONE_IK) {
            form.count(
                            "Bone count",
                            Form.part(
                                    all,
                                    Modifier::chainCount,
                                    (modifier, count) -> modifier.withChainCount(Math.max(0, count))))
                    .visibleWhen(() -> all.get().end().isEmpty())
                    .tip("0 goes to the deepest tip");
        }
        if (ResolvedModifier.hasTarget(kind)) {
            SettingRows.node(
                    form,
                    "Target",
                    null,
                    node -> node.body() == null && node.polygon() == null,
                    Form.part(all, Modifier::target, Modifier::withTarget));
        }
    }

    private boolean isBelow(NodeId from, Ref lower, Ref upper) {
        Document document = editor.shown();
        Node low = document.resolve(from, lower);
        Node high = document.resolve(from, upper);
        return low != null && high != null && document.isWithin(low.id(), high.id());
    }

    private static void reach(Form form, NodeId id, Kind kind, Field<IkSettings> ik) {
        if (kind == Kind.TWO_BONE_IK) {
            flip(form, id, ik).tip("Bends the knee or the elbow the other way");
            key(
                            form,
                            id,
                            "softness",
                            form.number(
                                    "Softness",
                                    Unit.PIXELS,
                                    SettingRows.atLeast(
                                            0, Form.part(ik, IkSettings::softness, IkSettings::withSoftness))))
                    .tip("Eases into full reach, so the knee doesn't pop. A soft limb doesn't stretch");
        }
        key(form, id, "stretch", form.flag("Stretch", Form.part(ik, IkSettings::stretch, IkSettings::withStretch)))
                .tip("Grows to reach a far target");
        if (kind == Kind.LOOK_AT) {
            key(
                            form,
                            id,
                            "compress",
                            form.flag("Compress", Form.part(ik, IkSettings::compress, IkSettings::withCompress)))
                    .tip("Shrinks to a near target");
        }
        form.flag("Uniform", Form.part(ik, IkSettings::uniform, IkSettings::withUniform))
                .tip("Gets wider as well as longer");
    }

    private static Row flip(Form form, NodeId id, Field<IkSettings> ik) {
        return key(
                form,
                id,
                "flip_bend_direction",
                form.flag("Flip bend", Form.part(ik, IkSettings::flipBend, IkSettings::withFlipBend)));
    }

    private static void chain(Form form, NodeId id, Field<IkSettings> ik) {
        form.count(
                "Iterations",
                Form.part(ik, IkSettings::iterations, (old, count) -> old.withIterations(Math.max(1, count))));
        key(
                        form,
                        id,
                        "tolerance",
                        form.number(
                                "Tolerance",
                                Unit.PIXELS,
                                SettingRows.atLeast(
                                        0, Form.part(ik, IkSettings::tolerance, IkSettings::withTolerance))))
                .tip("How near the target is near enough");
        flip(form, id, ik).tip("The side that a dead straight chain folds to");
    }

    private static void spring(Form form, NodeId id, Field<SpringSettings> spring) {
        key(
                        form,
                        id,
                        "stiffness",
                        form.number(
                                "Stiffness",
                                Unit.COUNT,
                                SettingRows.atLeast(
                                        0,
                                        Form.part(spring, SpringSettings::stiffness, SpringSettings::withStiffness))))
                .tip("Higher springs back sooner: 50 is floppy, 1000 is firm");
        key(
                        form,
                        id,
                        "damping",
                        form.slider(
                                "Damping",
                                0,
                                1,
                                Unit.PERCENT,
                                Form.part(spring, SpringSettings::damping, SpringSettings::withDamping)))
                .tip("The share of its speed that it loses each tick; low wobbles for long");
        key(
                form,
                id,
                "use_gravity",
                form.flag(
                        "Use gravity", Form.part(spring, SpringSettings::useGravity, SpringSettings::withUseGravity)));
        key(
                form,
                id,
                "gravity",
                form.vector(
                        "Gravity",
                        Unit.PIXELS,
                        Form.part(spring, SpringSettings::gravity, SpringSettings::withGravity)));
        key(
                        form,
                        id,
                        "mass",
                        form.number(
                                "Mass", Unit.PLAIN, Form.part(spring, SpringSettings::mass, SpringSettings::withMass)))
                .tip("Multiplies gravity");
    }

    private static void follow(Form form, NodeId id, Field<FollowSettings> follow) {
        key(
                form,
                id,
                "lag",
                form.number(
                        "Lag",
                        Unit.SECONDS,
                        SettingRows.atLeast(0, Form.part(follow, FollowSettings::lag, FollowSettings::withLag))));
        key(
                form,
                id,
                "offset",
                form.vector(
                        "Offset", Unit.PIXELS, Form.part(follow, FollowSettings::offset, FollowSettings::withOffset)));
    }

    private static void copy(Form form, NodeId id, Field<CopySettings> copy) {
        key(
                form,
                id,
                "position_mix",
                form.vector(
                        "Position mix",
                        Unit.PERCENT,
                        Form.part(copy, CopySettings::positionMix, CopySettings::withPositionMix)));
        key(
                form,
                id,
                "rotation_mix",
                form.number(
                        "Rotation mix",
                        Unit.PERCENT,
                        Form.part(copy, CopySettings::rotationMix, CopySettings::withRotationMix)));
        key(
                form,
                id,
                "scale_mix",
                form.vector(
                        "Scale mix",
                        Unit.PERCENT,
                        Form.part(copy, CopySettings::scaleMix, CopySettings::withScaleMix)));
        key(
                form,
                id,
                "skew_mix",
                form.number(
                        "Skew mix", Unit.PERCENT, Form.part(copy, CopySettings::skewMix, CopySettings::withSkewMix)));
        Field<Transform> offset = Form.part(copy, CopySettings::offset, CopySettings::withOffset);
        form.vector("Add position", Unit.PIXELS, Form.part(offset, Transform::position, Transform::withPosition));
        form.number("Add rotation", Unit.DEGREES, Form.part(offset, Transform::angle, Transform::withAngle));
        form.vector("Add scale", Unit.PLAIN, Form.part(offset, Transform::scale, Transform::withScale));
        form.number("Add skew", Unit.DEGREES, Form.part(offset, Transform::skew, Transform::withSkew));
        form.flag("Local", Form.part(copy, CopySettings::local, CopySettings::withLocal))
                .tip("Copies the target's own numbers, not its place in the world");
        form.flag("Relative", Form.part(copy, CopySettings::relative, CopySettings::withRelative))
                .tip("Adds to the bone's pose instead of replacing it");
    }

    private void driver(Form form, Field<DriverSettings> driver) {
        form.names(
                "Clip",
                () -> editor.shown().animator().clipNames(),
                "None",
                Form.part(driver, DriverSettings::clip, DriverSettings::withClip));
        form.choice(
                "Channel",
                () -> CHANNELS,
                channel -> channel.name().replace('/', ' '),
                Form.part(driver, DriverSettings::channel, DriverSettings::withChannel));
        Property channel = driver.get().channel();
        Unit unit = channel.name().startsWith("position")
                ? Unit.PIXELS
                : channel.name().startsWith("scale") ? Unit.PLAIN : Unit.DEGREES;
        form.number("Clip starts at", unit, Form.part(driver, DriverSettings::from, DriverSettings::withFrom));
        form.number("Clip ends at", unit, Form.part(driver, DriverSettings::to, DriverSettings::withTo));
        form.segments("Mode", LayerMode.values(), Form.part(driver, DriverSettings::mode, DriverSettings::withMode));
    }

    private void limits(Form form, NodeId id, Field<IkSettings> ik) {
        key(
                        form,
                        id,
                        "angle_limit",
                        form.number(
                                "Limit all",
                                Unit.DEGREES,
                                SettingRows.atLeast(
                                        0, Form.part(ik, IkSettings::angleLimit, IkSettings::withAngleLimit))))
                .tip("How far a bone with no limit of its own may turn from its rest; 0 is free");
        for (NodeId bone : BoneChains.driven(editor.shown(), id)) {
            Field<Boolean> limited = editor.field(
                    "Set limit",
                    document -> ResolvedModifier.of(document, id).limitOf(bone) != null,
                    (document, on) -> on ? firstLimit(document, id, bone) : ModifierEdits.unlimit(document, id, bone));
            CheckBox box = new CheckBox(editor.shown().node(bone).name());
            box.setMnemonicParsing(false);
            box.setFocusTraversable(false);
            box.setOnAction(event -> editor.attempt(() -> limited.set(box.isSelected())));
            form.custom("Limit", box, () -> box.setSelected(limited.get()))
                    .tip("Drag the ends of its arc in the viewport");
            SettingRows.range(
                            form,
                            "From, to",
                            editor.field(
                                    "Set limit",
                                    document -> {
                                        IkSettings.Limit limit =
                                                Objects.requireNonNull(ResolvedModifier.of(document, id)
                                                        .limitOf(bone));
                                        return new Vec2(limit.min(), limit.max());
                                    },
                                    (document, range) -> ModifierEdits.limit(document, id, bone, range.x(), range.y())))
                    .visibleWhen(limited::get);
        }
    }

    private Document firstLimit(Document document, NodeId id, NodeId bone) {
        Node node = document.node(bone);
        float rest =
                node.bone() == null ? node.transform().angle() : node.bone().restRotation();
        float now = (float) Math.toRadians(
                Math.rint(Math.toDegrees(Trig.wrap(editor.pose().local(bone).angle() - rest))));
        return ModifierEdits.limit(document, id, bone, now - FIRST_LIMIT, now + FIRST_LIMIT);
    }
}
