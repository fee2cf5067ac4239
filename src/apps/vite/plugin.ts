import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Environment, isFileLoadingAllowed, normalizePath, type Plugin, type ViteDevServer } from "vite";
import { formatProblem, InputError } from "../../base/problem.ts";
import { nodeHost } from "../../hosts/node/node-host.ts";
import { folded } from "../../project/host/host.ts";
import { Loader } from "../../project/loading/loader.ts";
import { pathFrom } from "../../project/loading/recipes.ts";
import { templateNamed } from "../../project/loading/template-names.ts";
import type { LoadOptions } from "../../project/settings/settings.ts";
import { overlayError } from "./error.ts";
import { ServedFiles } from "./files.ts";
import { type Publish, packModule, sheetModule } from "./module.ts";
import { parseRequest, REQUEST_ID, type RecipeRequest } from "./request.ts";

/** What one module was made from. */
interface Inputs {
  /** Files and folders, whether or not they exist yet. */
  readonly paths: readonly string[];
  readonly hasFailed: boolean;
}

/** Recipes, items, paintings and poses; label files; an imported template's picture; and palettes. */
const INPUT_FILE = /\.(?:toml|txt|png|gpl|hex|pal|ase|aseprite)$/i;

/**
 * Lets a game import `./hero.toml?sheet`, a built sheet, or `./hero.toml?pack`, a pack's URL.
 * @param options as the commands take them, with folders counted from Vite's root.
 * @example export default defineConfig({ plugins: [spriteskin()] });
 */
export default function spriteskin(options: LoadOptions = {}): Plugin {
  const inputs = new Map<string, Inputs>();
  const served = new ServedFiles();
  let server: ViteDevServer | undefined;

  return {
    name: "spriteskin",
    enforce: "pre",

    configureServer(started): void {
      server = started;
      server.middlewares.use(served.serve);
    },

    load: {
      filter: { id: REQUEST_ID },
      async handler(id) {
        const { config } = this.environment;
        const loadOptions = fromRoot({ project: ".", ...options }, config.root);
        let loader: Loader | undefined;
        const publish: Publish = (name, source) =>
          server
            ? JSON.stringify((config.server.origin ?? "") + config.base + served.add(id, name, source))
            : `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name, source })}`;
        let hasFailed = true;
        try {
          const request = parseRequest(id);
          if (server) refuseOutsiders(request, config);
          loader = new Loader(nodeHost, {
            ...loadOptions,
            anims: [...(options.anims ?? []), ...(request.anims ?? [])],
          });
          // The loader lists this folder only once it exists.
          loader.sources.add(pathFrom(request.recipe, "items"));
          const { code, warnings } = await (request.kind === "pack"
            ? packModule(request, loadOptions, loader, publish)
            : sheetModule(request, loader, publish));
          for (const warning of warnings) this.warn(formatProblem(warning));
          hasFailed = false;
          return { code, map: { mappings: "" }, moduleType: "js" };
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return this.error(overlayError(error));
        } finally {
          const paths = [...(loader?.sources ?? [])].map((path) => normalizePath(resolve(path)));
          inputs.set(id, { paths, hasFailed });
          // In development `addWatchFile` would make each an import, which a folder cannot be.
          if (server) server.watcher.add(paths.filter((path) => !isWithin(path, config.root)));
          else for (const path of paths.filter((path) => existsSync(path))) this.addWatchFile(path);
        }
      },
    },

    hotUpdate({ file, modules }) {
      if (!INPUT_FILE.test(file)) return undefined;
      const { moduleGraph, hot } = this.environment;
      // What a failed module lacks may be a file that it never got to name, so any change is worth a try.
      const stale = [...inputs]
        .filter(([, { paths, hasFailed }]) => hasFailed || paths.some((path) => isWithin(file, path)))
        .flatMap(([id]) => moduleGraph.getModuleById(id) ?? []);
      // Vite sends no update for a module that has never loaded, which would leave the overlay up.
      if (stale.some(({ isSelfAccepting }) => isSelfAccepting === undefined))
        hot.send({ type: "full-reload" });
      return [...new Set([...modules, ...stale])];
    },
  };
}

function fromRoot({ template, camera, anims, ...folders }: LoadOptions, root: string): LoadOptions {
  const resolved = Object.entries(folders).map(([key, path]) => [key, path && resolve(root, path)]);
  return {
    ...Object.fromEntries(resolved),
    camera,
    anims,
    template: template && templateNamed(nodeHost, template, root),
  };
}

/** An import is a URL that anyone may ask for, and errors quote their file, so Vite's own rule applies. */
function refuseOutsiders({ recipe, others }: RecipeRequest, config: Environment["config"]): void {
  for (const file of [recipe, ...others]) {
    if (!isFileLoadingAllowed(config, normalizePath(resolve(file))))
      throw new InputError({ file, message: "this recipe is outside Vite's `server.fs.allow`" });
  }
}

function isWithin(path: string, folder: string): boolean {
  return `${folded(path)}/`.startsWith(`${folded(folder)}/`);
}
