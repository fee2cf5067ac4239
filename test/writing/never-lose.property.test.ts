import { appendFileSync, existsSync, rmSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readImage, writePng } from "../../src/hosts/node/index.ts";
import { frameImage, stepsOf } from "../../src/index.ts";
import { hexToRgba } from "../../src/pixels/color.ts";
import { HERO, project } from "../finish/project.ts";
import { filesIn, withSlashes } from "../support/files.ts";
import { backupsIn, put, read, runIn } from "./support.ts";

const GOLD = hexToRgba("#e8b84a");
const CELL = { width: 14, height: 18 };
const NAMES = ["hero", "ann", "bo"];
const ADDRESSES = ["walk/side", "walk/side/0", "walk/side/1", "walk/side/2"];
const PICTURES = ["art/a.png", "art/b.png", "out/hero/portrait.png", "out/ann/sheet.png"];
const FOREIGN = [
  ...PICTURES,
  ...["index.json", "hero.zip", "hero/sheet.json", "hero/pixi.json", "ann/ann.tscn"].map(
    (name) => `out/${name}`,
  ),
  ...["dragon/sheet.png", "dragon/sheet.json", "bo/gif/walk_side.gif"].map((name) => `out/${name}`),
];

const one = (list) => fc.constantFrom(...list);
const seldom = fc.integer({ min: 0, max: 4 }).map((roll) => roll === 0);
const act = (kind, fields, weight = 1) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...fields }),
});

const action = fc.oneof(
  act("edit", { name: one(NAMES), coat: one(["#3f4d78", "#b03040", "#208040"]), hasBelt: fc.boolean() }, 2),
  act("remove", { name: one(NAMES.slice(1)) }),
  act("leave", { file: one(FOREIGN) }, 2),
  act("touch", { pick: fc.nat() }),
  act("export", { address: one(ADDRESSES), file: one(PICTURES), force: seldom }, 3),
  act("paint", { pick: fc.nat(), frame: fc.nat(2) }, 4),
  act("import", { pick: fc.nat() }, 4),
  act("preview", { file: one(PICTURES), force: seldom }),
  act(
    "build",
    {
      named: seldom,
      formats: fc.subarray(["pixi", "godot", "gif", "portrait"]),
      zip: fc.boolean(),
      prune: fc.boolean(),
      force: seldom,
    },
    4,
  ),
);

/** Someone at work in a project, who remembers all that they wrote. */
class Artist {
  path = project({ "spriteskin.toml": 'recipes = ["*/recipe.toml"]\n' });
  /** File → the bytes that they put there. */
  written = new Map();
  /** What --force was allowed to move into the backups. */
  replaced = [];
  /** File → the frames that it shows, and the strokes on it that are not imported yet. */
  exports = new Map();
  /** The strokes that have been imported, as "frame x y". */
  imported = new Set();
  strokes = 0;

  constructor(tally) {
    this.tally = tally;
    this.wrote("hero/recipe.toml");
  }

  wrote(file) {
    this.written.set(file, read(this.path(file)));
  }

  async run(force, ...args) {
    const result = (await runIn(this.path(), ...args, ...(force ? ["--force"] : []), "--json")).json();
    for (const [file, bytes] of this.written) {
      if (existsSync(this.path(file)) && read(this.path(file)) === bytes) continue;
      expect(force, `${args.join(" ")} lost ${file}`).toBe(true);
      this.written.delete(file);
      this.exports.delete(file);
      this.replaced.push(bytes);
      this.tally.backups++;
    }
    // Only a file of theirs may ever stand in the way, or one that another command made.
    for (const { file, message } of result.errors ?? []) {
      if (!this.written.has(withSlashes(file)))
        expect(message).toMatch(/another spriteskin command|was made from/);
      this.tally.refusals++;
    }
    return result;
  }

  edit({ name, coat, hasBelt }) {
    const belt = hasBelt ? '[[rules]]\ntype = "band"\npart = "torso"\nat = 0.8\ncolor = "neon"\n' : "";
    put(this.path(name, "recipe.toml"), HERO.replace("#3f4d78", coat) + belt);
    this.wrote(`${name}/recipe.toml`);
  }

  remove({ name }) {
    rmSync(this.path(name), { recursive: true, force: true });
    this.written.delete(`${name}/recipe.toml`);
  }

  leave({ file }) {
    put(this.path(file), `mine, number ${this.strokes++}`);
    this.exports.delete(file);
    this.wrote(file);
  }

