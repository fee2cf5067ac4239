import { resolve } from "pathe";
import type * as node from "../../node/confinement.ts";
import { locate, PACKAGE_ROOT } from "./mounts.ts";

export const mayTouch: typeof node.mayTouch = (path, access) =>
  locate(path) !== undefined && (access === "read" || !resolve(path).startsWith(`${PACKAGE_ROOT}/`));

export const isConfinedTo: typeof node.isConfinedTo = (folder) => locate(folder)?.[1] === "";
