/** Dresses characters while a game runs, and hands sheets to Phaser and PixiJS. It imports neither. */

export { InputError } from "../base/problem.ts";
export type { SheetFrame, SheetJson } from "../export/sheet-json.ts";
export type { Image, IndexedImage } from "../pixels/image.ts";
export type { BodySide, Slot } from "../recipe/slots.ts";
export type { TypedChoice as Choice } from "../template/choice.ts";
export { FACINGS, type Facing, facingToward } from "../template/facing.ts";
export type { DressedSheet } from "./dressed-sheet.ts";
export type { Figure, WardrobeItem, WornItem } from "./figure.ts";
export { loadPack, type Pack } from "./pack.ts";
export { addToPhaser, type PhaserHost } from "./phaser.ts";
export { type PixiAnimation, type PixiClasses, PixiSheet } from "./pixi.ts";
export type { Colors, RampColors } from "./recoloring.ts";
export { loadSheet, nearestFacing, type Sheet, type SheetFiles, travelOf, velocityOf } from "./sheet.ts";
export type { FaceOptions, TakeOffOptions, WearOptions } from "./wearing.ts";