  touch({ pick }) {
    const outputs = filesIn(this.path()).filter((name) => /^out\/.*\/\w+\.\w+$/.test(name));
    const file = outputs[pick % outputs.length];
    if (file === undefined || this.exports.has(file)) return;
    appendFileSync(this.path(file), `touched ${this.strokes++}`);
    this.wrote(file);
  }

  async export({ address, file, force }) {
    const { errors } = await this.run(force, "paint", "export", "hero", address, "--out", file);
    if (errors?.length) return;
    const frames = address === "walk/side" ? [0, 1, 2] : [Number(address.at(-1))];
    this.written.delete(file);
    this.exports.set(file, { address, frames, pending: [], bytes: read(this.path(file)) });
  }

  /** An export that nobody has painted on may have been replaced by another output. */
  anExport(pick) {
    const isThere = ([file, { bytes }]) => existsSync(this.path(file)) && read(this.path(file)) === bytes;
    const live = [...this.exports].filter(isThere);
    return live[pick % live.length] ?? [];
  }

  async paint({ pick, frame }) {
    const [file, drawing] = this.anExport(pick);
    if (!file) return;
    const column = frame % drawing.frames.length;
    // Each stroke has a pixel of the forehead to itself, so that none conflicts with another.
    const spot = [...Array(12).keys()].find((free) => !this.used.has(`${drawing.frames[column]} ${free}`));
    if (spot === undefined) return;
    this.used.add(`${drawing.frames[column]} ${spot}`);
    const [x, y] = [4 + (spot % 6), 4 - drawing.frames[column] + Math.floor(spot / 6)];
    const image = await readImage(this.path(file));
    image.pixels[y * image.width + column * CELL.width + x] = GOLD;
    writePng(this.path(file), image);
    drawing.pending.push(`${drawing.frames[column]} ${x} ${y}`);
    drawing.bytes = read(this.path(file));
    this.wrote(file);
  }

  used = new Set();

  async import({ pick }) {
    const [file, drawing] = this.anExport(pick);
    if (!file) return;
    const { errors } = await this.run(false, "paint", "import", "hero", file, "--frame", drawing.address);
    expect(errors).toEqual([]);
    this.tally.strokes += drawing.pending.length;
    for (const stroke of drawing.pending.splice(0)) this.imported.add(stroke);
  }

  preview({ file, force }) {
    return this.run(force, "preview", "hero", "--out", file);
  }

  async build({ named, formats, zip, prune, force }) {
    const flags = Object.entries({ zip, prune }).flatMap(([flag, isOn]) => (isOn ? `--${flag}` : []));
    const format = formats.length > 0 ? ["--format", formats.join(",")] : [];
    const { removed } = await this.run(force, "build", ...(named ? ["hero"] : []), ...format, ...flags);
    this.tally.pruned += removed.length;
  }

  async expectNothingLost() {
    expect(Object.values(backupsIn(this.path()))).toEqual(expect.arrayContaining(this.replaced));
    const { character } = await this.path.subject();
    const shown = stepsOf(character)
      .filter(({ address }) => address.startsWith("walk/side/"))
      .flatMap(({ step }, frame) =>
        [...frameImage(character, step.frame).pixels].flatMap((color, at) =>
          color === GOLD ? `${frame} ${at % CELL.width} ${Math.floor(at / CELL.width)}` : [],
        ),
      );
    expect(shown.sort()).toEqual([...this.imported].sort());
    // A painting with anything but those strokes in it would undo an edit of the recipe.
    const cells = (await this.path.subject()).outfit.paintings.flatMap(({ painting }) =>
      painting.patches.flatMap((patch) => patch.cells),
    );
    expect(cells.map(({ role }) => role)).toEqual([...this.imported].map(() => "gold.base"));
  }
}

test("no run of edits, exports, paintings, imports, builds and prunes loses a byte that the user wrote", async () => {
  const tally = { refusals: 0, backups: 0, strokes: 0, pruned: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 15, maxLength: 30 }), async (actions) => {
      const artist = new Artist(tally);
      for (const { kind, ...fields } of actions) {
        await artist[kind](fields);
        if (kind === "import") await artist.expectNothingLost();
      }
      await artist.expectNothingLost();
    }),
    { seed: Number(process.env.SPRITESKIN_SEED ?? 1), numRuns: Number(process.env.SPRITESKIN_RUNS ?? 30) },
  );
  // Otherwise the runs would prove nothing.
  for (const [what, count] of Object.entries(tally)) expect(count, what).toBeGreaterThan(3);
});
