import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join, relative, sep } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";

export const CHECKOUT = join(import.meta.dirname, "..", "..");

/** What `npm run` and Vitest add, any of which could lead back to the checkout. */
const INHERITED =
  /^(?:npm_(?:package|lifecycle|config_local_prefix)|NODE_(?:PATH|ENV|OPTIONS)$|INIT_CWD|VITEST|SPRITESKIN)/;

const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.endsWith(join("node_modules", ".bin")))
    .join(delimiter),
  // As variables, they also reach the install that npm runs inside its clone.
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_update_notifier: "false",
};

/** With `--no`, npx never looks for the name on a registry. */
const NPX = ["--no", "--", "spriteskin"];

/** Returns what a program printed, and fails with all of that if the program does. */
export async function runIn(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1 << 26 })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

/** A game's folder, empty but for the packages that are installed in it. */
export class Game {
  static async install(folder, ...packages) {
    mkdirSync(folder);
    writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }\n');
    await runIn(folder, "npm", "install", ...packages);
    return new Game(folder);
  }

  constructor(folder) {
    this.path = (...pieces) => join(folder, ...pieces);
    this.run = (...command) => runIn(folder, ...command);
  }

  spriteskin(...args) {
    return this.run("npx", ...NPX, ...args);
  }

  /** Starts a command that serves until the test ends, and returns the address that it prints. */
  async serve({ onTestFinished }, ...args) {
    const stdio = ["ignore", "pipe", "inherit"];
    const server = spawn("npx", [...NPX, ...args, "--port", "0"], {
      cwd: this.path(),
      env,
      stdio,
      detached: true,
    });
    const closed = once(server, "close");
    onTestFinished(async () => {
      // The whole group, since npx starts a shell that starts the server.
      if (server.exitCode === null) process.kill(-server.pid);
      await closed;
    });
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(line)?.[0];
      if (url) return url;
    }
    throw new Error(`\`${args[0]}\` ended without serving`);
  }

  /** The installed package's own files → their sizes. */
  packageFiles() {
    const root = this.path("node_modules", "spriteskin");
    const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile(),
    );
    const paths = entries.map((entry) => join(entry.parentPath, entry.name));
    return new Map(paths.map((path) => [relative(root, path).replaceAll(sep, "/"), statSync(path).size]));
  }
}
