/** Reads the JSON and the atlases of DragonBones 4.5 to 5.6. There y runs down and angles run clockwise. */
package org.rig2d.importers.internal.dragonbones;
