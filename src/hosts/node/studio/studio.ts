import { join } from "node:path";
import { InputError } from "../../../base/problem.ts";
import { remembered } from "../../../base/remembered.ts";
import type { WriteOptions } from "../../../project/writing/outputs.ts";
import { type WrittenSite, writeSite } from "../../../project/writing/site.ts";
import { nodeDisk } from "../disk.ts";
import { nodeHost } from "../node-host.ts";
import { bundledPage, pageFolder } from "../page.ts";
import { LocalServer } from "../serve.ts";
import { nodeZlib } from "../zlib.ts";
import { StudioFolder } from "./folder.ts";

/** Tried in turn when no port is asked for. The last is any that is free. */
const USUAL_PORTS = [7420, 7421, 7422, 0];
/** Tells the page whether a server stands behind it, and which rigs are compiled. */
const SITE_FILE = "studio.json";

type Content = Uint8Array | string;

export interface Studio {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the studio, which then works on the files in `folder` and on no others. */
export async function serveStudio(folder: string, port?: number): Promise<Studio> {
  if (!nodeHost.isFolder(folder)) throw new InputError({ file: folder, message: "there is no such folder" });
  const site = siteFiles(true);
  const made = new Map<string, Content>();
  const findFile = async (path: string): Promise<Content | undefined> => {
    const make = site.get(path);
    return make && remembered(made, path, make);
  };
  const served = new StudioFolder(folder);
  const ports = port === undefined ? USUAL_PORTS : [port];
  const server = await LocalServer.start(findFile, ports, served.takePost);
  return { url: server.url, close: () => server.close().finally(() => served.close()) };
}

/** Writes the studio as a static site, which keeps its work in the browser. */
export function writeStudio(out: string, { force }: WriteOptions = {}): WrittenSite {
  const files = [...siteFiles(false)].map(([name, make]) => ({ name, content: make() }));
  return writeSite(nodeHost, out, files, { job: "studio", force });
}

/** Each is made when it is wanted, since most users need only one of the rigs. */
function siteFiles(isServed: boolean): Map<string, () => Content> {
  const files = new Map<string, () => Content>();
  for (const { name, content } of bundledPage("studio")) files.set(name, () => content);
  const compiled = join(pageFolder("studio"), "..", "rigs");
  const rigs: Record<string, number> = {};
  for (const name of nodeHost.listFolder(compiled)) {
    rigs[name] = nodeDisk.stat(join(compiled, name)).size;
    // A store's animations are deflated already.
    const level = name.endsWith(".bin") ? 0 : undefined;
    files.set(`rigs/${name}.zlib`, () => nodeZlib.deflate(nodeHost.readBytes(join(compiled, name)), level));
  }
  return files.set(SITE_FILE, () => JSON.stringify({ isServed, rigs }));
}
