package org.rig2d.studio.internal.figure;

import java.util.List;
import java.util.Map;
import org.rig2d.core.NodeId;
import org.rig2d.studio.internal.shape.SkeletonPlan;

/**
 * A skeleton, and which of its bones move which polygon.
 *
 * @param bones by polygon; an empty list stands for whichever bones lie in it
 */
record FigureBinding(SkeletonPlan plan, Map<NodeId, List<String>> bones) {}
