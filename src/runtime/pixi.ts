import { remembered } from "../base/remembered.ts";
import { unknownName } from "../base/suggest.ts";
import type { SheetFrame } from "../export/sheet-json.ts";
import type { Point } from "../pixels/geometry.ts";
import { SteadyCell } from "./cell.ts";
import { fault } from "./kit.ts";
import { type Sheet, stripsOf } from "./sheet.ts";

interface PixiSource {
  update(): void;
  destroy(): void;
}

interface PixiRectangle {
  set(x: number, y: number, width: number, height: number): unknown;
}

interface PixiTexture {
  readonly frame: PixiRectangle;
  readonly trim: PixiRectangle;
  update(): void;
  destroy(): void;
}

/** Three classes of PixiJS 8. The game hands them over, so that PixiJS need not be imported. */
export interface PixiClasses<Texture> {
  readonly CanvasSource: new (options: { resource: HTMLCanvasElement; scaleMode: "nearest" }) => PixiSource;
  readonly Rectangle: new (x?: number, y?: number, width?: number, height?: number) => PixiRectangle;
  readonly Texture: new (options: object) => Texture;
}

/** Options for an `AnimatedSprite`. */
export interface PixiAnimation<Texture> {
  readonly textures: { texture: Texture; time: number }[];
  readonly loop: boolean;
  readonly anchor: Point;
}

/**
 * A sheet as PixiJS textures. None enters PixiJS's cache, so characters' names cannot collide.
 * @example new AnimatedSprite(new PixiSheet(PIXI, figure.sheet()).animation("walk/side")).play();
 */
export class PixiSheet<Texture extends PixiTexture> {
  private readonly classes: PixiClasses<Texture>;
  private readonly canvas = document.createElement("canvas");
  private readonly source: PixiSource;
  private readonly cell: SteadyCell;
  private readonly textures = new Map<string, Texture>();
  private readonly animations = new Map<string, PixiAnimation<Texture>>();
  private readonly name: string;

  constructor(classes: PixiClasses<Texture>, sheet: Sheet) {
    this.classes = classes;
    this.source = new classes.CanvasSource({ resource: this.canvas, scaleMode: "nearest" });
    this.cell = new SteadyCell(sheet.json);
    this.name = sheet.json.name;
    this.replace(sheet);
  }

  /** @param name as in `walk/side`. */
  animation(name: string): PixiAnimation<Texture> {
    const animation = this.animations.get(name);
    if (animation) return animation;
    throw fault({ name: this.name }, unknownName("animation", name, this.animations.keys()));
  }

  /** Puts another sheet under the sprites that show this one, and they play on. */
  replace(sheet: Sheet): void {
    sheet.drawOn(this.canvas);
    this.source.update();
    const strips = stripsOf(sheet.json);
    // A sprite may still hold a frame that this sheet lacks, which then shows the first.
    for (const name of this.textures.keys()) this.place(name, strips[0].frames[0], sheet);
    this.animations.clear();
    for (const { name, loop, frames } of strips) {
      const textures = frames.map((frame) => ({
        texture: this.place(frame.name, frame, sheet),
        time: frame.ms,
      }));
      this.animations.set(name, { textures, loop, anchor: this.cell.anchor });
    }
  }

  /** Frees the textures, once no sprite shows them. */
  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy();
    this.source.destroy();
  }

  private place(name: string, frame: SheetFrame, { json }: Sheet): Texture {
    const texture = remembered(this.textures, name, () => this.createTexture());
    const { region, offset } = this.cell.place(json, frame);
    texture.frame.set(region.x, region.y, region.width, region.height);
    texture.trim.set(offset.x, offset.y, region.width, region.height);
    texture.update();
    return texture;
  }

  private createTexture(): Texture {
    const { classes, source, cell } = this;
    return new classes.Texture({
      source,
      frame: new classes.Rectangle(),
      trim: new classes.Rectangle(),
      orig: new classes.Rectangle(0, 0, cell.width, cell.height),
      defaultAnchor: cell.anchor,
      // Sprites follow changes only to a dynamic texture.
      dynamic: true,
    });
  }
}
