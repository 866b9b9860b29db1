/** Questions about a document's tree, which playback, edits and tools share. It may use the document. */
package org.rig2d.core.internal.tree;
