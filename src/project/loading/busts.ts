import { emptyReport, throwIfAny } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { Bust, FindBust } from "../../export/portrait/kit.ts";
import { isFeature } from "../../recipe/slots.ts";
import { composeTemplate } from "../../rig/compose.ts";
import { readBuild } from "../../rig/read/build.ts";
import { createPoseReader } from "../../rig/read/pose-file.ts";
import { stemOf } from "../../rig/read/rig.ts";
import { readStampFile } from "../../rig/read/stamps.ts";
import { readRecipe } from "../../skin/read.ts";
import { withFaces } from "../../template/faces.ts";
import { FIGURE_SIZES } from "../../template/sizes.ts";
import type { Host } from "../host/host.ts";
import { bundledRig } from "./rig-templates.ts";
import { mannequinFolder } from "./rigs.ts";
import { Wardrobe } from "./wardrobe.ts";

const USUAL = "usual";

const busts = new Map<string, Bust>();

/** A template gets the bust whose name ends its own, as `mannequin-tall-slim` gets `slim`, or else the usual one. */
export function bustFinder(host: Host): FindBust {
  return (template) => {
    const names = host.listFolder(host.packagePath("assets", "portrait", "builds")).map(stemOf);
    const name = names.find((one) => template.name.endsWith(`-${one}`)) ?? USUAL;
    return remembered(busts, name, () => loadBust(host, name));
  };
}

/** A bust is a large build of the mannequin's rig, with a head and a pose of its own. */
function loadBust(host: Host, name: string): Bust {
  const pathOf = (...pieces: string[]): string => host.packagePath("assets", "portrait", ...pieces);
  const rig = bundledRig(host, mannequinFolder(host));
  const { skeleton } = rig;
  const own = host
    .readTextFiles(pathOf("stamps"), ".toml")
    .map((file) => [stemOf(file.path), readStampFile(file, skeleton.plan).stamps]);
  const stamps = { ...rig.stamps, ...Object.fromEntries(own) };
  const builds = { [name]: readBuild(host.readText(pathOf("builds", `${name}.toml`)), skeleton, stamps, []) };
  const poses = [createPoseReader(skeleton, stamps)(host.readText(pathOf("idle.toml")), "idle")];
  const composed = withFaces(composeTemplate({ ...rig, stamps, builds, poses, moves: {} }, name));

  const report = emptyReport();
  const wardrobe = new Wardrobe(host);
  const faceFile = [name, USUAL].map((one) => pathOf("faces", `${one}.toml`)).find(host.isFile) as string;
  const { wear } = readRecipe(
    host.readText(faceFile),
    {
      findParent: ({ value }) => host.readText(pathOf("faces", value)),
      findItem: (item) => wardrobe.find(item, [], report),
    },
    report,
  );
  throwIfAny(report.errors);
  return {
    template: { ...composed, size: "portrait", scale: FIGURE_SIZES.portrait.drawnFor },
    face: wear.filter(isFeature),
  };
}
