/** Methods of Java 17 that Android's API 26 or the web lacks. No source calls them: {@code config/Backport.java} does that. */
@NullMarked
package org.rig2d.core.internal.backport;

import org.jspecify.annotations.NullMarked;
