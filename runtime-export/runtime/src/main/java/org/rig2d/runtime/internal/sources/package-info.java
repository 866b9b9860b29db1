/** How the tools load, check and save the files of a rig. A game uses none of this. */
package org.rig2d.runtime.internal.sources;
