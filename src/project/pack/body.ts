import { groupBy, mapValues } from "../../base/lists.ts";
import { remembered } from "../../base/remembered.ts";
import { isSame } from "../../base/toml.ts";
import { cellOf } from "../../export/cell.ts";
import { stancesOf } from "../../export/stances.ts";
import { type Box, movedBy, ORIGIN, unionOf } from "../../pixels/geometry.ts";
import type { Item, Recipe } from "../../recipe/model.ts";
import { BODY_SIDES, HELD } from "../../recipe/slots.ts";
import { cellAround } from "../../rig/cell.ts";
import { Composer } from "../../rig/compose.ts";
import { bodyOf } from "../../rig/lay-out.ts";
import type { Build } from "../../rig/model.ts";
import { inMirror } from "../../runtime/frame-changes.ts";
import type { PackedStance, PackedVariant } from "../../runtime/pack-json.ts";
import type { Animation, Template } from "../../template/model.ts";
import { packTemplate } from "../../template/pack.ts";
import { reframedTemplate } from "../../template/reframe.ts";
import type { RigRequest } from "../../template/request.ts";
import { firstFramesOf, standingAnimation } from "../../template/steps.ts";
import type { RigBuild } from "../loading/rig-templates.ts";
import { asChanges, type Likeness } from "./frame-changes.ts";

/** One animation as some stances play it. */
interface Variant {
  readonly drawn: Pick<Template, "width" | "height" | "pivot" | "animations">;
  /** The least that it needs, from the pivot. */
  readonly cell: Box;
  readonly isAtEase: boolean;
}

/** One build of a rig, in some proportions and under one camera, with all that a pack's characters ask of it. */
export class BodyToShip {
  /** Its first standing frames, with their heads bare. */
  readonly atEase: Template;
  private readonly rig: RigBuild;
  private readonly composer: Composer;
  private readonly build: Build;
  private readonly standingVariant: string;
  private readonly composed = new Map<string, Variant>();
  /** By their numbers in the pack. */
  private readonly shipped = new Map<number, Variant>();
  private readonly numbers = new Map<string, number>();
  private readonly nextNumber: () => number;

  constructor(rig: RigBuild, { name, request = {}, atEase }: Template, nextNumber: () => number) {
    this.rig = rig;
    this.composer = new Composer(rig.rig, name, request);
    this.build = bodyOf(rig.rig, name, request.proportions).build;
    this.nextNumber = nextNumber;
    this.atEase = atEase ?? this.composeAtEase();
    this.standingVariant = rig.variantsOf({})[this.atEase.animations[0].name];
  }

  /**
   * Ships every stance that a wardrobe can bring about.
   * @param isPlayed whether the game has an animation. Of the standing one it has the first frames in any case.
   */
  add(
    request: RigRequest,
    recipe: Recipe,
    wardrobe: readonly Item[],
    isPlayed: (name: string) => boolean,
  ): { stances: Record<string, PackedStance>; played: Animation[] } {
    const played = new Set<Animation>();
    const entries = [...stancesOf(waysToWear(recipe, wardrobe))].map(([key, stance]) => {
      // The game looks up an animation with things of its own under the stance of those things.
      const handsIn = mapValues(
        request.handsIn ?? {},
        (own, name) => (isPlayed(name) && stance.hands) || own,
      );
      const all = this.variantsOf({ ...request, ...stance, handsIn });
      const standing = standingAnimation(all.map(([, variant]) => animationOf(variant)));
      const variants: number[] = [];
      let cell: Box = { ...ORIGIN, width: 0, height: 0 };
      for (const [name, variant] of all) {
        const animation = animationOf(variant);
        const isWhole = isPlayed(animation.name);
        if (isWhole) played.add(animation);
        if (isWhole || animation === standing) variants.push(this.ship(name, variant, isWhole));
        else cell = unionOf(cell, variant.cell);
      }
      return [key, { variants, cell }];
    });
    return { stances: Object.fromEntries(entries), played: [...played] };
  }

  /** Each variant under its number, with its frames in the cell that holds them all. */
  finish(): { number: number; variant: PackedVariant; frames: Uint8Array }[] {
    const room = [...this.shipped.values()].map(({ cell }) => cell).reduce(unionOf);
    const byName = groupBy(this.shipped, ([, variant]) => animationOf(variant).name);
    return [...byName.values()].flatMap((namesakes) => {
      const earlier: Likeness[] = [];
      return namesakes.map(([number, { drawn, cell, isAtEase }], at) => {
        const placed = isSame(cellOf(drawn), room)
          ? drawn
          : reframedTemplate(drawn, movedBy(room, drawn.pivot));
        const [whole] = placed.animations;
        const { strips, ...animation } = whole;
        const { animation: changes, ...source } = asChanges(whole, earlier);
        if (at < namesakes.length - 1)
          earlier.push(
            { like: number, animation: whole },
            { like: number, isMirrored: true, animation: inMirror(whole, this.atEase.plan) },
          );
        return {
          number,
          variant: { animation, cell, isAtEase, ...source },
          frames: packTemplate({ ...this.atEase, ...placed, faces: undefined, animations: [changes] }),
        };
      });
    });
  }

  private ship(name: string, variant: Variant, isWhole: boolean): number {
    return remembered(this.numbers, `${name} ${isWhole}`, () => {
      const number = this.nextNumber();
      const animations = isWhole ? variant.drawn.animations : [firstFramesOf(animationOf(variant))];
      this.shipped.set(number, { ...variant, drawn: { ...variant.drawn, animations } });
      return number;
    });
  }

  private variantsOf(request: RigRequest): [name: string, variant: Variant][] {
    const names = Object.values(this.rig.variantsOf(request));
    const isKnown = names.every((name) => this.composed.has(name));
    for (const [name, { template, extent }] of isKnown ? [] : this.composer.variantsOf(request)) {
      remembered(this.composed, name, () => ({
        drawn: template,
        cell: cellOf(cellAround([{ place: { file: name }, extent }], this.build, 1)),
        isAtEase: name === this.standingVariant,
      }));
    }
    return names.map((name) => [name, this.composed.get(name) as Variant]);
  }

  /** A rig gives it apart only to a figure that stands in some other way, as one with its hands freed does. */
  private composeAtEase(): Template {
    const usual = this.composer.compose({});
    const standing = standingAnimation(usual.animations);
    const { atEase } = this.composer.compose({ handsIn: { [standing.name]: {} } });
    return atEase ?? { ...usual, animations: [firstFramesOf(standing)] };
  }
}

function animationOf({ drawn }: Variant): Animation {
  return drawn.animations[0];
}

/** Anything may be held in either hand, but a stance is worn only where the item or the recipe has it. */
function waysToWear({ wear }: Recipe, wardrobe: readonly Item[]): Parameters<typeof stancesOf>[0] {
  const isHeld = (item: Item): boolean =>
    item.slot === HELD || wear.some((worn) => worn.item.name === item.name && worn.slot === HELD);
  const holdable = wardrobe.filter((item) => isHeld(item) || !item.stance);
  return [
    ...wear,
    ...wardrobe.map((item) => ({ item, slot: item.slot, side: item.side })),
    ...holdable.flatMap((item) => BODY_SIDES.map((side) => ({ item, slot: HELD, side }) as const)),
  ];
}
