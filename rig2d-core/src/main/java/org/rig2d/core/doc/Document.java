package org.rig2d.core.doc;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import lombok.With;
import org.jspecify.annotations.Nullable;
import org.rig2d.core.Extras;
import org.rig2d.core.NodeId;
import org.rig2d.core.Ref;
import org.rig2d.core.RigException;
import org.rig2d.core.anim.Clip;
import org.rig2d.core.internal.check.Checks;
import org.rig2d.core.internal.check.Limits;
import org.rig2d.core.internal.text.Spelling;

/** A whole rig, as an immutable value. Every change gives a new document that shares what was left alone. */
public final class Document {
    private final List<Node> nodes;
    private final Tree tree;
    private final Header header;

    @With
    private record Header(
            List<Outfit> outfits, List<String> worn, List<Parameter> parameters, Extras editor, Extras extras) {}

    private Document(List<Node> nodes, Tree tree, Header header) {
        this.nodes = nodes;
        this.tree = tree;
        this.header = header;
    }

    /** From nodes in any order; siblings keep theirs. */
    public static Document of(List<Node> nodes) {
        List<Node> sorted = Tree.preOrder(nodes);
        return new Document(
                sorted, new Tree(sorted), new Header(List.of(), List.of(), List.of(), Extras.EMPTY, Extras.EMPTY));
    }

    /** A root with nothing in it. */
    public static Document empty(String rootName) {
        return of(List.of(Node.of(newId(rootName, id -> false), rootName, null)));
    }

    /** An id made from a name, which {@code taken} does not hold. */
    public static NodeId newId(String name, Predicate<NodeId> taken) {
        String stem =
                name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
        String base = "n_" + (stem.isEmpty() ? "node" : stem);
        NodeId id = new NodeId(base);
        for (int n = 2; taken.test(id); n++) {
            id = new NodeId(base + "_" + n);
        }
        return id;
    }

    /** An id, made from a name, that no node here has. */
    public NodeId newId(String name) {
        return newId(name, this::contains);
    }

    /** Every node, depth first, parents before children. A node's place here is its index in the compiled rig too. */
    public List<Node> nodes() {
        return nodes;
    }

    /** The node that all others are below. */
    public Node root() {
        return nodes.get(0);
    }

    /** Whether it has a node of that id. */
    public boolean contains(NodeId id) {
        return tree.indexOf(id) >= 0;
    }

    /** The node's place in {@link #nodes}, or -1. */
    public int indexOf(NodeId id) {
        return tree.indexOf(id);
    }

    /** The node of that id, or null. */
    public @Nullable Node find(@Nullable NodeId id) {
        int at = tree.indexOf(id);
        return at < 0 ? null : nodes.get(at);
    }

    /** The node of that id, which must exist. */
    public Node node(NodeId id) {
        return nodes.get(existing(id));
    }

    /** Null for the root. */
    public @Nullable Node parent(NodeId id) {
        return find(node(id).parent());
    }

    /** The nodes directly below one, in order. */
    public List<Node> children(NodeId id) {
        int at = existing(id);
        List<Node> children = new ArrayList<>();
        for (int child = at + 1; child < tree.ends[at]; child = tree.ends[child]) {
            children.add(nodes.get(child));
        }
        return children;
    }

    /** The node and everything below it. */
    public List<Node> subtree(NodeId id) {
        int at = existing(id);
        return nodes.subList(at, tree.ends[at]);
    }

    /** Whether {@code id} is {@code top} or below it. */
    public boolean isWithin(NodeId id, NodeId top) {
        int at = existing(id);
        int first = existing(top);
        return at >= first && at < tree.ends[first];
    }

    /** The bones at and below a node. */
    public List<Node> bones(NodeId top) {
        return subtree(top).stream().filter(Node::isBone).toList();
    }

    /** The nodes that have a polygon, in tree order. */
    public List<Node> polygons() {
        return nodes.stream().filter(node -> node.polygon() != null).toList();
    }

    /** The node whose clips the editor and the commands use: the first with an animator, or else the root. */
    public Node animatorNode() {
        return nodes.stream()
                .filter(node -> node.animator() != null)
                .findFirst()
                .orElse(root());
    }

