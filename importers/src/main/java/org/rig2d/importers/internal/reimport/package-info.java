/** Changes the art of a rig that exists: reads a source again, adds art, takes the paper off a picture. */
package org.rig2d.importers.internal.reimport;
