/** Reads Krita documents. */
package org.rig2d.importers.internal.krita;
