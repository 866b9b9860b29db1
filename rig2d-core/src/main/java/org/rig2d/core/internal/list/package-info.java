/** Changed copies of lists. It depends on nothing else of Rig2D. */
package org.rig2d.core.internal.list;
