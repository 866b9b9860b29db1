/** Builds the web player: it writes the bindings from the Java API's own source, and runs TeaVM. */
@NullMarked
package org.rig2d.web.internal.build;

import org.jspecify.annotations.NullMarked;
