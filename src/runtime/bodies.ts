import { remembered } from "../base/remembered.ts";
import { type Stance, stanceKey } from "../export/stances.ts";
import { type Box, movedBy, unionOf } from "../pixels/geometry.ts";
import type { Recipe } from "../recipe/model.ts";
import { requestOf } from "../skin/rig-request.ts";
import { withFaces } from "../template/faces.ts";
import type { Animation, Mount, Template } from "../template/model.ts";
import { unpackTemplate } from "../template/pack.ts";
import { reframedTemplate } from "../template/reframe.ts";
import { seatedOn } from "../template/seat.ts";
import { inMirror, mapOver, withUnchanged } from "./frame-changes.ts";
import { fault } from "./kit.ts";
import type { PackFile } from "./pack-file.ts";
import type { PackedCharacter, PackedStance } from "./pack-json.ts";

/** Puts together the templates that a rig would compose, from a pack's variants. Each is unpacked when first drawn. */
export class PackedBodies {
  private readonly file: PackFile;
  private readonly unpacked = new Map<number, Template>();
  private readonly strips = new Map<string, Animation["strips"]>();
  private readonly templates = new Map<string, Template>();

  constructor(file: PackFile) {
    this.file = file;
  }

  /** @throws InputError if nothing in the wardrobe, worn where it belongs, brings about the recipe's stance. */
  templateOf({ name, template, stances, mount }: PackedCharacter, recipe: Recipe): Template {
    const { templates, variants = [] } = this.file;
    if (!stances) return templates[template];
    const { stance, hands, handsIn } = requestOf(recipe);
    const stanceWith = (held: Stance["hands"]): PackedStance => {
      const found = stances[stanceKey({ stance, hands: held })];
      if (found) return found;
      const message = "an item with a stance is in another slot than its own, and the pack has no such poses";
      throw fault({ name }, message);
    };
    const usual = stanceWith(hands);
    const numbers = usual.variants.flatMap((number) => {
      const own = variants[number].animation.name;
      if (!handsIn || !Object.hasOwn(handsIn, own)) return number;
      return stanceWith(handsIn[own]).variants.filter((other) => variants[other].animation.name === own);
    });
    const cell = numbers.map((number) => variants[number].cell).reduce(unionOf, usual.cell);
    return remembered(this.templates, JSON.stringify([numbers, cell, mount]), () => {
      const body = this.assemble(templates[template], numbers, cell);
      return mount === undefined ? body : seatedOn(templates[mount] as Mount, body);
    });
  }

  private assemble(atEase: Template, numbers: readonly number[], cell: Box): Template {
    const { variants = [] } = this.file;
    const stripsOf = (number: number): Animation["strips"] =>
      remembered(this.strips, JSON.stringify([number, cell]), () => {
        const stored = this.unpack(number);
        const isSame = stored.width === cell.width && stored.height === cell.height;
        const placed = isSame ? stored : reframedTemplate(stored, movedBy(cell, stored.pivot));
        return withFaces({ ...placed, faces: atEase.faces }).animations[0].strips;
      });
    return {
      ...atEase,
      width: cell.width,
      height: cell.height,
      pivot: { x: 0 - cell.x, y: 0 - cell.y },
      faces: undefined,
      atEase: numbers.some((number) => variants[number].isAtEase) ? undefined : atEase,
      animations: numbers.map((number) => ({
        ...variants[number].animation,
        get strips() {
          return stripsOf(number);
        },
      })),
    };
  }

  private unpack(number: number): Template {
    return remembered(this.unpacked, number, () => {
      const { variants = [], variantFrames } = this.file;
      const { like, isMirrored } = variants[number];
      const stored = unpackTemplate(variantFrames[number]) as Template;
      if (like === undefined) return stored;
      const [[changes], [other]] = [stored.animations, this.unpack(like).animations];
      return {
        ...stored,
        animations: [mapOver(changes, isMirrored ? inMirror(other, stored.plan) : other, withUnchanged)],
      };
    });
  }
}
