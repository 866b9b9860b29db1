/** What an animator works over: pictures, sequences, video, a second rig, and the ground. No export holds any of it. */
package org.rig2d.app.editor.reference;
