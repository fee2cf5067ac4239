import { packagePath } from "../../src/hosts/node/package-root.ts";

/** The versions that are run, and their packages. The older two count a frame's time differently. */
const PACKAGES = { "3.60": "phaser-3.60", "3.70": "phaser-3.70", "4": "phaser" } as const;

export type PhaserVersion = keyof typeof PACKAGES;

export const PHASER_VERSIONS = Object.keys(PACKAGES) as PhaserVersion[];

/** The path of one of a version's builds, such as `phaser.min.js`. */
export function phaserBuild(version: PhaserVersion, file: string): string {
  return packagePath("node_modules", PACKAGES[version], "dist", file);
}
