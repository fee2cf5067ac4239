import { describe, expect, test } from "vitest";
import { withControl } from "../../src/animate/controls.ts";
import { Drag, handleAt, whyShort } from "../../src/animate/drag/drag.ts";
import { handlesOf } from "../../src/animate/handles.ts";
import { placeFrame } from "../../src/animate/placed.ts";
import { BLANK_ANIMATION } from "../../src/animate/start.ts";
import { distance, movedBy } from "../../src/pixels/geometry.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { bundledDraft, draftOf, GREATSWORD, posesOf, SWORD } from "./support.ts";

const MOVES = [
  { x: 3, y: -4 },
  { x: -4, y: -2 },
  { x: 2, y: -6 },
  { x: -2, y: -3 },
  { x: 4, y: -3 },
];
const spotAt = (position, facing, isOneFacing = false) => ({ position, facing, isOneFacing });
const dragged = (draft, spot, name, by) => draft.withText(new Drag(draft, spot, name).textAt(by));
const bearingOf = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

describe("a handle lands under the pointer", () => {
  test.each([
    ["a mirrored frame under a hold", "mannequin", "poses/walk", 3, { hands: { right: SWORD } }],
    ["a left-handed cut", "mannequin-small", "poses/slash", 1, { hands: { left: SWORD }, camera: "side" }],
    ["a grip", "mannequin-tall", "poses/slash", 4, { hands: { right: GREATSWORD }, camera: "isometric" }],
    ["a turned body in a posture", "mannequin-giant", "poses/wave", 0, { posture: "shambling" }],
    ["a mirrored skeleton", "cat", "poses/sit", 0, {}],
    ["a resized creature", "spider", "poses/attack", 1, { camera: "isometric", proportions: { size: 1.3 } }],
  ])("in every facing of %s, on %s", (_, build, path, position, request) => {
    const draft = bundledDraft(build, path, request);
    let turn = 0;
    for (const [index, handles] of handlesOf(draft, position, FACINGS).entries()) {
      // One of each kind in each facing, and another in the next.
      for (const kind of new Set(handles.map((handle) => handle.kind))) {
        const ofKind = handles.filter((handle) => handle.kind === kind);
        const handle = ofKind[(index * 3) % ofKind.length];
        const spot = spotAt(position, FACINGS[index], ++turn % 3 === 0);
        const by = MOVES[turn % MOVES.length];
        const target = movedBy(handle, by);
        const after = handleAt(dragged(draft, spot, handle.name, by), spot, handle.name);
        const what = `${handle.name} in ${spot.facing}`;
        if (kind === "aim") {
          // A held thing has 24 headings, of which the widest apart are 19° apart.
          const off = bearingOf(handle.parent, target) - bearingOf(after.parent, after);
          expect(Math.cos(off), what).toBeGreaterThan(Math.cos((10 * Math.PI) / 180));
        } else
          expect(distance(after, target), what).toBeLessThanOrEqual(
            kind === "bend" ? distance(handle, target) : 1,
          );
      }
    }
  });

  test("an elbow goes out to the pointer, and leaves the wrist still", () => {
    const draft = draftOf(`${BLANK_ANIMATION}hand_r.at = [0, 0, 5]\n`);
    const spot = spotAt(0, "side");
    for (const y of [-3, 3]) {
      const bent = dragged(draft, spot, "elbow_r", { x: 0, y });
      const target = movedBy(handleAt(draft, spot, "elbow_r"), { x: 0, y });
      expect(distance(handleAt(bent, spot, "elbow_r"), target)).toBeLessThanOrEqual(1);
      const [wrist, still] = [draft, bent].map(
        (one) => placeFrame(one, 0, "side").figure.joints.get("hand_r").position,
      );
      expect(still).toEqual(wrist);
    }
  });

  test("on a figure that is spun and set on the ground", () => {
    const draft = draftOf(`${BLANK_ANIMATION}spin = 90\n`);
    const spot = spotAt(0, "side");
    const by = { x: 2, y: -5 };
    const target = movedBy(handleAt(draft, spot, "hand_r"), by);
    expect(
      distance(handleAt(dragged(draft, spot, "hand_r", by), spot, "hand_r"), target),
    ).toBeLessThanOrEqual(1);
    expect(whyShort(draft, spot, handleAt(draft, spot, "hip"))).toContain("set on the ground");
  });
});

