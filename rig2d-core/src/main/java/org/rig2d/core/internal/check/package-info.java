/** The checks and limits that keep invalid values from being built. It may use only the package core. */
package org.rig2d.core.internal.check;
