import { holdLatest } from "../base/hold.ts";
import { mapValues } from "../base/lists.ts";
import { remembered } from "../base/remembered.ts";
import { sum } from "../base/statistics.ts";
import { type Box, stepBetween } from "../pixels/geometry.ts";
import { scale, type Vector } from "../pixels/vector.ts";
import { type ScreenStep, TOP_DOWN, View } from "../template/camera.ts";
import type { Facing } from "../template/facing.ts";
import { figureScaleOf } from "../template/figure-scale.ts";
import type { Animation, Faces, Frame, Template } from "../template/model.ts";
import type { Proportions } from "../template/proportions.ts";
import { reframedTemplate } from "../template/reframe.ts";
import type { RigRequest } from "../template/request.ts";
import { type FigureScale, unlessNear } from "../template/sizes.ts";
import { distinctFramesOf, firstFramesOf, pixelCountOf, standingAnimation } from "../template/steps.ts";
import { TONE_COLORS, Tone } from "../template/tone.ts";
import { cameraFor } from "./camera-poser.ts";
import { cellAround, type RigCell } from "./cell.ts";
import { drawFrame, type FrameSetting, type LaidOutFrame, thousandths } from "./draw/frame.ts";
import { steadyCreature, steadyFrames } from "./draw/steady.ts";
import { facesOf } from "./faces.ts";
import { bodyOf, type LaidOutAnimation, layOutAnimation, type RigBody } from "./lay-out.ts";
import type { Rig } from "./model.ts";
import { type Playing, repertoireOf } from "./repertoire.ts";

/** One animation that is drawn, in a cell that holds it. */
export interface Composed {
  readonly template: Pick<Template, "width" | "height" | "pivot" | "animations">;
  /** The room that its frames take, from the pivot. */
  readonly extent: Box;
}

type Stored = (variant: string) => Composed | undefined;

/**
 * Draws what is asked of one of a rig's builds.
 * @example composeTemplate(readRig(files), "mannequin", { proportions: { height: 2 } })
 */
export function composeTemplate(rig: Rig, build: string, request: RigRequest = {}): Template {
  return new Composer(rig, build, request).compose(request);
}

/** One build, in some proportions and under one camera. It draws each variant of an animation once. */
export class Composer {
  /** In all of the frames that it keeps. */
  pixels = 0;
  /** By variant. */
  private readonly composed = new Map<string, Composed>();
  private readonly rig: Rig;
  private readonly body: RigBody;
  private readonly proportions?: Proportions;
  private readonly checked = new Set<string>();
  private faces?: Faces;
  /** The standing animation of a figure with empty hands, and its first frames. */
  private usual?: Playing;
  private standing?: Template;

  constructor(rig: Rig, build: string, { camera: name, proportions }: RigRequest) {
    const camera = cameraFor(rig.skeleton.cameras[name ?? TOP_DOWN.name], rig.builds[build]);
    this.rig = rig;
    this.body = bodyOf({ ...rig, skeleton: { ...rig.skeleton, camera } }, build, proportions);
    this.proportions = proportions;
  }

  /** @param stored gives the variants that were composed beforehand. */
  compose(request: RigRequest, stored?: Stored): Template {
    const { rig, body } = this;
    const playings = repertoireOf(rig, body.name, request);
    const drawn = this.draw(playings, stored);
    this.usual ??= standingOf(repertoireOf(rig, body.name, {}));
    const { usual } = this;
    const isAtEase = standingOf(playings).variant === usual.variant;
    if (isAtEase) return this.sized(drawn, usual);
    // The stored animation is quicker to unpack than its first frame is to draw.
    const whole = this.standing ? undefined : stored?.(usual.variant);
    const first = whole && {
      ...whole,
      template: { ...whole.template, animations: whole.template.animations.map(firstFramesOf) },
    };
    this.standing ??= this.sized(
      this.draw([firstFrameOf(usual)], () => first),
      usual,
    );
    return { ...this.standing, ...drawn, atEase: this.standing };
  }

  /** A request's animations one by one, for storing. */
  variantsOf(request: RigRequest): [variant: string, composed: Composed][] {
    const playings = repertoireOf(this.rig, this.body.name, request);
    this.draw(playings);
    return playings.map(({ variant }) => [variant, this.composed.get(variant) as Composed]);
  }

  /** Lays out a request without drawing it. @throws InputError as `compose` would. */
  check(request: RigRequest): void {
    const playings = repertoireOf(this.rig, this.body.name, request).filter(
      ({ variant }) => !this.checked.has(variant),
    );
    for (const { variant } of playings) this.checked.add(variant);
    this.cellFor(
      playings,
      playings.map((playing) => layOutAnimation(this.body, playing)),
    );
  }

