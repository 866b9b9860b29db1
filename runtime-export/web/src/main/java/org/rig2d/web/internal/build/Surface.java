package org.rig2d.web.internal.build;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;

/**
 * What JavaScript sees of the Java API: each public class of a game's packages, with every method whose arguments and
 * result can cross. So a method that the runtime gains is in the browser too.
 */
final class Surface {
    private static final List<String> PACKAGES = List.of("org.rig2d.runtime", "org.rig2d.core.play", "org.rig2d.ik");

    /** For the hand-written JavaScript alone. */
    private static final List<String> PRIVATE =
            List.of("org.rig2d.web.internal.Fetched", "org.rig2d.web.internal.WebPainter");

    /** A page only hands these on. */
    private static final List<String> OPAQUE = List.of("org.rig2d.core.Textures");

    /** These need threads, a class path, OpenGL's names or files that change, or are for tools. */
    private static final Set<String> LEFT_OUT = Set.of(
            "Retargeting",
            "Crowd.setThreads",
            "Picture.ofTexture",
            "RigAsset.loadResource",
            "RigAsset.refreshed",
            "RigAsset.newest",
            "RigAsset.faults");

    final Elements elements;
    final Crossings crossings;
    final Map<TypeElement, List<BoundMethod>> classes = new LinkedHashMap<>();

    Surface(Elements elements) {
        this.elements = elements;
        List<TypeElement> types = new ArrayList<>();
        for (String name : PACKAGES) {
            ElementFilter.typesIn(elements.getPackageElement(name).getEnclosedElements()).stream()
                    .filter(type -> isOffered(type, "") && !Crossings.isImplementedByGames(type))
                    .filter(type -> type.getKind() == ElementKind.CLASS || type.getKind() == ElementKind.INTERFACE)
                    .sorted((a, b) -> a.toString().compareTo(b.toString()))
                    .forEach(types::add);
        }
        PRIVATE.forEach(name -> types.add(elements.getTypeElement(name)));
        OPAQUE.forEach(name -> types.add(elements.getTypeElement(name)));
        crossings = new Crossings(elements, types);
        for (TypeElement type : types) {
            classes.put(type, OPAQUE.contains(type.toString()) ? List.of() : membersOf(type));
        }
    }

    static boolean isPrivate(Element type) {
        return type.toString().contains(".internal.");
    }

    private static boolean isOffered(Element element, String owner) {
        return element.getModifiers().contains(Modifier.PUBLIC) && !LEFT_OUT.contains(owner + element.getSimpleName());
    }

    private List<BoundMethod> membersOf(TypeElement type) {
        List<BoundMethod> members = new ArrayList<>();
        for (Element each : type.getEnclosedElements()) {
            if (each instanceof ExecutableElement method && isOffered(method, type.getSimpleName() + ".")) {
                BoundMethod member = crossings.calledByScript(method);
                if (member != null) {
                    members.add(member);
                }
            }
        }
        return members;
    }
}
