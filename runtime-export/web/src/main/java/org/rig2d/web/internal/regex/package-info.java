/**
 * As much of {@code java.util.regex} as the runtime uses, on the browser's own engine, which saves a tenth of the download.
 * The runtime's patterns must mean the same in both languages.
 */
@NullMarked
package org.rig2d.web.internal.regex;

import org.jspecify.annotations.NullMarked;
