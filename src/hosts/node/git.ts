import type { ExecFileSyncOptions } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, realpathSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, parse, relative, sep } from "node:path";
import { collecting, InputError } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import type { Revisions } from "../../project/host/host.ts";

/** The files that a character can be made from. */
const SOURCE_FILE = /(?:\.toml|\.txt|\bsource\.png)$/i;

export const GIT: Revisions = { readAt, readCommitted, runAt };

async function runAt<T>(
  recipe: string,
  revision: string,
  sources: Iterable<string>,
  job: (recipeThen: string) => Promise<T>,
): Promise<T> {
  const scratch = mkdtempSync(join(tmpdir(), "spriteskin-"));
  // Whole paths are mirrored, so that any relative path from the recipe still leads to the same place.
  const mirrored = (path: string): string => join(scratch, "files", relative(parse(path).root, path));
  const git = (folder: string, args: readonly string[], input?: string): string =>
    runGit(recipe, revision, args, {
      cwd: folder,
      input,
      env: { ...process.env, GIT_INDEX_FILE: join(scratch, "index") },
    });

  try {
    // Only the native call spells a path as git does, in its own case and without Windows's short names.
    const real = realpathSync.native(recipe);
    const root = realpathSync.native(git(dirname(real), ["rev-parse", "--show-toplevel"]).trim());
    git(root, [
      "read-tree",
      git(root, ["rev-parse", "--verify", "--end-of-options", `${revision}^{tree}`]).trim(),
    ]);
    const wanted = git(root, ["ls-files", "-z"])
      .split("\0")
      .filter((name) => SOURCE_FILE.test(name));
    git(root, ["checkout-index", "-z", "--stdin", checkoutPrefix(mirrored(root))], wanted.join("\0"));
    if (!existsSync(mirrored(real)))
      throw new InputError({ file: recipe, message: `it is not in the revision \`${revision}\`` });

    for (const source of [...sources].filter(existsSync).map((path) => realpathSync.native(path))) {
      const isOutside = !source.startsWith(root + sep);
      const isWanted = (path: string): boolean =>
        statSync(path, { throwIfNoEntry: false })?.isFile() !== true || SOURCE_FILE.test(path);
      if ((isOutside || existsSync(join(source, "template.toml"))) && !existsSync(mirrored(source)))
        cpSync(source, mirrored(source), { recursive: true, filter: isWanted });
    }
    return await job(mirrored(real));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Git makes the folders of a prefix only at its slashes. */
export function checkoutPrefix(folder: string, separator: string = sep): string {
  return `--prefix=${folder.replaceAll(separator, "/")}/`;
}

function readAt(path: string, revision: string): TextFile {
  const args = ["cat-file", "blob", "--end-of-options", `${revision}:./${basename(path)}`];
  return { path: `${path} at ${revision}`, text: runGit(path, revision, args, { cwd: dirname(path) }) };
}

function readCommitted(path: string, changing: readonly string[]): TextFile | undefined {
  const names = changing.map((other) => basename(other));
  const log = ["--literal-pathspecs", "rev-list", "-1", "HEAD", "--", ...names];
  return collecting([], () => {
    const revision = names.length > 0 ? runGit(path, "HEAD", log, { cwd: dirname(path) }).trim() : "";
    return readAt(path, revision || "HEAD");
  });
}

function runGit(
  file: string,
  revision: string,
  args: readonly string[],
  options: ExecFileSyncOptions,
): string {
  // Only now, since most commands never run git.
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  try {
    return execFileSync("git", args, { ...options, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
  } catch (error) {
    const [reason] = String((error as { stderr?: string }).stderr || "git could not be run")
      .trim()
      .split("\n");
    throw new InputError({
      file,
      message: `\`${revision}\` is neither a file nor a git revision of this one (${reason})`,
    });
  }
}
