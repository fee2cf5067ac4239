/** A portrait is this many pixels a side. */
export const PORTRAIT_SIDE = 64;

/** Where a person's head lies in a portrait, outline included, and its rows above the middle of the eyes. */
export const PORTRAIT_HEAD = { x: 15, y: 10, width: 34, height: 36, eyeLine: 22 } as const;
