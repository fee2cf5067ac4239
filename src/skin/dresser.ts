import { LIMITS } from "../base/limits.ts";
import { InputError } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import { sum } from "../base/statistics.ts";
import { withFaceCleared } from "../template/clear-face.ts";
import type { Facing } from "../template/facing.ts";
import type { Animation, Frame, Step, Strip } from "../template/model.ts";
import { showsBody } from "../template/shows-body.ts";
import { stripsOf } from "../template/steps.ts";
import { BufferPool } from "./canvas/buffer-pool.ts";
import { Canvas } from "./canvas/canvas.ts";
import { captureFrame, cropToCell, drawKept, eraseUnderFloor } from "./canvas/capture.ts";
import { drawMount, eraseBehindMount } from "./canvas/mount.ts";
import type { DressedFrame } from "./character.ts";
import type { Outfit } from "./compile.ts";
import { AT_REST, type Sway, swaysOf } from "./gear/sway.ts";
import { stackerOf } from "./items/stacker.ts";
import type { ItemStep } from "./items/step.ts";
import { showsIn } from "./layers.ts";
import { mergeCoatSpecks } from "./markings/specks.ts";
import { CLEAR } from "./materials.ts";
import { applyPaintings } from "./painting/apply.ts";
import { arrangeStrip } from "./painting/arrange.ts";
import type { CompiledPainting } from "./painting/model.ts";
import { ruleFacingOf } from "./rule-facing.ts";
import type { SelectedRules } from "./rule-list.ts";

/** Everything that runs on a frame in some animation and facing. */
interface Plan {
  readonly own: SelectedRules;
  readonly items: readonly ItemStep[];
}

/** What came of a frame under one plan and one sway. */
interface Dressed {
  readonly plan: Plan;
  readonly sway: string;
  readonly frame: DressedFrame;
}

/** For a frame with no body to wear anything. */
const UNDRESSED: Plan = { own: { key: "", onBody: [], gear: [] }, items: [] };

/** Runs an outfit's stages on one frame after another. Steps that would come out alike are dressed once. */
export class Dresser {
  protected readonly outfit: Outfit;
  private readonly keepCell: boolean;
  private readonly dressed = new Map<Frame, Dressed[]>();
  private readonly distinctPlans: Plan[] = [];
  private readonly plans = new Map<Animation, Map<Facing, Plan>>();
  private readonly stepCount: number;
  private readonly pool: BufferPool;
  protected canvas: Canvas;

  constructor(outfit: Outfit, keepCell: boolean, pool = new BufferPool()) {
    this.pool = pool;
    this.outfit = outfit;
    this.keepCell = keepCell;
    this.stepCount = sum(stripsOf(outfit.template).map(({ strip }) => strip.steps.length));
    this.canvas = new Canvas(outfit.template, outfit.needs.reach);
  }

  dressStrip(animation: Animation, strip: Strip): Step<DressedFrame>[] {
    return arrangeStrip(this.outfit, animation, strip).map(({ position, added, ms, paintings }) => {
      const frame = this.dressStep(animation, strip, position, paintings);
      return added === undefined ? { ...strip.steps[position], frame, ms } : { frame, ms, events: [] };
    });
  }

  /** One of the template's steps, under some paintings. */
  dressStep(
    animation: Animation,
    strip: Strip,
    position: number,
    paintings: readonly CompiledPainting[],
  ): DressedFrame {
    const { frame, sway, plan } = this.prepare(animation, strip, position);
    const known = remembered(this.dressed, frame, () => []);
    let generated = known.find((other) => other.plan === plan && other.sway === sway.key)?.frame;
    if (!generated) {
      generated = this.draw(frame, sway, plan, []);
      known.push({ plan, sway: sway.key, frame: generated });
    }
    const paints = paintings.some(({ patches, painting }) => patches.length > 0 || painting.whole);
    return paints ? { ...this.draw(frame, sway, plan, paintings), unpainted: generated } : generated;
  }

