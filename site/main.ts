// Writes the whole site to out/site. SITE_BASE is the path that it will be served under, such as /spriteskin.
import { rmSync } from "node:fs";
import { register } from "node:module";
import { packagePath } from "../src/hosts/node/package-root.ts";

register("./compiled.ts", import.meta.url);
const { buildSite } = await import("./build.ts");

const out = packagePath("out", "site");
rmSync(out, { recursive: true, force: true });
await buildSite(out, { under: process.env.SITE_BASE });
console.log(`Wrote ${out}`);
