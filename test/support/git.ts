import { execFileSync } from "node:child_process";

/** Git for Windows changes line endings unless it is told not to. */
const SETTINGS = ["user.name=test", "user.email=test@example.com", "core.autocrlf=false"];

/** Returns a function that runs git in a folder. */
export function gitIn(folder: string): (...args: string[]) => Buffer {
  const options = SETTINGS.flatMap((setting) => ["-c", setting]);
  return (...args) => execFileSync("git", [...options, ...args], { cwd: folder, stdio: "pipe" });
}