  protected prepare(
    animation: Animation,
    strip: Strip,
    position: number,
  ): { frame: Frame; sway: Sway; plan: Plan } {
    const { recipe, template, needs, cleared } = this.outfit;
    const frame = withFaceCleared(strip.steps[position].frame, template.plan, cleared);
    if (!showsBody(frame, template.plan)) return { frame, plan: UNDRESSED, sway: AT_REST };
    const facing = ruleFacingOf(frame, recipe.ruleFacing, template.plan);
    const plan = this.plans.get(animation)?.get(facing) ?? this.planFor(animation, facing);
    return { frame, plan, sway: needs.swings ? swaysOf(template, animation, strip)[position] : AT_REST };
  }

  private planFor(animation: Animation, facing: Facing): Plan {
    const { recipe, rules, wear } = this.outfit;
    const own = rules.select(animation, facing);
    const items = wear
      .map((item) => item(animation, facing))
      .filter(({ layer }) => showsIn(layer.worn, recipe, animation));
    const isSame = (other: Plan): boolean =>
      other.own === own &&
      other.items.length === items.length &&
      other.items.every((step, at) => step === items[at]);
    const known = this.distinctPlans.find(isSame);
    const plan = known ?? { own, items };
    if (!known) this.distinctPlans.push(plan);
    remembered(this.plans, animation, () => new Map()).set(facing, plan);
    return plan;
  }

  protected drawFigure(frame: Frame, sway: Sway, rules: SelectedRules): void {
    const { canvas, outfit } = this;
    canvas.load(frame, sway, outfit.fill);
    outfit.eyes(canvas);
    drawKept(canvas, canvas.index.kept, outfit.materials);
    for (const rule of rules.onBody) rule(canvas);
    // What an artist drew in colour keeps every pixel.
    if (outfit.template.plan.hasCoat && !frame.drawn) mergeCoatSpecks(canvas);
    if (showsBody(frame, outfit.template.plan)) outfit.headGrids.draw(canvas);
    for (const rule of rules.gear) rule(canvas);
  }

  private draw(frame: Frame, sway: Sway, plan: Plan, paintings: readonly CompiledPainting[]): DressedFrame {
    const { canvas, outfit } = this;
    this.drawFigure(frame, sway, plan.own);
    if (plan.items.length > 0) stackerOf(canvas).wear(plan.items, outfit.painters.list, outfit.outline);
    else if (frame.mount) {
      outfit.outline?.(canvas);
      eraseBehindMount(canvas);
    }
    drawMount(canvas, outfit.mountMaterials);
    if (paintings.length > 0 && !canvas.hasOverflowed) {
      eraseUnderFloor(canvas);
      applyPaintings(canvas, paintings, outfit);
    }
    if (canvas.hasOverflowed) {
      this.enlargeCanvas();
      return this.draw(frame, sway, plan, paintings);
    }
    const cropped = this.keepCell ? cropToCell(canvas) : 0;
    // Stacked items come outlined already, each as it is alone.
    if (plan.items.length === 0 || paintings.length > 0 || cropped > 0) outfit.outline?.(canvas);
    if (paintings.length === 0) eraseUnderFloor(canvas);
    const visibleShadow = canvas.index.shadow.filter((index) => canvas.materialAt(index) === CLEAR);
    drawKept(canvas, visibleShadow, outfit.materials);
    return this.withinLimits(captureFrame(canvas, this.pool, cropped));
  }

  /** Every cell grows to hold the largest frame, so one frame can tell that the whole would be too large. */
  private withinLimits(frame: DressedFrame): DressedFrame {
    const { width, height } = frame;
    if (width * height * this.stepCount <= LIMITS.imagePixels) return frame;
    const limit = `${LIMITS.imagePixels / 1_000_000} megapixels`;
    const message = `what is drawn makes a frame ${width}×${height}, and ${this.stepCount} of them are past the limit of ${limit}`;
    throw new InputError({ file: this.outfit.recipe.path, message });
  }

  protected enlargeCanvas(): void {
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
