package org.rig2d.app.editor.physics;

import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import org.rig2d.app.editor.model.Editor;
import org.rig2d.app.editor.model.Field;
import org.rig2d.app.editor.ui.ComponentRows;
import org.rig2d.app.editor.ui.Form;
import org.rig2d.app.editor.ui.InspectorSection;
import org.rig2d.app.editor.ui.Row;
import org.rig2d.app.editor.ui.SettingRows;
import org.rig2d.app.editor.ui.SharedField;
import org.rig2d.app.editor.ui.Unit;
import org.rig2d.app.editor.ui.Workbench;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.Vec2;
import org.rig2d.core.anim.Property;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.IkSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.doc.SpringMotion;
import org.rig2d.core.edit.ModifierEdits;
import org.rig2d.core.internal.math.Trig;
import org.rig2d.core.internal.property.ComponentSetting;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.property.ModifierTypes;
import org.rig2d.core.internal.property.TrackProperties;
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
        ModifierType type = ModifierType.of(all.get());
        form.dependsOn(() -> List.of(
                all.get().kind(),
                BoneChains.driven(editor.shown(), id),
                PathRows.layoutOf(all.get()),
                all.get().driver().channel()));
        SettingRows.faults(form, id);
        form.choice(
                "Kind",
                () -> ModifierTypes.ALL.stream().map(ModifierType::kind).toList(),
                kind -> ModifierTypes.of(kind).title(),
                Form.part(all, Modifier::kind, Modifier::withKind));
        row(form, id, ModifierTypes.setting("enabled"));
        row(form, id, ModifierTypes.setting("mix"));
        references(form, id, all);
        if (SpringCommands.serves(type)) {
            springRows(form, id, all);
        } else {
            type.settings().forEach(setting -> row(form, id, setting));
        }
        if (type.turnsBones()) {
            row(form, id, ModifierTypes.setting("angle_limit"));
            limits(form, id);
        }
        row(form, id, ModifierTypes.setting("order"));
        if (type.followsPath()) {
            PathRows.bones(form, id, all);
        }
        form.buttons("", editor.isAnimating() ? "bake.selected" : "modifier.try", "modifier.remove");
    }

    /** A spring has many settings, so those that would do nothing are hidden. */
    private void springRows(Form form, NodeId id, Field<Modifier> all) {
        Supplier<SpringMotion> motion = () -> all.get().spring().motion();
        form.buttons("Preset", SpringCommands.PRESETS);
        for (ComponentSetting<Modifier, ?> setting : ModifierType.of(all.get()).settings()) {
            switch (setting.key()) {
                case "gravity" ->
                    row(form, id, setting).visibleWhen(() -> all.get().spring().useGravity());
                case "position_limit" ->
                    row(form, id, setting)
                            .visibleWhen(() -> !motion.get().positionShare().equals(Vec2.ZERO));
                case "scale_limit" ->
                    row(form, id, setting).visibleWhen(() -> motion.get().scaleShare() > 0);
                case "thickness" -> {
                    row(form, id, setting)
                            .visibleWhen(() -> !motion.get().bumpers().isEmpty());
                    form.buttons(" ", "spring.fit");
                }
                case "reset" -> form.buttons(" ", "spring.reset").visibleWhen(editor::isAnimating);
                default -> row(form, id, setting);
            }
        }
    }

    private Row row(Form form, NodeId id, ComponentSetting<Modifier, ?> setting) {
        Row row = control(form, ofAllSelected(id), setting);
        if (setting.keyable()) {
            SettingRows.keyable(form, row, id, setting.property());
        }
        return setting.tip().isEmpty() ? row : row.tip(setting.tip());
    }

    /** Shows one modifier, and changes every selected one of its kind. */
    private Field<Modifier> ofAllSelected(NodeId id) {
        return new SharedField<>(
                editor,
                "Set modifier",
                id,
                document -> ComponentRows.selected(editor, id).stream()
                        .filter(peer -> document.node(peer).modifier() != null
                                && modifier(document, peer).kind()
                                        == modifier(document, id).kind())
                        .toList(),
                ModifierSection::modifier,
                (document, each, change) ->
                        document.update(each, node -> node.withModifier(change.apply(modifier(document, each)))));
    }

    private static Modifier modifier(Document document, NodeId id) {
        return Objects.requireNonNull(document.node(id).modifier());
    }

    private Row control(Form form, Field<Modifier> all, ComponentSetting<Modifier, ?> setting) {
        String title = setting.title();
        Object usual = setting.usual();
        Unit unit = Unit.of(
                setting.mirroring() == ComponentSetting.Mirroring.AS_CHANNEL
                        ? TrackProperties.typeOf(all.get().driver().channel()).measure()
                        : PathRows.measureOf(setting, all.get()));
        if (usual instanceof Enum<?> choice && choice.getDeclaringClass().getEnumConstants().length <= 2) {
            return segments(form, all, setting, choice.getDeclaringClass());
        } else if (usual instanceof Property) {
            return form.choice(
                    title,
                    () -> Stream.concat(
                                    CHANNELS.stream(),
                                    editor.shown().parameters().stream().map(Parameter::property))
                            .toList(),
                    channel -> channel.parameterName().isEmpty()
                            ? channel.name().replace('/', ' ')
                            : "parameter " + channel.parameterName(),
                    field(all, setting.as(Property.class)));
        }
        return usual instanceof String
                ? form.names(
                        title,
                        () -> editor.shown().animator().clipNames(),
                        "None",
                        field(all, setting.as(String.class)))
                : SettingRows.control(form, setting, unit, field(all, setting.as(Object.class)));
    }

    private static <E extends Enum<E>> Row segments(
            Form form, Field<Modifier> all, ComponentSetting<Modifier, ?> setting, Class<E> type) {
        return form.segments(setting.title(), type.getEnumConstants(), field(all, setting.as(type)));
    }

    private static <V> Field<V> field(Field<Modifier> all, ComponentSetting<Modifier, V> setting) {
        return Form.part(all, setting.read(), setting.write());
    }

    private void references(Form form, NodeId id, Field<Modifier> all) {
        ModifierType type = ModifierType.of(all.get());
        boolean chained = type.hasChain() && !BoneChains.isList(all.get());
        BiFunction<Modifier, Ref, Modifier> rooted = (modifier, bone) ->
                modifier.withBone(bone).withEnd(isBelow(id, modifier.end(), bone) ? modifier.end() : Ref.EMPTY);
        Predicate<Node> offered = node -> node.isBone() || (!chained && node.body() == null);
        SettingRows.node(
                form, chained ? "First bone" : "Bone", "This node", offered, Form.part(all, Modifier::bone, rooted));
        if (chained) {
            SettingRows.node(
                    form,
                    "Last bone",
                    type.isLimb() ? "First children" : "By count",
                    node -> node.isBone()
                            && isBelow(id, Ref.to(node.id()), all.get().bone()),
                    Form.part(all, Modifier::end, Modifier::withEnd));
        }
        if (chained && !type.isLimb()) {
            row(form, id, ModifierTypes.setting("chain_count"))
                    .visibleWhen(() -> all.get().end().isEmpty());
        }
        if (type.followsPath()) {
            PathRows.path(form, all);
        } else if (type.hasTarget()) {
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

    private void limits(Form form, NodeId id) {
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
            SettingRows.range(form, "From, to", range(id, bone)).visibleWhen(limited::get);
        }
    }

    private Field<Vec2> range(NodeId id, NodeId bone) {
        Function<Document, Vec2> read = document -> {
            IkSettings.Limit limit =
                    Objects.requireNonNull(ResolvedModifier.of(document, id).limitOf(bone));
            return new Vec2(limit.min(), limit.max());
        };
        return editor.field(
                "Set limit", read, (document, to) -> ModifierEdits.limit(document, id, bone, to.x(), to.y()));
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
