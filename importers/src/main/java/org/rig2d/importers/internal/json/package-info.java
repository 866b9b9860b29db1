/** JSON whose every value knows its place in the file. */
package org.rig2d.importers.internal.json;
