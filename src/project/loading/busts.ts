import { emptyReport, throwIfAny } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import type { Bust, FindBust } from "../../export/portrait/kit.ts";
import { isFeature } from "../../recipe/slots.ts";
import { stemOf } from "../../rig/read/rig.ts";
import { readRecipe } from "../../skin/read.ts";
import { withFaces } from "../../template/faces.ts";
import type { Host } from "../host/host.ts";
import { bustTemplate } from "./dummies.ts";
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

function loadBust(host: Host, name: string): Bust {
  const pathOf = (...pieces: string[]): string => host.packagePath("assets", "portrait", ...pieces);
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
    template: withFaces(bustTemplate(host, name)),
    face: wear.filter(isFeature),
  };
}
