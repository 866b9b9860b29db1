/** Arithmetic that gives the same bits on any JVM. It uses nothing. */
package org.rig2d.core.internal.math;
