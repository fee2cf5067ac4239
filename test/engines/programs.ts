import { spawnSync } from "node:child_process";

/**
 * Runs a program and returns all that it printed, since Godot and Tiled exit with 0 whatever goes wrong.
 * @param home where it may keep its settings.
 */
export function outputOf(program: string, args: readonly string[], home: string): string {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    // Godot wants a language, and Qt a locale that is installed.
    LANG: "en_US.UTF-8",
    LC_ALL: "C.UTF-8",
    QT_QPA_PLATFORM: "offscreen",
  };
  const { error, stdout, stderr } = spawnSync(program, args, {
    env,
    encoding: "utf8",
    timeout: 60_000,
    maxBuffer: 2 ** 26,
  });
  if (error)
    throw new Error(`could not run ${program}; install Debian's godot3-server and tiled`, { cause: error });
  return stdout + stderr;
}
