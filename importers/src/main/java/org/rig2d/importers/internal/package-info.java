/** What every reader shares: limits, guarded input, names. Not part of the public API. */
package org.rig2d.importers.internal;