  private cellFor(playings: readonly Playing[], parts: readonly (Composed | LaidOutAnimation)[]): RigCell {
    const frameCount = sum(
      parts.map((part) =>
        "strips" in part ? new Set(part.strips.flat()).size : distinctFramesOf(part.template).length,
      ),
    );
    const needs = parts.map(({ extent }, at) => ({ place: playings[at].file.place, extent }));
    return cellAround(needs, this.body.build, frameCount);
  }

  /** A camera changes a figure's height on screen, but must not change the size of its gear. */
  private sized(drawn: Omit<Template, keyof FigureScale>, standing: Playing): Template {
    const { rig, body, proportions } = this;
    const { plan } = body.skeleton;
    // Gear for a plan with no height of its own is drawn for the creature as it comes.
    if (body.build.shape && plan.gearHeight === undefined)
      return { ...drawn, scale: unlessNear(body.build.shape.size) };
    const isFromAbove = body.skeleton.camera.name === TOP_DOWN.name;
    const measured = isFromAbove
      ? drawn
      : new Composer(rig, body.name, { proportions }).draw([firstFrameOf(standing)]);
    return { ...drawn, ...figureScaleOf(measured) };
  }

  private keep(variant: string, composed: Composed): void {
    const former = this.composed.get(variant);
    this.pixels += pixelCountOf(composed.template) - (former ? pixelCountOf(former.template) : 0);
    this.composed.set(variant, composed);
  }

  private draw(playings: readonly Playing[], stored?: Stored): Omit<Template, keyof FigureScale> {
    const { body, composed } = this;
    const known = playings.map(({ variant }) => composed.get(variant) ?? stored?.(variant));
    const parts = playings.map((playing, at) => known[at] ?? layOutAnimation(body, playing));
    const cell = this.cellFor(playings, parts);
    if (known.includes(undefined)) holdLatest("layout", parts[known.indexOf(undefined)]);
    this.faces ??= facesOf(body.skeleton, body.stamps);
    const { faces } = this;
    const setting = { ...body, faces, cell, order: new Uint8Array(cell.width * cell.height) };
    const animations = parts.flatMap((part, at) => {
      const own = "strips" in part ? [drawAnimation(part, setting)] : inCellOf(part.template, cell);
      const { variant } = playings[at];
      // What is stored is quick to unpack again.
      if ("strips" in part || composed.has(variant))
        this.keep(variant, { extent: part.extent, template: { ...cell, animations: own } });
      return own;
    });
    const {
      plan,
      camera: { name, tilt, views },
    } = body.skeleton;
    return {
      name: body.name,
      ...cell,
      plan,
      ink: TONE_COLORS[Tone.ink],
      animations,
      camera: { name, tilt, views },
      faces,
    };
  }
}

function standingOf(playings: readonly Playing[]): Playing {
  const file = standingAnimation(playings.map((playing) => playing.file));
  return playings.find((playing) => playing.file === file) as Playing;
}

function firstFrameOf({ file, variant, ...playing }: Playing): Playing {
  return { ...playing, variant: `${variant} first`, file: { ...file, frames: file.frames.slice(0, 1) } };
}

function inCellOf(template: Composed["template"], { width, height, pivot }: RigCell): readonly Animation[] {
  const corner = stepBetween(pivot, template.pivot);
  const isSame = width === template.width && height === template.height && corner.x === 0 && corner.y === 0;
  return (isSame ? template : reframedTemplate(template, { ...corner, width, height })).animations;
}

export function drawAnimation(
  { file, strideScale, strides, facings, strips }: LaidOutAnimation,
  setting: FrameSetting,
): Animation {
  const { name, aliases, loop, speed } = file;
  const speedAt = (share = 1): number => thousandths((speed ?? 0) * strideScale * share);
  const onScreen = (travel: Vector, facing: Facing): ScreenStep => {
    const [x, y] = new View(setting.skeleton.camera.views, facing).project(scale(travel, strideScale));
    return [thousandths(x), thousandths(y)];
  };
  const drawn = new Map<LaidOutFrame, Frame>();
  const byFacing = strips.map((frames, index) => ({
    direction: facings[index],
    steps: file.frames.map(({ ms, events, travel }, at) => ({
      frame: remembered(drawn, frames[at], () => drawFrame(frames[at], setting)),
      ms,
      events,
      ...(travel && { travel: onScreen(travel, facings[index]) }),
    })),
  }));
  if (!file.turnaround) {
    const steady = setting.skeleton.spine ? steadyFrames : steadyCreature;
    for (const [index, { steps }] of byFacing.entries())
      steady(
        steps.map(({ frame }) => frame),
        loop,
        (at) => strips[index][at].patches.length > 0,
      );
  }
  return {
    name,
    aliases,
    loop,
    ...(speed !== undefined && { speed: speedAt() }),
    ...(Object.keys(strides).length > 0 && { speeds: mapValues(strides, speedAt) }),
    strips: file.turnaround
      ? [{ direction: "all", steps: byFacing.flatMap(({ steps }) => steps) }]
      : byFacing,
  };
}
