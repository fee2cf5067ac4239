/** An item's icon is this many pixels a side. */
export const ICON_SIDE = 32;

/** The side of the square that its outline leaves. */
export const ICON_ROOM = ICON_SIDE - 2;
