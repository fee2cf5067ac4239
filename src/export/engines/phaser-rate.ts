/**
 * The frame rate of a Phaser animation whose frames have durations of their own. Phaser 3.60 and 3.70 add one frame
 * at this rate to each duration, and later versions do not, so it is too high to matter.
 */
export const UNFELT_FRAME_RATE = 1_000_000;
