/** The description of each export format, which the command and the dialog read. May use all of the module; no exporter uses it. */
package org.rig2d.export.internal.format;
