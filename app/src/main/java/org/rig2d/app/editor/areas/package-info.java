/** Hit boxes: drawing them, sizing them and fitting them to the art. */
package org.rig2d.app.editor.areas;