describe("what a drag writes", () => {
  test("is one line, which leaves the depth alone", () => {
    const text = new Drag(draftOf(BLANK_ANIMATION), spotAt(0, "side"), "foot_r").textAt({ x: 4, y: -2 });
    expect(text).toBe(`${BLANK_ANIMATION}foot_r.at = [0.6, 2, 4]\n`);
  });

  test("does not stretch an arm across the other facings to gain a pixel on a diagonal", () => {
    for (const x of [-5, -6, -7]) {
      const draft = dragged(draftOf(BLANK_ANIMATION), spotAt(0, "down_side"), "hand_r", { x, y: -14 });
      expect(Math.hypot(...draft.writtenAt(0, "down").limbs.hand_r.at)).toBeLessThan(12);
    }
  });

  test("moves every facing of every build by as much, whichever table decides it", () => {
    const builds = ["mannequin", "mannequin-small"];
    const draft = bundledDraft("mannequin", "poses/walk");
    for (const position of [0, 4]) {
      const after = posesOf(
        dragged(draft, spotAt(position, "side"), "hand_l", { x: 0, y: -3 }),
        position,
        builds,
      );
      const rises = Object.entries(posesOf(draft, position, builds)).map(([where, pose]) => {
        expect({ ...after[where], "hand_l.place": 0 }).toEqual({ ...pose, "hand_l.place": 0 });
        return (after[where]["hand_l.place"].at[1] - pose["hand_l.place"].at[1]).toFixed(1);
      });
      expect(new Set(rises).size).toBe(1);
      expect(Number(rises[0])).toBeGreaterThan(1);
    }
  });

  test.each([
    ["side", 'facings.side.hip = [0, 1, 0]\nfacings."side+up".hip = [0, 2, 0]\n'],
    ["up", '\n[frames.facings."side+up"]\nhip = [0, 2, 0]\n'],
    ["down", "\n[frames.builds.mannequin.facings.up]\nhip = [0, 2, 0]\n"],
    ["down", "builds.mannequin = { hip = [0, 2, 0] }\n"],
  ])("keeps a change to %s alone, beside %j", (facing, more) => {
    const draft = draftOf(BLANK_ANIMATION + more);
    const [before, after] = [draft, dragged(draft, spotAt(0, facing, true), "hip", { x: 0, y: -2 })].map(
      (one) => posesOf(one, 0),
    );
    const key = `mannequin ${facing}`;
    expect(after).toEqual({ ...before, [key]: { ...before[key], hip: [0, before[key].hip[1] + 2, 0] } });
  });

  test("parts a pair that is written as one", () => {
    const draft = draftOf(`${BLANK_ANIMATION}forepaw = [1.5, 1, 2.5] # both\n`, "cat");
    const { text } = dragged(draft, spotAt(0, "side_l"), "forepaw_l", { x: -2, y: -1 }).source;
    // The left facings are the right ones in a mirror.
    expect(text).toBe(`${draft.source.text}forepaw_r = [1.5, 2, 4.5]\n`);
  });

  test("frees a hand from its hold where it stands, and leaves the other hand to it", () => {
    const draft = bundledDraft("mannequin", "poses/idle", { hands: { right: GREATSWORD } });
    const raised = dragged(draft, spotAt(0, "side"), "hand_r", { x: 0, y: -2 });
    for (const facing of FACINGS) {
      const [before, after] = [draft, raised].map((one) => placeFrame(one, 0, facing));
      expect(
        distance(after.points.hand_r, movedBy(before.points.hand_r, { x: 0, y: -2 })),
        facing,
      ).toBeLessThanOrEqual(1.5);
      expect(after.pose.limbs.hand_l.grip).toBe(true);
    }
    const open = draft.withText(withControl(draft, spotAt(0, "side"), "hand_r.stamp", "open"));
    expect(placeFrame(open, 0, "up").pose.limbs.hand_r.stamp).toBe("open");
  });
});

test("an arrow key always moves a handle, even one that skips pixels", () => {
  const spot = spotAt(0, "down");
  for (const [build, name] of [
    ["mannequin-giant", "hip"],
    ["mannequin", "hand_r.aim"],
  ]) {
    let draft = draftOf(BLANK_ANIMATION, build, { hands: { right: SWORD } });
    for (let press = 0; press < 3; press++) {
      const { y } = handleAt(draft, spot, name);
      draft = draft.withText(new Drag(draft, spot, name).textAfterStep({ x: 0, y: 1 }));
      expect(handleAt(draft, spot, name).y).toBeGreaterThan(y);
    }
  }
});

test("a joint that is inside a drawn stamp says so, and one that nothing is ever drawn on has no handle", () => {
  const [side, down] = handlesOf(bundledDraft("cat", "poses/walk"), 0, ["side", "down"]);
  const named = (handles, name) => handles.find((handle) => handle.name === name);
  expect(named(side, "forepaw_r").whyIdle).toBeUndefined();
  expect(named(down, "forepaw_r").whyIdle).toContain("drawn stamp");
  expect(named(down, "head").whyIdle).toBeUndefined();
  expect(named(side, "fx")).toBeUndefined();
});

test("only a hand that holds something that turns has an aim", () => {
  const aimsOf = (path, hands) =>
    handlesOf(bundledDraft("mannequin", path, { hands }), 0, ["down"])[0].flatMap(({ kind, name }) =>
      kind === "aim" ? name : [],
    );
  expect(aimsOf("poses/idle", { left: SWORD, right: { isAimed: false } })).toEqual(["hand_l.aim"]);
  expect(aimsOf("poses/wave", { right: SWORD })).toEqual([]);
});
