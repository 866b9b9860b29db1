/** Writes rigs for the command line and the editor alike, sparing the files that they were made from. */
package org.rig2d.app.storage;
