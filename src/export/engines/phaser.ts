import { type ExportJob, jsonFile, type OutputFile } from "../job.ts";
import { addressOf, type Clip } from "../sheet/sheet.ts";
import { SHEET_FILES } from "../sheet-json.ts";
import { durationOf } from "../timing.ts";
import { velocitiesByName } from "../velocity.ts";
import { atlasFrame, atlasMeta } from "./atlas-frame.ts";
import { UNFELT_FRAME_RATE } from "./phaser-rate.ts";

const ATLAS_FILE = "phaser.json";
const PACK_FILE = "phaser-pack.json";

/** One file that is both an atlas and a list of animations, and a pack that loads it all in one call. */
export default function phaserFiles(job: ExportJob): OutputFile[] {
  const { name, sheet } = job;
  const frames = sheet.clips.flatMap((clip) =>
    clip.shots.map((shot, position) => [`${addressOf(clip)}/${position}`, atlasFrame(sheet, shot)]),
  );
  const anims = sheet.clips.map((clip) => animationOf(name, clip));
  // Phaser keeps an atlas's other keys as its texture's `customData`.
  const velocity = velocitiesByName(sheet, (clip) => `${name}/${addressOf(clip)}`);
  return [
    jsonFile(ATLAS_FILE, { frames: Object.fromEntries(frames), anims, velocity, meta: atlasMeta(sheet) }),
    jsonFile(PACK_FILE, { character: { files: packEntries(job) } }),
  ];
}

/** Animation keys are shared by the whole game, so each starts with the character's name. */
function animationOf(name: string, clip: Clip): object {
  const address = addressOf(clip);
  // Phaser works a clip's `duration` out from any frame rate, so only a clip that needs one is given one.
  const isEven = clip.shots.every(({ step }) => step.ms === clip.shots[0].step.ms);
  return {
    key: `${name}/${address}`,
    type: "frame",
    frames: clip.shots.map(({ step }, position) => ({
      key: name,
      frame: `${address}/${position}`,
      duration: isEven ? undefined : step.ms,
    })),
    duration: durationOf(clip),
    frameRate: isEven ? undefined : UNFELT_FRAME_RATE,
    repeat: clip.animation.loop ? -1 : 0,
  };
}

/** Phaser resolves these against the loader's path, not the pack's, so they start from the output folder. */
function packEntries({ name, character }: ExportJob): object[] {
  const url = (file: string): string => `${encodeURIComponent(name)}/${file}`;
  const atlas = { type: "atlas", atlasURL: url(ATLAS_FILE) };
  const glow = { ...atlas, key: `${name}/emissive`, textureURL: url(SHEET_FILES.emissive) };
  return [
    { ...atlas, key: name, textureURL: url(SHEET_FILES.color), normalMap: url(SHEET_FILES.normal) },
    ...(character.glow.isOn ? [glow] : []),
    { type: "animation", key: `${name}/anims`, url: url(ATLAS_FILE) },
  ];
}
