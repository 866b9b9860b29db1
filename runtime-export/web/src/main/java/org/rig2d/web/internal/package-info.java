/** What the runtime needs beside itself in a browser. All of it is compiled to Wasm, and none of it runs on a JVM. */
@NullMarked
package org.rig2d.web.internal;

import org.jspecify.annotations.NullMarked;
