import { LIMITS } from "../input/limits.ts";
import { InputError } from "../input/problem.ts";
import { remembered } from "../pixels/remembered.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation, Frame, Step, Strip } from "../template/model.ts";
import { Canvas } from "./canvas.ts";
import { captureFrame, cropToCell, drawKept } from "./capture.ts";
import type { DressedFrame } from "./character.ts";
import type { Outfit } from "./compile.ts";
import { AT_REST, type Sway, swaysOf } from "./gear/sway.ts";
import { CLEAR } from "./materials.ts";
import { applyPaintings } from "./painting/apply.ts";
import { arrangeStrip } from "./painting/compile.ts";
import type { CompiledPainting } from "./painting/model.ts";
import { ruleFacingOf } from "./rule-facing.ts";
import type { Selection } from "./rule-list.ts";

/** Runs an outfit's stages on one frame after another. Steps that would come out alike are dressed once. */
export class Dresser {
  private readonly outfit: Outfit;
  private readonly keepCell: boolean;
  private readonly dressed = new Map<Selection, Map<Frame, Map<string, DressedFrame>>>();
  private readonly selections = new Map<Animation, Map<Facing, Selection>>();
  private canvas: Canvas;

  constructor(outfit: Outfit, keepCell: boolean) {
    this.outfit = outfit;
    this.keepCell = keepCell;
    this.canvas = new Canvas(outfit.template, outfit.needs.reach);
  }

  dressStrip(animation: Animation, strip: Strip): Step<DressedFrame>[] {
    return arrangeStrip(this.outfit, animation, strip).map(({ position, added, ms, paintings }) => {
      const frame = this.dressStep(animation, strip, position, paintings);
      const { events, source } = strip.steps[position];
      return added === undefined ? { frame, ms, events, source } : { frame, ms, events: [] };
    });
  }

  /** One of the template's steps, under some paintings. */
  dressStep(
    animation: Animation,
    strip: Strip,
    position: number,
    paintings: readonly CompiledPainting[],
  ): DressedFrame {
    const { recipe, template, needs, rules } = this.outfit;
    const { frame } = strip.steps[position];
    const sway = needs.swings ? swaysOf(template, animation, strip)[position] : AT_REST;
    const facing = ruleFacingOf(frame, recipe.ruleFacing, template.plan);
    const byFacing = remembered(this.selections, animation, () => new Map());
    const selection = remembered(byFacing, facing, () => rules.select(animation, facing));
    const byFrame = remembered(this.dressed, selection, () => new Map());
    const bySway = remembered(byFrame, frame, () => new Map());
    const generated = remembered(bySway, sway.key, () => this.draw(frame, sway, selection, []));
    const paints = paintings.some(({ patches, painting }) => patches.length > 0 || painting.whole);
    return paints ? { ...this.draw(frame, sway, selection, paintings), unpainted: generated } : generated;
  }

  private draw(
    frame: Frame,
    sway: Sway,
    rules: Selection,
    paintings: readonly CompiledPainting[],
  ): DressedFrame {
    const { canvas, outfit } = this;
    canvas.load(frame, sway);
    outfit.fill(canvas);
    outfit.eyes(canvas);
    drawKept(canvas, canvas.index.kept, outfit.materials);
    for (const rule of rules.onBody) rule(canvas);
    outfit.headGrids.draw(canvas);
    for (const rule of rules.gear) rule(canvas);
    if (canvas.hasOverflowed) {
      this.enlargeCanvas();
      return this.draw(frame, sway, rules, paintings);
    }
    if (paintings.length > 0) applyPaintings(canvas, paintings, outfit);
    const cropped = this.keepCell ? cropToCell(canvas) : 0;
    outfit.outline?.(canvas);
    const visibleShadow = canvas.index.shadow.filter((index) => canvas.material[index] === CLEAR);
    drawKept(canvas, visibleShadow, outfit.materials);
    return captureFrame(canvas, cropped);
  }

  private enlargeCanvas(): void {
    const { template, recipe } = this.outfit;
    if (this.canvas.margin >= LIMITS.cellSide) {
      throw new InputError({
        file: recipe.path,
        message: `gear reaches over ${LIMITS.cellSide} pixels past the template's cell`,
      });
    }
    this.canvas = new Canvas(template, this.canvas.margin * 2);
  }
}
