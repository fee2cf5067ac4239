import { join } from "node:path";
import type { OutputFile } from "../export/formats.ts";
import { InputError } from "../input/problem.ts";
import { isFile, isFolder, writeFile } from "./files.ts";
import { bundledPage } from "./page.ts";
import { LocalServer } from "./serve.ts";
import { StudioFolder } from "./studio-folder.ts";

/** Tried in turn when no port is asked for. The last is any that is free. */
const USUAL_PORTS = [7420, 7421, 7422, 0];
/** Tells the page whether a server stands behind it. */
const SITE_FILE = "studio.json";

export interface Studio {
  readonly url: string;
  close(): Promise<void>;
}

/** Serves the studio, which then works on the files in `folder` and on no others. */
export async function serveStudio(folder: string, port?: number): Promise<Studio> {
  if (!isFolder(folder)) throw new InputError({ file: folder, message: "there is no such folder" });
  const site = new Map(siteFiles(true).map(({ name, content }) => [name, content]));
  const served = new StudioFolder(folder);
  const ports = port === undefined ? USUAL_PORTS : [port];
  const server = await LocalServer.start(async (path) => site.get(path), ports, served.takePost);
  return { url: server.url, close: () => server.close().finally(() => served.close()) };
}

/** Writes the studio as a static site, which keeps its work in the browser. Returns the files' paths. */
export function writeStudio(out: string): string[] {
  const page = join(out, "index.html");
  if (isFile(page) && !isFile(join(out, SITE_FILE)))
    throw new InputError({ file: page, message: "this page is not a studio; choose another --out" });
  return siteFiles(false).map(({ name, content }) => {
    writeFile(join(out, name), content);
    return join(out, name);
  });
}

function siteFiles(isServed: boolean): OutputFile[] {
  return [{ name: SITE_FILE, content: JSON.stringify({ isServed }) }, ...bundledPage("studio")];
}
