import { boxOf, type Point, padded, stepBetween } from "../pixels/geometry.ts";
import { cropImage, type Image, opaqueBounds } from "../pixels/image.ts";
import type { Recipe } from "../recipe/model.ts";
import { cellAround, type RigCell } from "../rig/cell.ts";
import { drawAnimation } from "../rig/compose.ts";
import { SOLE_OUTLINE } from "../rig/draw/canvas.ts";
import { facesOf } from "../rig/faces.ts";
import { type LaidOutAnimation, layOutAnimation } from "../rig/lay-out.ts";
import type { PoseFile } from "../rig/pose/model.ts";
import { compileRecipe, type Outfit } from "../skin/compile.ts";
import { Dresser } from "../skin/dresser.ts";
import { withFaces } from "../template/faces.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation, Faces, Template } from "../template/model.ts";
import { reframedTemplate } from "../template/reframe.ts";
import { seatedOn } from "../template/seat.ts";
import { firstFramesOf, standingAnimation } from "../template/steps.ts";
import type { Actor, PoseDraft } from "./draft.ts";

/** A dressed frame with no margin. The point is its top left, from the pivot. */
export interface Picture extends Point {
  readonly image: Image;
  /** How far a mount has taken its rider from where they were posed. */
  readonly carried: Point;
}

export interface PictureStrip {
  readonly facing: Facing;
  readonly pictures: readonly Picture[];
}

/** A cell that has to grow takes this many pixels more, so that it need not at each move of a drag. */
const ROOM_TO_GROW = 8;

/** Draws and dresses an actor's drafts, and nothing else of its template. Paintings are left out. */
export class DraftDresser {
  private readonly actor: Actor;
  private readonly recipe: Recipe;
  /** The figure standing, and off any mount. Gear is measured on it. */
  private standing: Template;
  private readonly mount: Template["mount"];
  private readonly faces?: Faces;
  private outfit?: Outfit;

  /** @param template what the recipe usually dresses, which a rig has composed. */
  constructor(actor: Actor, recipe: Recipe, template: Template) {
    const { mount, rig, request } = template;
    const own = withFaces(mount && rig && request ? rig.ask(request) : template);
    this.actor = actor;
    this.recipe = recipe;
    this.mount = mount;
    this.standing = {
      ...own,
      rig: undefined,
      animations: [firstFramesOf(standingAnimation(own.animations))],
    };
    this.faces = facesOf(actor.body.skeleton, actor.body.stamps);
  }

  /** @param only the one frame that is wanted. Default: all. */
  dress({ playing }: PoseDraft, only?: number): PictureStrip[] {
    const { actor, faces } = this;
    const file = { ...playing.file, turnaround: false };
    const laidOut = layOutAnimation(actor.body, { ...playing, file }, only);
    const cell = this.cellFor(laidOut);
    const setting = { ...actor.body, faces, cell, order: new Uint8Array(cell.width * cell.height) };
    const own = withFaces({ ...this.standing, faces, animations: [drawAnimation(laidOut, setting)] });
    this.outfit ??= compileRecipe(this.recipe, this.seated(this.standing), []);
    const [posed] = own.animations;
    const animation = this.mount ? this.ridden(own, file, only) : posed;
    const { template, materials } = this.outfit;
    const dresser = new Dresser(
      { ...this.outfit, template: { ...template, animations: [animation] } },
      false,
    );
    return animation.strips.map((strip, index) => ({
      facing: laidOut.facings[index],
      pictures: strip.steps.map(({ frame }, position): Picture => {
        const dressed = dresser.dressStep(animation, strip, position, []);
        const pixels = Uint32Array.from(dressed.material, (material) => materials.list[material].color);
        const whole = { width: dressed.width, height: dressed.height, pixels };
        const box = opaqueBounds(whole) ?? boxOf(whole);
        const from = stepBetween(cell.pivot, posed.strips[index].steps[position].frame.head);
        return {
          x: dressed.x + box.x - template.pivot.x,
          y: dressed.y + box.y - template.pivot.y,
          image: cropImage(whole, box),
          carried: stepBetween(from, stepBetween(template.pivot, frame.head)),
        };
      }),
    }));
  }

  private seated(rider: Template): Template {
    return this.mount ? seatedOn(this.mount, { ...rider, atEase: rider.atEase ?? this.standing }) : rider;
  }

  /** A gait has the mount's frames, which are shared out among the rider's. Each is shown on the first of its share. */
  private ridden(rider: Template, { frames }: PoseFile, only?: number): Animation {
    const [own] = rider.animations;
    const seatedFrames = own.strips[0].steps.map((_, at) => {
      const strips = own.strips.map(({ direction, steps }) => ({
        direction,
        steps: frames.map(({ ms, events }) => ({ frame: steps[at].frame, ms, events })),
      }));
      const [seated] = this.seated({ ...rider, animations: [{ ...own, strips }] }).animations;
      return seated.strips.map(
        ({ steps }) => steps[Math.floor(((only ?? at) * steps.length) / frames.length)],
      );
    });
    const strips = own.strips.map((strip, index) => ({
      ...strip,
      steps: seatedFrames.map((steps) => steps[index]),
    }));
    return { ...own, strips };
  }

  /** Rules are compiled for one cell, so they are compiled again when it has to grow. */
  private cellFor({ file, extent, strips }: LaidOutAnimation): RigCell {
    const { width, height, pivot } = this.standing;
    const room = { x: -pivot.x, y: SOLE_OUTLINE - pivot.y, width, height };
    const fits =
      extent.x >= room.x &&
      extent.y >= room.y &&
      extent.x + extent.width <= room.x + width &&
      extent.y + extent.height <= room.y + height;
    if (fits) return { width, height, pivot };
    const needs = [{ place: file.place, extent: padded(extent, ROOM_TO_GROW) }];
    const cell = cellAround(
      needs,
      { cell: [width, height], pivot: [pivot.x, pivot.y] },
      strips.flat().length,
    );
    const corner = stepBetween(cell.pivot, pivot);
    this.standing = reframedTemplate(this.standing, { ...corner, width: cell.width, height: cell.height });
    this.outfit = undefined;
    return cell;
  }
}
