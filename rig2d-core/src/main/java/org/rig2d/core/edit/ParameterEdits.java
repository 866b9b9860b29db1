package org.rig2d.core.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.rig2d.core.anim.BlendSpace;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.anim.Comparison;
import org.rig2d.core.anim.Property;
import org.rig2d.core.anim.Track;
import org.rig2d.core.anim.Transition;
import org.rig2d.core.anim.Tween;
import org.rig2d.core.anim.TweenStep;
import org.rig2d.core.doc.Document;
import org.rig2d.core.doc.DriverSettings;
import org.rig2d.core.doc.Modifier;
import org.rig2d.core.doc.Node;
import org.rig2d.core.doc.Parameter;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.list.Lists;
import org.rig2d.core.internal.property.ModifierType;
import org.rig2d.core.internal.text.UniqueNames;

/** Edits to a rig's parameters. The tracks, tweens, drivers, transitions and blend spaces that name one follow it. */
public final class ParameterEdits {
    private ParameterEdits() {}

    /** Adds a parameter. A taken name gets a number. */
    public static ClipEdits.Added add(Document document, Parameter parameter) {
        String name = UniqueNames.free(
                UniqueNames.required("parameter", parameter.name()), taken -> document.findParameter(taken) != null);
        List<Parameter> all = new ArrayList<>(document.parameters());
        all.add(parameter.withName(name));
        return new ClipEdits.Added(document.withParameters(all), name);
    }

    /** Changes one parameter; to change its name, use {@link #rename}. */
    public static Document update(Document document, String name, UnaryOperator<Parameter> change) {
        Parameter after = change.apply(document.parameter(name));
        Checks.that(after.name().equals(name), "a parameter is renamed by itself, so that what names it can follow");
        return replaced(document, name, after);
    }

    private static Document replaced(Document document, String name, Parameter after) {
        return document.withParameters(document.parameters().stream()
                .map(each -> each.name().equals(name) ? after : each)
                .toList());
    }

    /** Renames a parameter. */
    public static Document rename(Document document, String name, String newName) {
        Parameter before = document.parameter(name);
        String to = UniqueNames.required("parameter", newName);
        if (to.equals(name)) {
            return document;
        }
        Checks.that(
                document.findParameter(to) == null,
                "a parameter is named '%s' already; choose another name".formatted(to));
        Property old = before.property();
        Property now = Property.parameter(to);
        Document renamed = replaced(document, name, before.withName(to)).mapClips(clip -> {
            BlendSpace space = clip.blendSpace();
            Clip keyed = clip.mapTracks(track -> track.property().equals(old) ? track.withProperty(now) : track);
            return space == null
                    ? keyed
                    : keyed.withBlendSpace(
                            space.x().equals(name)
                                    ? space.withX(to)
                                    : space.y().equals(name) ? space.withY(to) : space);
        });
        renamed = mapSteps(
                renamed,
                old,
                (tween, step) -> new TweenStep.Change(
                        step.target(),
                        now,
                        step.value(),
                        step.relative(),
                        step.from(),
                        step.duration(),
                        step.ease(),
                        step.parallel(),
                        step.extras()));
        renamed = MachineEdits.mapTransitions(
                renamed,
                way -> way.withComparisons(Lists.map(
                        way.comparisons(), test -> test.parameter().equals(name) ? test.withParameter(to) : test)));
        return mapDrivers(
                renamed,
                old,
                (node, modifier) -> modifier.withDriver(modifier.driver().withChannel(now)));
    }

    /**
     * Removes a parameter with its keys. Its drivers are turned off, and its tween steps become waits. A blend space
     * keeps the points that lie nearest to the parameter's default; with no other parameter, it is deleted.
     */
    public static Document remove(Document document, String name) {
        return remove(document, name, effect -> {});
    }

    /** What else {@link #remove} would change, one sentence for each thing; empty if nothing. */
    public static List<String> removalEffects(Document document, String name) {
        List<String> effects = new ArrayList<>();
        remove(document, name, effects::add);
        return effects;
    }

