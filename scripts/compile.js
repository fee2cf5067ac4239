// Builds dist/, unless it is up to date: npm runs this on every install, and npx on every call from a checkout.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INPUT_FOLDERS = ["src", "scripts", "assets"];
const INPUT_FILES = ["package.json", "tsconfig.json", "tsconfig.build.json"];
const STAMP = "dist/inputs.sha256";

/** They run side by side, so none may read what another writes. Checking types is `npm run typecheck`'s job. */
const STEPS = [
  ["node_modules/typescript/bin/tsc", "--project", "tsconfig.build.json"],
  ["--import=tsx", "scripts/compile-rigs.ts"],
  ["--import=tsx", "scripts/bundle-cli.ts"],
  ["--import=tsx", "scripts/bundle-playground.ts"],
  ["--import=tsx", "scripts/bundle-studio.ts"],
];

async function succeeds(step) {
  const [code] = await once(spawn(process.execPath, step, { stdio: "inherit" }), "exit");
  return code === 0;
}

function fingerprint() {
  const entries = INPUT_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true }),
  );
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...INPUT_FILES, ...files.sort()]) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

const inputs = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== inputs) {
  rmSync("dist", { recursive: true, force: true });
  const results = await Promise.all(STEPS.map(succeeds));
  if (results.every(Boolean)) writeFileSync(STAMP, inputs);
  else process.exitCode = 1;
}
