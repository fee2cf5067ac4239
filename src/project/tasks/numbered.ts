import type { Problem } from "../../base/problem.ts";
import type { OutputFile } from "../../export/job.ts";
import type { Host } from "../host/host.ts";
import { type OutputOptions, Outputs } from "../writing/outputs.ts";

/** Writes the pictures that were cut from one file as 0.png, 1.png and so on, and warns of any others so named. */
export function writeNumbered(
  host: Host,
  folder: string,
  pictures: readonly Uint8Array[],
  options: Pick<OutputOptions, "job" | "force"> & { readonly from: string },
): { paths: string[]; warnings: Problem[] } {
  const { job, force, from } = options;
  const outputs = new Outputs(host, folder, { job, force, inputs: [from] });
  const files = pictures.map((content, index): OutputFile => ({ name: `${index}.png`, content }));
  outputs.put(files);
  const others = host
    .listFolder(folder)
    .filter((name) => /^\d+\.png$/.test(name) && Number.parseInt(name, 10) >= files.length)
    .map((name) => ({
      file: outputs.pathOf(name),
      message: "was there already, and is not from this picture",
    }));
  return { paths: files.map(({ name }) => outputs.pathOf(name)), warnings: [...outputs.warnings, ...others] };
}
