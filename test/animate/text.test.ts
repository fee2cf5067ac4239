import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { controlsOf } from "../../src/animate/controls.ts";
import { applyGesture, ownChangesOf } from "../../src/animate/gestures.ts";
import { handlesOf } from "../../src/animate/handles.ts";
import { withoutConventions } from "../../src/base/text-file.ts";
import { tomlLines } from "../../src/base/toml-text.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { bundledDraft, commentsOf, draftOf, posesOf, SWORD } from "./support.ts";

/** More, with `SPRITESKIN_RUNS`, for a longer search. */
const RUNS = Number(process.env.SPRITESKIN_RUNS ?? 40);
const BUILDS = ["mannequin", "mannequin-small", "mannequin-tall"];

const filesIn = (build, rig, folder) =>
  readdirSync(`${rig}/${folder}`, { recursive: true })
    .filter((name) => name.endsWith(".toml"))
    .map((name) => [build, `${folder}/${name.slice(0, -".toml".length)}`]);
const BUNDLED = [
  ...["poses", "moves"].flatMap((folder) => filesIn("mannequin", "assets/rig", folder)),
  ...["cat", "horse", "slime", "dragon", "spider"].flatMap((name) =>
    filesIn(name, `assets/creatures/${name}`, "poses"),
  ),
];

/** The same file, as other people and programs write it. */
const SPELLINGS = {
  bundled: ({ source }) => source.text,
  "with a comment on every line, from Windows": ({ source }) =>
    `\uFEFF${source.text.replace(/^[^#\n]+$/gm, (line, at) => `${line} # at ${at}`).replaceAll("\n", "\r\n")}`,
  "in inline tables": ({ toml }) => `# All inline.\n${tomlLines(toml.valueAt([])).join("\n")}\n`,
};

const spotAt = (position, facing = "side", isOneFacing = false) => ({ position, facing, isOneFacing });
const changed = (draft, spot, gesture) => draft.withText(applyGesture(draft, spot, gesture).text);
const allPoses = (draft) => {
  const builds = draft.actor.rig.skeleton.spine ? BUILDS : undefined;
  return draft.file.frames.map((_, position) => posesOf(draft, position, builds));
};

test("any gesture on a bundled file keeps its comments, its line endings and its other frames", () => {
  const kinds = [
    "drag",
    "control",
    "add",
    "duplicate",
    "remove",
    "move",
    "mirror",
    "paste",
    "detach",
    "clear",
  ];
  const cases = fc.record({
    file: fc.constantFrom(...BUNDLED),
    spelling: fc.constantFrom(...Object.keys(SPELLINGS)),
    kind: fc.constantFrom("drag", "drag", ...kinds),
    facing: fc.constantFrom(...FACINGS),
    isOneFacing: fc.boolean(),
    picks: fc.tuple(fc.nat(99), fc.nat(99)),
  });
  const property = fc.property(cases, ({ file, spelling, kind, facing: wanted, isOneFacing, picks }) => {
    const bundled = bundledDraft(...file, { hands: { right: SWORD } });
    const draft = bundled.withText(SPELLINGS[spelling](bundled));
    const [position, other] = picks.map((pick) => pick % draft.file.frames.length);
    const facing = draft.file.facings?.[0] ?? wanted;
    const spot = { position, facing, isOneFacing };
    const [handles] = handlesOf(draft, position, [facing]);
    const details = {
      drag: { handle: handles[picks[1] % handles.length].name, by: { x: 2, y: -3 } },
      control: { key: "turn", value: 90 },
      move: { to: other },
      paste: { source: draft.source, position: other },
    };
    const edited = changed(draft, spot, { kind, ...details[kind] });
    const { text } = edited.source;

    expect(commentsOf(text)).toEqual(expect.arrayContaining(commentsOf(draft.source.text)));
    if (spelling.includes("Windows"))
      expect(text).toBe(`\uFEFF${withoutConventions(text).replaceAll("\n", "\r\n")}`);
    const [before, now] = [draft, edited].map(allPoses);
    if (kind === "add") expect(now.toSpliced(position + 1, 1)).toEqual(before);
    else if (kind === "duplicate") expect(now).toEqual(before.toSpliced(position, 0, before[position]));
    else if (kind === "remove")
      expect(now).toEqual(before.length > 1 ? before.toSpliced(position, 1) : before);
    else if (kind === "move")
      expect(now).toEqual(before.toSpliced(position, 1).toSpliced(other, 0, before[position]));
    else {
      const rest = ({ toml }) => ({
        ...toml.valueAt([]),
        frames: toml.valueAt(["frames"]).with(position, 0),
      });
      expect(rest(edited)).toEqual(rest(draft));
    }
    if (kind === "detach") expect(now).toEqual(before);
    if (kind === "paste") expect(now[position]).toEqual(before[other]);
    if (kind === "mirror")
      expect(allPoses(changed(edited, spot, { kind }))[position]).toEqual(before[position]);
    if (kind === "control") expect(controlsOf(edited, spot).find(({ key }) => key === "turn").value).toBe(90);
    if (kind === "clear") {
      const own = ` ${draft.tableFacing(position, facing)}`;
      const others = (poses) => Object.entries(poses[position]).filter(([where]) => !where.endsWith(own));
      expect(others(now)).toEqual(others(before));
      if (draft.tableFacing(position, facing) === edited.tableFacing(position, facing))
        expect(ownChangesOf(edited, position, facing).keys).toBe(false);
    }
  });
  fc.assert(property, { numRuns: RUNS, seed: 1, endOnFailure: true });
});

