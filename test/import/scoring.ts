import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadTemplateFolder, readImage, writePng } from "../../src/hosts/node/index.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import type { Point } from "../../src/pixels/geometry.ts";
import { createImage, cropImage, drawImage } from "../../src/pixels/image.ts";
import { openLabelFolder, suggestFrames } from "../../src/project/import/label-folder.ts";
import { HUMANOID, partOf } from "../../src/template/body-plan.ts";
import type { Template } from "../../src/template/model.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { bareSheetOf } from "./bare-sheet.ts";
import { runImport } from "./run-import.ts";

// Measures labels against known answers, for the tests and the benchmark.

export interface PartScore {
  readonly accuracy: number;
  readonly meanIou: number;
  readonly seconds: number;
}

export interface SideScore {
  /** Of the limb pixels that were labelled as a limb, the share on the right side. */
  readonly side: number;
  /** Of all limb pixels, the share labelled as a limb and on the right side. */
  readonly limbAndSide: number;
}

const LPC_CELL = { width: 64, height: 64 } as const;
const LPC_SCORED_ROWS = 20;
const LPC_STANDING: readonly Point[] = [8, 9, 10, 11].map((row) => ({ x: 0, y: row * LPC_CELL.height }));
/** The colour of each label's class, by label less one. The neck counts as head, and sides do not count. */
const CLASS_COLORS = HUMANOID.parts.map(({ name, color, eitherColor }) =>
  name === "neck" ? HUMANOID.parts[0].color : (eitherColor ?? color),
);

/** Imports the LPC body with no keys, with its standing frames, and with eight suggested frames more. */
export async function scoreLpc(corpus: string, folder: string): Promise<Record<0 | 4 | 12, PartScore>> {
  const answers = await readImage(resolve(corpus, "lpc", "answer-key.png"));
  const out = join(folder, "lpc");
  const scoreWith = async (cells: readonly Point[]): Promise<PartScore> => {
    const keys = createImage(answers.width, answers.height);
    for (const cell of cells) drawImage(keys, cropImage(answers, { ...cell, ...LPC_CELL }), cell);
    writePng(join(folder, "keys.png"), keys);
    const start = performance.now();
    await runImport({
      source: resolve(corpus, "lpc", "body.png"),
      layout: "lpc",
      keys: join(folder, "keys.png"),
      out,
    });
    const seconds = (performance.now() - start) / 1000;

    const frames = new Map(
      stepsOf(await loadTemplateFolder(out)).map(({ step }) => [JSON.stringify(step.source), step]),
    );
    const pairs = [...frames.values()].flatMap(({ frame, source }) => {
      const isKey = cells.some(({ x, y }) => x === source?.x && y === source.y);
      if (!source || isKey || source.y >= LPC_SCORED_ROWS * LPC_CELL.height) return [];
      const wanted = cropImage(answers, { ...source, ...LPC_CELL }).pixels;
      return [...frame.label].flatMap((label, index) =>
        label && CLASS_COLORS.includes(wanted[index])
          ? [{ wanted: wanted[index], found: CLASS_COLORS[label - 1] }]
          : [],
      );
    });
    const right = pairs.filter(({ wanted, found }) => wanted === found);
    const ious = [...new Set(pairs.map(({ wanted }) => wanted))].map(
      (color) =>
        right.filter(({ wanted }) => wanted === color).length /
        pairs.filter(({ wanted, found }) => wanted === color || found === color).length,
    );
    return {
      accuracy: right.length / pairs.length,
      meanIou: ious.reduce((a, b) => a + b) / ious.length,
      seconds,
    };
  };

  const none = await scoreWith([]);
  const standing = await scoreWith(LPC_STANDING);
  const suggested = suggestFrames(await openLabelFolder(nodeHost, out), 8);
  return { 0: none, 4: standing, 12: await scoreWith([...LPC_STANDING, ...suggested]) };
}

/** Exports a rig's template as a bare sheet, and imports that with the first frame of each facing as keys. */
export async function scoreSides(rigged: Template, folder: string): Promise<SideScore> {
  const { plan } = rigged;
  const isKey = (address: string): boolean =>
    address.startsWith(`${rigged.animations[0].name}/`) && address.endsWith("/0");
  const { sheet, keys, layout: layoutText } = bareSheetOf(rigged, isKey);
  const [source, keysPath, layout, out] = ["bare.png", "bare-keys.png", "bare.toml", "bare"].map((name) =>
    join(folder, name),
  );
  writePng(source, sheet);
  writePng(keysPath, keys);
  writeFileSync(layout, layoutText);
  const keyed = (await runImport({ source, keys: keysPath, layout, out })).keys;

  const truths = new Map(stepsOf(rigged).map(({ address, step }) => [address, step.frame.label]));
  const sideOf = (label: number): string | undefined => /_([rl])$/.exec(partOf(plan, label)?.name ?? "")?.[1];
  const pairs = stepsOf(await loadTemplateFolder(out))
    .filter(({ address }) => !keyed.includes(address))
    .flatMap(({ address, step }) =>
      [...(truths.get(address) ?? [])].flatMap((label, index) =>
        label && sideOf(label) ? [{ wanted: sideOf(label), found: sideOf(step.frame.label[index]) }] : [],
      ),
    );
  const right = pairs.filter(({ wanted, found }) => wanted === found).length;
  return { side: right / pairs.filter(({ found }) => found).length, limbAndSide: right / pairs.length };
}
