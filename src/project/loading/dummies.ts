import { remembered } from "../../base/remembered.ts";
import { BUST, type FindDummy } from "../../export/icons/displays.ts";
import { composeTemplate } from "../../rig/compose.ts";
import { readBuild } from "../../rig/read/build.ts";
import { createPoseReader } from "../../rig/read/pose-file.ts";
import { stemOf } from "../../rig/read/rig.ts";
import { readStampFile } from "../../rig/read/stamps.ts";
import type { Template } from "../../template/model.ts";
import { FIGURE_SIZES, SIZE_NAMES } from "../../template/sizes.ts";
import type { Host } from "../host/host.ts";
import { bundledRig, loadRigTemplate } from "./rig-templates.ts";
import { mannequinFolder } from "./rigs.ts";

const dummies = new Map<string, Template>();

/** Gives the figures that items are dressed on for their icons. */
export function dummyFinder(host: Host): FindDummy {
  return (name) =>
    remembered(dummies, name, () => {
      if (name === BUST) return bustTemplate(host, "usual");
      if (!host.isFile(host.packagePath("assets", "icons", "builds", `${name}.toml`)))
        return loadRigTemplate(host, name);
      // A dummy is out of proportion, so its height does not tell which drawings suit it.
      const { template, scale } = composeDummy(host, "icons", name);
      const size = SIZE_NAMES.findLast((one) => scale > 1 && scale >= FIGURE_SIZES[one].heights[0]);
      return { ...template, scale, size };
    });
}

/** A bust is a large build, with a head of its own. */
export function bustTemplate(host: Host, name: string): Template {
  const { template } = composeDummy(host, "portrait", name);
  return { ...template, size: "portrait", scale: FIGURE_SIZES.portrait.drawnFor };
}

/** A build of the mannequin's rig from a folder of the package, with that folder's stamps and its one pose. */
function composeDummy(host: Host, folder: string, name: string): { template: Template; scale: number } {
  const pathOf = (...pieces: string[]): string => host.packagePath("assets", folder, ...pieces);
  const rig = bundledRig(host, mannequinFolder(host));
  const { skeleton } = rig;
  const own = host
    .readTextFiles(pathOf("stamps"), ".toml")
    .map((file) => [stemOf(file.path), readStampFile(file, skeleton.plan).stamps]);
  const stamps = { ...rig.stamps, ...Object.fromEntries(own) };
  const build = readBuild(host.readText(pathOf("builds", `${name}.toml`)), skeleton, stamps, []);
  const poses = [createPoseReader(skeleton, stamps)(host.readText(pathOf("idle.toml")), "idle")];
  const template = composeTemplate({ ...rig, stamps, builds: { [name]: build }, poses, moves: {} }, name);
  return { template, scale: build.scale };
}