    private static Document remove(Document document, String name, Consumer<String> effects) {
        Parameter gone = document.parameter(name);
        Document work = document;
        for (Clip clip : document.animator().clips()) {
            if (clip.blendSpace() != null
                    && clip.blendSpace().parameters().equals(List.of(name))
                    && clip.tracks().isEmpty()) {
                effects.accept("Blend space '%s' is deleted; its clips stay.".formatted(clip.name()));
                ClipEdits.deletionEffects(work, clip.name()).forEach(effects);
                work = ClipEdits.delete(work, clip.name());
            }
        }
        work = work.mapClips(clip -> without(document, clip, gone, effects));
        work = MachineEdits.mapTransitions(work, way -> without(way, name, effects));
        work = mapSteps(work, gone.property(), (tween, step) -> {
            effects.accept("A step of tween '%s' becomes a wait.".formatted(tween.name()));
            return new TweenStep.Interval(step.duration(), step.parallel(), step.extras());
        });
        return mapDrivers(work, gone.property(), (node, modifier) -> {
                    effects.accept("Driver '%s' is turned off.".formatted(node.name()));
                    return modifier.withDriver(modifier.driver().withChannel(DriverSettings.DEFAULT.channel()))
                            .withEnabled(modifier.enabled()
                                    && !ModifierType.of(modifier).playsClip());
                })
                .withParameters(document.parameters().stream()
                        .filter(each -> !each.equals(gone))
                        .toList());
    }

    /** A transition that loses a comparison must not be taken more readily for it. */
    private static Transition without(Transition way, String name, Consumer<String> effects) {
        List<Comparison> kept =
                Lists.filter(way.comparisons(), test -> !test.parameter().equals(name));
        if (kept.size() == way.comparisons().size() || way.advance() != Transition.Advance.AUTO) {
            return way.withComparisons(kept);
        }
        effects.accept("The transition from '%s' to '%s' is taken only on travel.".formatted(way.from(), way.to()));
        return way.withComparisons(kept).withAdvance(Transition.Advance.ENABLED);
    }

    private static Clip without(Document document, Clip clip, Parameter gone, Consumer<String> effects) {
        List<Track> tracks = clip.tracks().stream()
                .filter(track -> !track.property().equals(gone.property()))
                .toList();
        if (tracks.size() < clip.tracks().size()) {
            effects.accept("Its keys in clip '%s' are deleted.".formatted(clip.name()));
        }
        BlendSpace space = clip.blendSpace();
        if (space == null || !space.parameters().contains(gone.name())) {
            return clip.withTracks(tracks);
        }
        if (space.y().isEmpty()) {
            effects.accept("Clip '%s' no longer blends others.".formatted(clip.name()));
            return clip.withTracks(tracks).withBlendSpace(null);
        }
        boolean first = space.x().equals(gone.name());
        String other = first ? space.y() : space.x();
        Parameter left = document.findParameter(other);
        // Each point as (the other parameter, this one).
        List<BlendSpace.Point> points = space.points().stream()
                .map(point -> first ? new BlendSpace.Point(point.clip(), point.y(), point.x()) : point)
                .toList();
        Map<Float, BlendSpace.Point> kept = new TreeMap<>();
        boolean cross = left != null
                && points.stream()
                        .allMatch(point -> (point.x() == left.defaultValue()) != (point.y() == gone.defaultValue()));
        if (left != null && cross) {
            // A cross with no middle rests there.
            kept.put(left.defaultValue() + 0f, new BlendSpace.Point("", left.defaultValue(), 0));
        }
        points.stream()
                .sorted(Comparator.comparingDouble(point -> Math.abs(point.y() - gone.defaultValue())))
                .forEach(point -> kept.putIfAbsent(point.x() + 0f, point.withY(0)));
        effects.accept("Blend space '%s' keeps only '%s'.".formatted(clip.name(), other));
        return clip.withTracks(tracks)
                .withBlendSpace(new BlendSpace(other, "", List.copyOf(kept.values()), space.sync(), space.extras()));
    }

    private static Document mapSteps(
            Document document, Property property, BiFunction<Tween, TweenStep.Change, TweenStep> change) {
        return Animators.map(
                document,
                animator -> animator.withTweens(animator.tweens().stream()
                        .map(tween -> tween.withSteps(tween.steps().stream()
                                .map(step -> step instanceof TweenStep.Change keyed
                                                && keyed.property().equals(property)
                                        ? change.apply(tween, keyed)
                                        : step)
                                .toList()))
                        .toList()));
    }

    private static Document mapDrivers(
            Document document, Property channel, BiFunction<Node, Modifier, Modifier> change) {
        return document.mapNodes(node ->
                node.modifier() != null && node.modifier().driver().channel().equals(channel)
                        ? node.withModifier(change.apply(node, node.modifier()))
                        : node);
    }
}
