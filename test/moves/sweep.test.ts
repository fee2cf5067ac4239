import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { stepsOf, templateFlaws } from "../../src/index.ts";
import { Composer } from "../../src/rig/compose.ts";
import { CAMERA_NAMES } from "../../src/template/camera.ts";
import { distinctFramesOf } from "../../src/template/steps.ts";
import { pixelsIn } from "../support/wearing.ts";
import { BUILDS, dresserFor, HELD_ITEMS, RIG, recipeOf } from "./armed.ts";
import { strikeFaults } from "./strike-faults.ts";

const LARGE = ["mannequin-tall", "mannequin-tall-slim", "mannequin-giant"];
const STANCES = [...new Set(HELD_ITEMS.flatMap(({ stance }) => stance?.value ?? []))].sort();
const POSTURES = Object.keys(RIG.postures);
const FILES = [...RIG.poses, ...Object.values(RIG.moves).flat()];

/** Only some animations of a build, with nothing worn. The others are set aside, where `like` still finds them. */
function composed(build, names, request) {
  const poses = RIG.poses.filter(({ name }) => name === "idle");
  const rig = { ...RIG, poses, moves: { others: FILES.filter(({ name }) => name !== "idle") } };
  const template = new Composer(rig, build, request).compose({ ...request, moves: names });
  return { ...template, animations: template.animations.filter(({ name }) => names.includes(name)) };
}

describe("a sample of the stances and postures", () => {
  const random = new Random(1);
  const pick = (list) => list[random.below(list.length)];
  // The giant takes as long to compose as all the others.
  const cases = BUILDS.filter((build) => build !== "mannequin-giant").flatMap((build) =>
    CAMERA_NAMES.map((camera) => ({
      build,
      camera,
      names: [pick(FILES).name, pick(FILES).name, pick(RIG.moves.combat).name],
      manner: pick(camera === "top-down" ? POSTURES : STANCES),
    })),
  );

  test.each(cases)(
    "passes the craft checks: $build, $camera, $manner",
    ({ build, camera, names, manner }) => {
      const request = POSTURES.includes(manner)
        ? { posture: manner }
        : { hands: { right: { stance: manner, isAimed: true } } };
      const template = composed(build, names, { camera, ...request });
      const flaws = templateFlaws(template);
      const isExcused = ({ kind }) => LARGE.includes(build) && (kind === "jaggy" || kind === "flicker");
      expect(flaws.filter((flaw) => !isExcused(flaw))).toEqual([]);
      expect(flaws.length).toBeLessThan(distinctFramesOf(template).length / 25);
    },
  );
});

test("a head lies on its side in the same frames, whatever the build, the camera and the posture", () => {
  const turnsOf = (build, request) =>
    stepsOf(composed(build, ["dash", "pick_up", "swim", "roll"], request))
      .filter(({ step }) => step.frame.head.turns)
      .map(({ address, step }) => `${address} ${step.frame.head.turns}`);
  expect(turnsOf("mannequin-child", { camera: "isometric", posture: "stooped" })).toEqual(
    turnsOf("mannequin", {}),
  );
});

test("an isometric foot that swings past the planted one is not taken to slide", () => {
  const template = composed("mannequin-heavy", ["walk"], { camera: "isometric" });
  const slidesAt = (speed) =>
    templateFlaws({ ...template, animations: [{ ...template.animations[0], speed }] }).filter(
      ({ kind }) => kind === "sliding foot",
    );
  expect(slidesAt(template.animations[0].speed)).toEqual([]);
  expect(slidesAt(0)).not.toEqual([]);
});

test("from the side, a hand or a tool that reaches for the ground stops at it", async () => {
  const dressed = dresserFor("mannequin", ["pick_up", "knockdown", "hoe"], "side");
  const { character } = dressed(await recipeOf('moves = ["hoe"]'));
  const isUnder = ({ y, part }) => y > character.template.pivot.y && part !== "fx";
  const sunk = stepsOf(character).filter(({ step }) => pixelsIn(character, step.frame).some(isUnder));
  expect(sunk.map(({ address }) => address)).toEqual([]);
});

test.each(BUILDS)("on %s, every tool's blow lands ahead and nowhere else", async (build) => {
  const names = RIG.moves.farm
    .filter(({ frames }) => frames.some(({ events }) => events.includes("hit")))
    .map(({ name }) => name);
  expect(names).toHaveLength(4);
  // From behind these blades are drawn down by the feet, where a box would reach a foe behind.
  const lowTips = ["hoe/up/2", "harvest/up/3"].map((address) => `${address} leaves its tip out of the box`);
  const faults = strikeFaults(dresserFor(build, names)(await recipeOf('moves = ["farm"]')), {});
  expect(faults.filter((fault) => !lowTips.includes(fault))).toEqual([]);
});
