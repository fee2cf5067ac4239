// Builds dist/, unless it is up to date: npm runs this on every install, and npx on every call from a checkout.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const INPUT_FOLDERS = ["src", "scripts", "assets"];
const INPUT_FILES = ["package.json", "tsconfig.json"];
const STAMP = "dist/inputs.sha256";

const STEPS = [
  ["node_modules/typescript/bin/tsc", "--project", "."],
  ["--import=tsx", "scripts/compile-rigs.ts"],
  ["--import=tsx", "scripts/bundle-cli.ts"],
  ["--import=tsx", "scripts/bundle-playground.ts"],
  ["--import=tsx", "scripts/bundle-studio.ts"],
];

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
  for (const step of STEPS) execFileSync(process.execPath, step, { stdio: "inherit" });
  writeFileSync(STAMP, inputs);
}
