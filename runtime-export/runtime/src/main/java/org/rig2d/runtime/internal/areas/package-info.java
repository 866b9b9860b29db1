/** What a game asks of hit boxes. */
package org.rig2d.runtime.internal.areas;