    /** The animator of {@link #animatorNode}; an empty one if the rig has none. */
    public Animator animator() {
        return Objects.requireNonNullElse(animatorNode().animator(), Animator.EMPTY);
    }

    /** A copy with {@code animator} replaced. */
    public Document withAnimator(Animator animator) {
        return with(animatorNode().withAnimator(animator));
    }

    /** The names from the root's down to the node's, joined by {@code /}. */
    public String path(NodeId id) {
        Deque<String> names = new ArrayDeque<>();
        for (int at = existing(id); at >= 0; at = tree.parents[at]) {
            names.push(nodes.get(at).name());
        }
        return String.join("/", names);
    }

    /** The path of names that leads from one node to another; empty for the same node. */
    public String pathBetween(NodeId from, NodeId to) {
        Deque<String> parts = new ArrayDeque<>();
        int common = existing(from);
        int ups = 0;
        for (; !isWithin(to, nodes.get(common).id()); ups++) {
            common = tree.parents[common];
        }
        for (int at = existing(to); at != common; at = tree.parents[at]) {
            parts.push(nodes.get(at).name());
        }
        for (int up = 0; up < ups; up++) {
            parts.push("..");
        }
        return String.join("/", parts);
    }

    /**
     * The node that a reference leads to, or null. In a path, {@code ..} is the parent, a leading {@code /} starts
     * above the root, and {@code #id} names an id; the first sibling of a name wins.
     */
    public @Nullable Node resolve(NodeId from, Ref ref) {
        if (ref.id() != null) {
            return find(ref.id());
        }
        if (ref.path().startsWith("#") && contains(new NodeId(ref.path().substring(1)))) {
            return node(new NodeId(ref.path().substring(1)));
        }
        int at = ref.path().startsWith("/") ? -1 : existing(from);
        for (String part : ref.path().split("/", -1)) {
            if (part.isEmpty() || part.equals(".")) {
                continue;
            }
            boolean up = part.equals("..");
            if (up && at < 0) {
                return null;
            }
            at = up ? tree.parents[at] : childNamed(at, part);
            if (!up && at < 0) {
                return null;
            }
        }
        return at < 0 ? null : nodes.get(at);
    }

