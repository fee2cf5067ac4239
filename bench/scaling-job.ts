// Run by scaling.ts with a case and a multiple. Prints what the job costs, as JSON.

import { compileRecipe, exportFiles, type Frame, snapPicture, type Template } from "spriteskin";
import { Loader, loadRigTemplate, nodeZlib } from "spriteskin/node";
import { withEstimates } from "../src/import/estimate/template.ts";
import { castViews } from "../test/snap/figures.ts";
import { decode, degrade, GREY } from "../test/support/mockups.ts";
import { manyRules } from "./dressing.ts";
import { sideBySide } from "./measure.ts";
import type { Cost } from "./scaling.ts";

type Job = () => unknown;

const USUAL_RULES = 40;
const USUAL_PITCH = 8;

async function building(template: Template, rules: number): Promise<Job> {
  const { recipe } = await new Loader().load({ path: "rules.toml", text: manyRules(rules) });
  const source = { name: "", zlib: nodeZlib, warnings: [], readHelper: (): string => "" };
  return () => exportFiles({ ...source, outfit: compileRecipe(recipe, template, []) }, {});
}

function withFrames(
  template: Template,
  change: (frame: Frame) => Frame,
  suffix = "",
): Template["animations"] {
  return template.animations.map((animation) => ({
    ...animation,
    name: animation.name + suffix,
    strips: animation.strips.map((strip) => ({
      ...strip,
      steps: strip.steps.map((step) => ({ ...step, frame: change(step.frame) })),
    })),
  }));
}

/** Planes are views of one large buffer, all of which `structuredClone` would copy for each frame. */
function copyOf(frame: Frame): Frame {
  const { along, around, depth, normalX, normalY } = frame.surface;
  const surface = {
    along: along.slice(),
    around: around.slice(),
    depth: depth.slice(),
    normalX: normalX.slice(),
    normalY: normalY.slice(),
  };
  return {
    ...frame,
    tone: frame.tone.slice(),
    label: frame.label.slice(),
    feature: frame.feature?.slice(),
    surface,
  };
}

/** Tones and labels alone, so that the rest is estimated as for an artist's sheet. */
function enlarged({ width, height, facing, tone, label, head }: Frame, scale: number): Frame {
  const grow = (plane: Uint8Array): Uint8Array =>
    new Uint8Array(plane.length * scale ** 2).map((_, index) => {
      const [x, y] = [index % (width * scale), Math.floor(index / (width * scale))];
      return plane[Math.floor(y / scale) * width + Math.floor(x / scale)];
    });
  const box = {
    x: head.x * scale,
    y: head.y * scale,
    width: head.width * scale,
    height: head.height * scale,
  };
  return {
    width: width * scale,
    height: height * scale,
    facing,
    tone: grow(tone),
    label: grow(label),
    head: { ...head, ...box },
  };
}

const mannequin = loadRigTemplate("mannequin");
const CASES: Record<string, (times: number) => Promise<Job>> = {
  frames(times) {
    const copies = Array.from({ length: times }, (_, copy) =>
      withFrames(mannequin, copyOf, copy ? `-${copy}` : ""),
    );
    return building({ ...mannequin, animations: copies.flat() }, USUAL_RULES);
  },
  rules: (times) => building(mannequin, USUAL_RULES * times),
  cell(times) {
    const scale = Math.floor(Math.sqrt(times));
    const { width, height, pivot } = mannequin;
    const animations = withFrames(mannequin, (frame) => enlarged(frame, scale));
    const cell = {
      width: width * scale,
      height: height * scale,
      pivot: { x: pivot.x * scale, y: pivot.y * scale },
    };
    return building(withEstimates({ ...mannequin, ...cell, animations }), USUAL_RULES);
  },
  async picture(times) {
    const options = {
      pitch: USUAL_PITCH * Math.sqrt(times),
      background: GREY,
      layout: "row",
      seed: 1,
    } as const;
    const mockup = await decode(await degrade(await castViews("courier"), options));
    return () => snapPicture(mockup, "mockup");
  },
};

const [name, times] = process.argv.slice(2);
const [ms] = await sideBySide([await CASES[name](Number(times))], 3);
console.log(JSON.stringify({ ms, megabytes: process.resourceUsage().maxRSS / 1024 } satisfies Cost));
