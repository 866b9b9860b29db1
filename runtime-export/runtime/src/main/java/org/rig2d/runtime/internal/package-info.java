/** What the packages below share. Not part of the public API. */
package org.rig2d.runtime.internal;
