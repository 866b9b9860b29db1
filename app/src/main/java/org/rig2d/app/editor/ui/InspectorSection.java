package org.rig2d.app.editor.ui;

import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.rig2d.core.NodeId;
import org.rig2d.core.doc.Node;

/**
 * A part of the inspector, for the node that was selected last. Lower orders stand higher: the node is 0, its transform
 * 10, bone 20 and polygon 30.
 */
public record InspectorSection(String title, int order, Predicate<Node> applies, BiConsumer<Form, NodeId> build) {}
