package org.rig2d.core.internal.property;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Ref;
import org.rig2d.core.doc.Node;

/**
 * The description of one component of a node. {@link ComponentTypes} lists them all.
 *
 * @param key the name of its table in a file
 * @param icon the Ikonli name of what marks its node in the editor's tree; empty for none
 * @param blank what an empty table means
 * @param settings in the order of a file
 * @param since the first {@code format_version} that has it
 * @param shaping whether a component makes its node's polygon one of the {@link Shapes}
 */
@With
public record ComponentType<C extends Record>(
        String key,
        String title,
        String icon,
        Class<C> type,
        C blank,
        List<ComponentSetting<C, ?>> settings,
        int since,
        Predicate<C> shaping) {
    /** The node's component of this type, or null. */
    public @Nullable C of(Node node) {
        return node.component(type);
    }

    boolean makesShapeOf(Node node) {
        C component = of(node);
        return component != null && shaping.test(component);
    }

    /** Null removes it. */
    public Node set(Node node, @Nullable C component) {
        return node.withComponent(type, component);
    }

    /** A node that lacks the component is left alone. */
    public Node update(Node node, UnaryOperator<C> change) {
        C component = of(node);
        return component == null ? node : set(node, change.apply(component));
    }

    public ComponentSetting<C, ?> setting(String name) {
        return settings.stream()
                .filter(setting -> setting.key().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The oldest {@code format_version} that can hold the node's component, as it is set. */
    int versionOf(Node node) {
        C component = of(node);
        return component == null
                ? 1
                : settings.stream()
                        .filter(setting -> setting.since() > since
                                && !setting.of(component).equals(setting.usual()))
                        .mapToInt(ComponentSetting::since)
                        .max()
                        .orElse(since);
    }

    /** What messages call it. */
    public String noun() {
        return key.replace("2d", "").replace('_', ' ');
    }

    /** Its settings that refer to one node. */
    public Stream<ComponentSetting<C, Ref>> references() {
        return settings.stream()
                .filter(setting -> setting.usual() instanceof Ref)
                .map(setting -> setting.as(Ref.class));
    }

    /** With each of those changed. */
    public Node mapReferences(Node node, UnaryOperator<Ref> change) {
        return update(node, component -> {
            C changed = component;
            for (ComponentSetting<C, Ref> setting : references().toList()) {
                changed = setting.set(changed, change.apply(setting.of(component)));
            }
            return changed;
        });
    }

    /** The nodes without which the node's component is removed. */
    public Stream<Ref> needs(Node node) {
        C component = of(node);
        return component == null
                ? Stream.empty()
                : references().filter(ComponentSetting::needed).map(setting -> setting.of(component));
    }
}
