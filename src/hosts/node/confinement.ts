import { realpathSync } from "node:fs";
import type { Access } from "../../project/host/host.ts";
import { leadsInto, realPath } from "./links.ts";
import { NodeHost } from "./node-host.ts";
import { packagePath } from "./package-root.ts";

/** The package's own folders, which confined work may read. Compiled rigs are looked for beside the code. */
const BUNDLED = ["assets", "dist", "docs", "examples/crab", "schema", "skill", "src"];

/** Keeps all that a task does inside one folder, wherever its paths came from. */
export class ConfinedHost extends NodeHost {
  /** Git reads beyond the folder. */
  override readonly revisions = undefined;
  /** The paths that were out of bounds. */
  readonly refused = new Set<string>();
  private readonly folders: Record<Access, readonly string[]>;

  constructor(folder: string) {
    super();
    const own = realpathSync.native(folder);
    const bundled = BUNDLED.flatMap((name) => realPath(packagePath(name)) ?? []);
    this.folders = { read: [own, ...bundled], write: [own] };
  }

  override isConfinedTo(folder: string): boolean {
    return realPath(folder) === this.folders.write[0];
  }

  override mayTouch(path: string, access: Access): boolean {
    const isAllowed = leadsInto(this.folders[access], path, access);
    if (!isAllowed) this.refused.add(path);
    return isAllowed;
  }
}
