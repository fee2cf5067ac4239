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
    throw new Error(`could not run ${program}; docs/development.md says how to install it`, { cause: error });
  return stdout + stderr;
}

/** Imports a project's pictures, as the editor would, and then runs it. Headless it draws nothing, so `draws` gives it a screen. */
export function godot4(project: string, args: readonly string[], { draws = false } = {}): string {
  const godot = process.env.SPRITESKIN_GODOT ?? "godot4";
  const headless = (more: readonly string[]): string =>
    outputOf(godot, ["--headless", "--path", project, ...more], project);
  headless(["--import"]);
  if (!draws) return headless(args);
  // Counted in frames. After a script's error, Godot would outlive xvfb-run.
  const options = ["--rendering-driver", "opengl3", "--audio-driver", "Dummy", "--quit-after", "600"];
  return outputOf("xvfb-run", ["--auto-servernum", godot, ...options, "--path", project, ...args], project);
}

export function reportIn(printed: string): ReturnType<typeof JSON.parse> {
  const [, json] = /^REPORT (.*)$/m.exec(printed) ?? [];
  if (json === undefined) throw new Error(`the script did not finish:\n${printed}`);
  return JSON.parse(json);
}
