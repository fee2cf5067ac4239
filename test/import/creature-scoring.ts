import { median } from "../../src/base/statistics.ts";
import { analyseSource } from "../../src/import/analysis/analyse-source.ts";
import { estimateAnchors } from "../../src/import/estimate/anchors.ts";
import { estimateSurface } from "../../src/import/estimate/surface.ts";
import { importTemplate } from "../../src/import/import-template.ts";
import { gatherKeys } from "../../src/import/keys/gather-keys.ts";
import { readKeySheet } from "../../src/import/keys/key-sheet.ts";
import type { Network } from "../../src/import/network/network.ts";
import { readTemplateFolder } from "../../src/import/read-template.ts";
import { sourceOfSheet } from "../../src/import/source/sheet-source.ts";
import { angleBetween } from "../../src/pixels/geometry.ts";
import { twinLabelsOf } from "../../src/template/body-plan.ts";
import { looksLeft } from "../../src/template/facing.ts";
import { labelFileName } from "../../src/template/label-file.ts";
import { formatManifest } from "../../src/template/manifest.ts";
import type { Frame, Template } from "../../src/template/model.ts";
import { stepsOf } from "../../src/template/steps.ts";
import { Tone } from "../../src/template/tone.ts";
import { bareSheetOf } from "./bare-sheet.ts";

export interface CreatureScore {
  /** The share of pixels with the right part, on either side. */
  readonly part: number;
  readonly partAndSide: number;
}

/** The five facings that an artist draws. */
export function asDrawn(rigged: Template): Template {
  const animations = rigged.animations
    .map((animation) => ({
      ...animation,
      strips: animation.strips.filter(({ direction }) => direction !== "all" && !looksLeft(direction)),
    }))
    .filter(({ strips }) => strips.length > 0);
  return { ...rigged, animations };
}

/** Imports a rig's figure as a bare sheet. */
export function reimported(
  rigged: Template,
  isKey: (address: string) => boolean,
  network?: Network,
): Template {
  const { sheet, keys: picture, layout } = bareSheetOf(rigged, isKey);
  const source = sourceOfSheet("sheet.png", sheet, { path: "layout.toml", text: layout });
  const survey = analyseSource(source, rigged.plan);
  const keys = gatherKeys(survey, readKeySheet({ file: "keys.png", picture }, source, rigged.plan), [], []);
  const { manifest, labels } = importTemplate(survey, { network, keys });
  return readTemplateFolder({
    name: "imported",
    manifest: { path: "template.toml", text: formatManifest(manifest) },
    labels: [...labels].map(([number, text]) => ({ path: labelFileName(number), text })),
    picture: sheet,
  });
}

/** Over each distinct frame once, leaving out the keys and their copies. */
export function scoreCreature(
  rigged: Template,
  imported: Template,
  isKey: (address: string) => boolean,
): CreatureScore {
  const found = new Map(stepsOf(imported).map(({ address, step }) => [address, step.frame]));
  const steps = stepsOf(rigged);
  const seen = new Set<Frame | undefined>(
    steps.filter(({ address }) => isKey(address)).map(({ address }) => found.get(address)),
  );
  const twins = twinLabelsOf(rigged.plan);
  const pairs = steps.flatMap(({ address, step }) => {
    const frame = found.get(address);
    if (!frame || seen.has(frame)) return [];
    seen.add(frame);
    return [...step.frame.label].flatMap((wanted, index) =>
      wanted ? [{ wanted, got: frame.label[index] }] : [],
    );
  });
  return {
    part: pairs.filter(({ wanted, got }) => got === wanted || got === twins[wanted]).length / pairs.length,
    partAndSide: pairs.filter(({ wanted, got }) => got === wanted).length / pairs.length,
  };
}

/** The median errors of the planes estimated from a rig's true labels, over one part's fill. */
export function surfaceErrors(rigged: Template, label: number): { along: number; around: number } {
  const errors = stepsOf(rigged).flatMap(({ step: { frame } }) => {
    const truth = frame.surface;
    const bare = { ...frame, surface: undefined, anchors: undefined };
    const guess = estimateSurface(bare, estimateAnchors(bare, rigged.plan), rigged.plan);
    return [...frame.label.keys()]
      .filter((index) => frame.label[index] === label && frame.tone[index] !== Tone.ink)
      .map((index) => ({
        along: Math.abs(guess.along[index] - truth.along[index]) / 255,
        around: Math.abs(angleBetween(guess.around[index], truth.around[index])),
      }));
  });
  return {
    along: median(errors.map(({ along }) => along)),
    around: median(errors.map(({ around }) => around)),
  };
}
