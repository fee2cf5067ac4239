import * as z from "zod";
import { firstFew } from "../../base/lists.ts";
import { stripsOf } from "../../import/source/strips.ts";
import { type Direction, twinOf } from "../../template/facing.ts";
import type { ManifestAnimation } from "../../template/manifest.ts";
import { type ImportResult, importToFolder } from "../import/import.ts";
import { previewImport } from "../import/preview.ts";
import { argument, flag, needed, several, text, wholeNumber } from "./option.ts";
import { count, type Outcome } from "./outcome.ts";
import { defineTask } from "./task.ts";

interface AnimationSummary {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly loop: boolean;
  readonly facings: readonly Direction[];
  readonly mirrored: readonly Direction[];
  /** In all facings, the mirrored ones too. */
  readonly frames: number;
}

const MOST_NAMED = 8;

export const importTask = defineTask({
  about: "turn an artist's sheets, Aseprite files, GIFs, frames or atlas into a labelled template",
  options: {
    source: argument<string | string[]>({
      ...several(
        "source",
        "files, a folder of them, an atlas's JSON, or an imported template to label again",
      ),
      schema: z.union([z.string(), z.array(z.string()).min(1)]),
    }),
    out: needed(text("dir", "the template's folder; edits made there are kept")),
    layout: text(
      "layout",
      "where the frames are: lpc, rpgmaker, a layout file, or guess, which is usual unless one is saved",
    ),
    character: wholeNumber("n", "which of the eight on an RPG Maker sheet", 1, 8),
    plan: text("plan", "the body plan: humanoid, quadruped, blob, or a file that declares one"),
    keys: text("png", "key frames painted in the label colours, in the source's layout"),
    credit: text("text", "who drew it, and under what licence"),
    force: flag(
      "replace edited label files, template.toml and layout.toml, and forget earlier keys; backups are kept",
    ),
    dryRun: flag("write nothing, and name the animations and facings that would be dropped"),
  },
  examples: [
    "import hero.aseprite --out templates/hero",
    "import body.png --keys keys.png --out templates/body",
    "import idle.gif walk.gif slash.gif --out templates/fighter",
    "import wolf.png --layout wolf.toml --plan quadruped --out templates/wolf",
  ],
  async run(host, request) {
    if (!request.dryRun) return importOutcome(request.out, await importToFolder(host, request));
    const { dropped, warnings } = await previewImport(host, request);
    return {
      json: { folder: request.out, dropped, warnings },
      lines: [
        `Nothing was written. The import would drop ${dropped.join(", ") || "no animation or facing"}.`,
      ],
      warnings,
    };
  },
});

function importOutcome(folder: string, result: ImportResult): Outcome {
  const {
    manifest,
    layout,
    layoutPicture,
    sourceFrames,
    labelFiles,
    keys,
    decisions,
    kept,
    dropped,
    warnings,
  } = result;
  const animations = manifest.animations.map(summarise);
  const frames = animations.reduce((sum, animation) => sum + animation.frames, 0);
  const { cell, head, tones } = manifest;
  return {
    json: {
      folder,
      cell,
      layout,
      layoutPicture,
      sourceFrames,
      labelFiles,
      frames,
      animations,
      head,
      tones,
      keys,
      decisions,
      kept,
      dropped,
      warnings,
    },
    lines: [
      `Imported ${count(sourceFrames, "source frame")} into ${folder}: ` +
        `${count(labelFiles, "label file")}, ${count(frames, "frame")} after mirroring.`,
      ...animations.map(describeAnimation),
      ...decisions.map((decision) => `Decided: ${decision}.`),
      ...(layout
        ? [
            `${layoutPicture ?? layout} shows where the frames are. If that is wrong, correct ${layout} and import again.`,
          ]
        : []),
      ...(kept.length > 0 ? [`Kept your edits to ${firstFew(kept, MOST_NAMED)}.`] : []),
      keys.length > 0
        ? `The labels follow ${count(keys.length, "key frame")}.`
        : "The labels are a guess, with no key frames.",
      `To look at them: spriteskin labels ${JSON.stringify(folder)}. Add --suggest 8 for the frames most worth painting.`,
    ],
    pictures: layoutPicture ? [layoutPicture] : [],
    warnings,
  };
}

function summarise(animation: ManifestAnimation): AnimationSummary {
  const { name, aliases, loop, facings } = animation;
  const drawn = stripsOf(animation);
  const twins = drawn.flatMap(([direction, strip]) =>
    direction === "all" || facings[twinOf(direction)] ? [] : [[twinOf(direction), strip] as const],
  );
  const strips = [...drawn, ...twins];
  return {
    name,
    aliases,
    loop,
    facings: strips.map(([direction]) => direction),
    mirrored: twins.map(([direction]) => direction),
    frames: strips.reduce((sum, [, strip]) => sum + strip.frames.length, 0),
  };
}

function describeAnimation({ name, aliases, loop, facings, mirrored, frames }: AnimationSummary): string {
  const also = aliases.length > 0 ? ` (also ${aliases.join(", ")})` : "";
  const drawn = facings.filter((facing) => !mirrored.includes(facing)).join(", ");
  const twins = mirrored.length > 0 ? `, and ${mirrored.length} mirrored` : "";
  return `  ${name}${also}: ${count(frames, "frame")}, ${loop ? "looping" : "once"}; ${drawn}${twins}`;
}