describe("frames", () => {
  const patch = (frame) => `[[patches]]\nframe = ${frame}\nfacing = "down"\nat = [0, -9]\ntones = "#"\n`;
  const FIRST = "# Down.\n[[frames]]\nms = 100\nhip = [0, -1, 0] # a bob\n\n[frames.facings.up]\nlean = 5\n";
  const SECOND = '[[frames]] # the blow\nms = 50\nevents = ["hit"]\n';
  const third = (from) => `[[frames]]\nms = 70\nfrom = ${from}\n`;
  const file = (...blocks) => ["loop = true\n", ...blocks].join("\n");
  const draft = draftOf(file(FIRST, SECOND, third(0), patch(1), patch(2)));

  test("move with their comments and tables, and `from` and patches follow", () => {
    expect(applyGesture(draft, spotAt(0), { kind: "move", to: 1 })).toEqual({
      text: file(SECOND, FIRST, third(1), patch(0), patch(2)),
      position: 1,
    });
  });

  test("are duplicated with their patches, and without their events", () => {
    const copy = "[[frames]] # the blow\nms = 50\n";
    expect(applyGesture(draft, spotAt(1), { kind: "duplicate" })).toEqual({
      text: file(FIRST, SECOND, copy, third(0), patch(1), patch(2), patch(3)),
      position: 2,
    });
  });

  test("are removed with their patches", () => {
    const { frames, patches } = changed(draft, spotAt(1), { kind: "remove" }).file;
    expect([frames.map(({ ms }) => ms), patches.map(({ frame }) => frame)]).toEqual([[100, 70], [1]]);
  });

  test("are written out when they can no longer start from another", () => {
    const written = "[[frames]]\nms = 70\nhip = [0, -1, 0]\nfacings.up.lean = 5\n";
    expect(applyGesture(draft, spotAt(2), { kind: "move", to: 0 }).text).toBe(
      file(written, FIRST, SECOND, patch(2), patch(0)),
    );
  });

  test("lose one facing's keys and patches when it is cleared", () => {
    expect(ownChangesOf(draft, 1, "down")).toEqual({ keys: false, patches: true });
    expect(applyGesture(draft, spotAt(1, "down"), { kind: "clear" }).text).toBe(
      file(FIRST, SECOND, third(0), patch(2)),
    );
    expect(applyGesture(draft, spotAt(0, "up"), { kind: "clear" }).text).not.toContain("lean");
  });

  test("are mirrored as the file's own `mirror` does it", () => {
    const walk = bundledDraft("mannequin", "poses/walk");
    expect(allPoses(changed(walk, spotAt(1), { kind: "mirror" }))[1]).toEqual(allPoses(walk)[4]);
    const { frames } = changed(walk, spotAt(4), { kind: "mirror" }).toml.valueAt([]);
    expect(frames[4]).toEqual({ ms: 120, from: 1 });
  });
});