    /**
     * The node that a person means by a name or a path: a full path, a path from the animator's node, or the first node
     * of that name, a bone before any other. An error lists the nearest names.
     */
    public Node named(String nameOrPath) {
        Node found = resolve(root().id(), Ref.path("/" + nameOrPath));
        if (found == null) {
            found = resolve(animatorNode().id(), Ref.path(nameOrPath));
        }
        if (found == null || !(found.isBone() || nameOrPath.contains("/"))) {
            Node bone = nodes.stream()
                    .filter(node -> node.isBone() && node.name().equals(nameOrPath))
                    .findFirst()
                    .orElse(null);
            found = bone == null ? found : bone;
        }
        if (found != null) {
            return found;
        }
        boolean isPath = nameOrPath.contains("/");
        return nodes.stream()
                .filter(node -> node.name().equals(nameOrPath))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown(
                        "bone or node",
                        nameOrPath,
                        nodes.stream()
                                .map(node -> isPath ? path(node.id()) : node.name())
                                .toList()));
    }

    /** With the node put in place of the one of its id, or else added as its parent's last child. */
    public Document with(Node node) {
        int at = indexOf(node.id());
        List<Node> changed = new ArrayList<>(nodes);
        if (at >= 0 && Objects.equals(nodes.get(at).parent(), node.parent())) {
            changed.set(at, node);
            return new Document(List.copyOf(changed), tree, header);
        }
        if (at >= 0) {
            changed.remove(at);
        }
        changed.add(node);
        return withNodes(changed);
    }

    /** A copy with one node changed. */
    public Document update(NodeId id, UnaryOperator<Node> change) {
        return with(change.apply(node(id)));
    }

    /** With every node changed. Return a node itself to leave it alone. */
    public Document mapNodes(UnaryOperator<Node> change) {
        return withNodes(nodes.stream().map(change).toList());
    }

    /** With every clip of every animator changed. Return a clip itself to leave it alone. */
    public Document mapClips(UnaryOperator<Clip> change) {
        return mapNodes(node -> {
            Animator animator = node.animator();
            if (animator == null) {
                return node;
            }
            List<Clip> clips = animator.clips().stream().map(change).toList();
            return clips.equals(animator.clips()) ? node : node.withAnimator(animator.withClips(clips));
        });
    }

    /** With other nodes, in any order; siblings keep theirs. References are left as they are. */
    public Document withNodes(List<Node> changed) {
        boolean sameShape = changed.size() == nodes.size();
        for (int i = 0; sameShape && i < nodes.size(); i++) {
            sameShape = changed.get(i).id().equals(nodes.get(i).id())
                    && Objects.equals(changed.get(i).parent(), nodes.get(i).parent());
        }
        List<Node> sorted = sameShape ? List.copyOf(changed) : Tree.preOrder(changed);
        return new Document(sorted, sameShape ? tree : new Tree(sorted), header);
    }

    /** All its outfits, worn or not. */
    public List<Outfit> outfits() {
        return header.outfits;
    }

    /** A copy with {@code outfits} replaced. */
    public Document withOutfits(List<Outfit> outfits) {
        return new Document(nodes, tree, header.withOutfits(List.copyOf(outfits)));
    }

    /** The names of the outfits that a new instance wears. */
    public List<String> worn() {
        return header.worn;
    }

    /** A copy with {@code worn} replaced. */
    public Document withWorn(List<String> worn) {
        return new Document(nodes, tree, header.withWorn(List.copyOf(worn)));
    }

    /** The numbers of the whole rig. */
    public List<Parameter> parameters() {
        return header.parameters;
    }

    /** A copy with {@code parameters} replaced. What names them is left as it is. */
    public Document withParameters(List<Parameter> parameters) {
        Checks.that(parameters.size() <= Limits.PARAMETERS, "there are more than " + Limits.PARAMETERS + " parameters");
        Set<String> names = new HashSet<>();
        for (Parameter parameter : parameters) {
            if (!names.add(parameter.name())) {
                throw new RigException("two parameters are named '%s'; rename one".formatted(parameter.name()));
            }
        }
        return new Document(nodes, tree, header.withParameters(List.copyOf(parameters)));
    }

    /** The parameter of that name, or null. */
    public @Nullable Parameter findParameter(String name) {
        return header.parameters.stream()
                .filter(parameter -> parameter.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** The parameter of that name; an error lists the nearest names. */
    public Parameter parameter(String name) {
        Parameter parameter = findParameter(name);
        if (parameter == null) {
            throw Spelling.unknown(
                    "parameter",
                    name,
                    header.parameters.stream().map(Parameter::name).toList());
        }
        return parameter;
    }

    /** Notes of the editor's, which exports leave out. */
    public Extras editor() {
        return header.editor;
    }

    /** A copy with {@code editor} replaced. */
    public Document withEditor(Extras editor) {
        return new Document(nodes, tree, header.withEditor(editor));
    }

    /** Unknown top-level keys. */
    public Extras extras() {
        return header.extras;
    }

    /** A copy with {@code extras} replaced. */
    public Document withExtras(Extras extras) {
        return new Document(nodes, tree, header.withExtras(extras));
    }

    private int childNamed(int parent, String name) {
        int end = parent < 0 ? nodes.size() : tree.ends[parent];
        for (int child = parent + 1; child < end; child = tree.ends[child]) {
            if (nodes.get(child).name().equals(name)) {
                return child;
            }
        }
        return -1;
    }

    private int existing(NodeId id) {
        int at = indexOf(id);
        if (at < 0) {
            throw new RigException("no node has the id '%s'".formatted(id));
        }
        return at;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Document document && nodes.equals(document.nodes) && header.equals(document.header);
    }

    @Override
    public int hashCode() {
        return 31 * nodes.hashCode() + header.hashCode();
    }

    @Override
    public String toString() {
        return "Document" + nodes + header;
    }
}
