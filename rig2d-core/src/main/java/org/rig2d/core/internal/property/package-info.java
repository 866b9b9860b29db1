/** The properties that tracks key. It may use the document. */
package org.rig2d.core.internal.property;
