/** Previews another rig on a bone, as a game would attach it. */
package org.rig2d.app.editor.attach;
