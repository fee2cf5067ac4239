import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { packagePath } from "../../src/hosts/node/package-root.ts";

export interface CodeBlock {
  /** The page and the line, as in `docs/rules.md:12`. */
  readonly place: string;
  readonly language: string;
  /** The word after the language, which GitHub does not show: `fragment`, `write=PATH` or `append=PATH`. */
  readonly mark: string;
  readonly text: string;
}

export interface Page {
  /** From the top of the repository. */
  readonly path: string;
  /** All but the code blocks. */
  readonly prose: string;
  readonly blocks: readonly CodeBlock[];
}

/** Those whose blocks are whole steps, as the tutorial's are. */
export const FOLLOWED_GUIDES = ["action-rpg", "platformer", "farm", "artist-template", "mockup"].map(
  (name) => `docs/guides/${name}.md`,
);

const FENCED = /^```(\S*) ?(.*)\n([\s\S]*?)^```$/gm;

export function readPage(path: string): Page {
  const whole = readFileSync(packagePath(path), "utf8").replaceAll("\r\n", "\n");
  const blocks = [...whole.matchAll(FENCED)].map(({ 1: language, 2: mark, 3: text, index }) => ({
    place: `${path}:${whole.slice(0, index).split("\n").length}`,
    language,
    mark,
    text,
  }));
  return { path, prose: whole.replace(FENCED, ""), blocks };
}

/** The README first. */
export function readManual(): Page[] {
  const pages = readdirSync(packagePath("docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll(sep, "/")}`);
  return ["README.md", "CONTRIBUTING.md", "examples/README.md", ...pages].map(readPage);
}

/** The arguments of a shell line that runs spriteskin, without their quotes or the comment. */
export function spriteskinArguments(line: string): string[] | undefined {
  const [, rest] = /^(?:npx )?spriteskin (.*?)(?:\s+#.*)?$/.exec(line.trim()) ?? [];
  return rest?.match(/"[^"]*"|'[^']*'|\S+/g)?.map((word) => word.replace(/^(["'])(.*)\1$/, "$2"));
}
