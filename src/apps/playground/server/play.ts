import { formatProblem, type Problem, throwIfAny } from "../../../base/problem.ts";
import { nodeHost } from "../../../hosts/node/node-host.ts";
import { EVENTS_PATH, LocalServer } from "../../../hosts/node/serve.ts";
import { rerunOnChange } from "../../../hosts/node/watch.ts";
import type { WriteOptions } from "../../../project/writing/outputs.ts";
import { type WrittenSite, writeSite } from "../../../project/writing/site.ts";
import type { SiteNews } from "../scene/site.ts";
import { type PlayOptions, PlaySite } from "./site.ts";

/** Tried in turn when no port is asked for. The last is any that is free. */
const USUAL_PORTS = [7410, 7411, 7412, 0];

interface PlayStatus {
  readonly url: string;
  readonly errors: readonly Problem[];
  readonly warnings: readonly Problem[];
}

export interface ServeOptions extends PlayOptions {
  readonly port?: number;
  /** Called once everything has been built, and again after each edit. */
  readonly onBuilt: (status: PlayStatus) => void;
}

/** Writes the playground as a static site, which works in any folder of any web server. */
export async function writePlayground(
  references: readonly string[],
  options: PlayOptions & WriteOptions & { readonly out: string },
): Promise<WrittenSite> {
  const site = new PlaySite(references, options);
  for (const part of site.parts) await part();
  throwIfAny(site.errors);
  const written = writeSite(nodeHost, options.out, await site.allFiles(), {
    job: "playground",
    force: options.force,
  });
  return { ...written, warnings: [...site.warnings, ...written.warnings] };
}

/** Serves the playground, and builds a part of it again whenever one of its files is saved. Never ends. */
export async function servePlayground(references: readonly string[], options: ServeOptions): Promise<never> {
  const site = new PlaySite(references, options);
  const ports = options.port === undefined ? USUAL_PORTS : [options.port];
  const server = await LocalServer.start((path) => site.find(path, EVENTS_PATH), ports);
  const unbuilt = new Set(site.parts);
  const announce = (): void => {
    const { errors, warnings } = site;
    server.publish({
      revision: site.manifest().revision,
      errors: errors.map(formatProblem),
    } satisfies SiteNews);
    options.onBuilt({ url: server.url, errors, warnings });
    // A failure here comes again, and is reported, when the page asks for the file.
    site.warmUp().catch(() => {});
  };

  const watching = site.parts.map((part) =>
    rerunOnChange(async () => {
      const sources = await part();
      unbuilt.delete(part);
      // Not until this job's watchers are on, since whoever is told may edit at once.
      if (unbuilt.size === 0) setImmediate(announce);
      return sources;
    }),
  );
  return Promise.race(watching).finally(() => server.close());
}
