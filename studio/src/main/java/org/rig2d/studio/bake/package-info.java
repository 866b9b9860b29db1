/** Turns what modifiers and ragdolls do into keys. Depends on the runtime, which plays the rig for it. */
package org.rig2d.studio.bake;
