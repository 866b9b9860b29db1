/** The {@code RigFiles} that the tools load rigs from. A game uses none of them. */
package org.rig2d.runtime.internal.sources;
