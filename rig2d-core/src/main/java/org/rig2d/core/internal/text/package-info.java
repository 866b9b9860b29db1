/** Text for messages and files: names, spelling and colours. It may use only the package core. */
package org.rig2d.core.internal.text;
