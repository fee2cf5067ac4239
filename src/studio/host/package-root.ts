import { join } from "pathe";
import type * as node from "../../node/package-root.ts";
import { PACKAGE_ROOT } from "./mounts.ts";

export const packagePath: typeof node.packagePath = (...pieces) => join(PACKAGE_ROOT, ...pieces);
