import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { emptyReport, InputError } from "../../src/base/problem.ts";
import { nodeZlib } from "../../src/hosts/node/zlib.ts";
import { fingerprintText } from "../../src/import/reimport/fingerprint.ts";
import { readPropManifest } from "../../src/props/manifest.ts";
import { scratch } from "../support/cli.ts";
import { digestOf, STORED, TEXT_FORMATS } from "./formats.ts";

const path = scratch();
cpSync(STORED, path(), { recursive: true });

const SAVED_AS = {
  "with a byte-order mark": (text) => `\uFEFF${text}`,
  "with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "with trailing spaces": (text) => text.replaceAll("\n", " \t\n"),
  "with no final newline": (text) => text.trimEnd(),
  "with empty lines at the end": (text) => `${text}\n\n`,
  "in upper-case hex": (text) => text.replace(/(?<=#|^)[0-9a-f]{6}\b/gm, (hex) => hex.toUpperCase()),
};

/** The files that are found by listing a folder, and so may have any case of extension. */
const LISTED = /(?:items|paintings|labels|planes|builds|stamps|poses|pixel)\//;

describe.each(TEXT_FORMATS)("%s", (file, name, open) => {
  const clean = readFileSync(path(file), "utf8");
  const openAs = async (content) => {
    writeFileSync(path(file), content);
    try {
      return digestOf(await open(path()));
    } finally {
      writeFileSync(path(file), clean);
    }
  };

  test("gives the same however an editor saves it", async () => {
    const expected = await openAs(clean);
    for (const [way, save] of Object.entries(SAVED_AS)) expect(await openAs(save(clean)), way).toBe(expected);
    if (!LISTED.test(file)) return;
    const shouted = path(file.replace(/\w+$/, (extension) => extension.toUpperCase()));
    renameSync(path(file), shouted);
    expect(digestOf(await open(path()))).toBe(expected);
    renameSync(shouted, path(file));
  });

  test("in UTF-16 is refused, with the fix", async () => {
    for (const mark of ["\uFEFF", ""])
      await expect(openAs(Buffer.from(mark + clean, "utf16le"))).rejects.toThrow(/UTF-16.*as UTF-8/);
  });

  if (name === undefined) return;

  test("in a newer format is refused by name, and for nothing else", async () => {
    const newer = file.endsWith(".txt")
      ? `# version = 99\n${clean}a new row\n`
      : clean.replace(/^version = 1/m, "version = 99\nnovelty = 1").replace('"version": 1', '"version": 99');
    const error = await openAs(newer).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.problems).toMatchObject([
      { file: path(file), message: expect.stringMatching(`^this is ${name} format 99.*upgrade`) },
    ]);
  });

  test("opens with no version", async () => {
    await expect(openAs(clean.replace(/^ *"?version"?[ :].*\n/m, ""))).resolves.toBeDefined();
  });
});

test("a slip in a sheet's `kind` is named", () => {
  const text = readFileSync(path("props/props.toml"), "utf8").replace('"tiles"', '"Tiles"');
  const report = emptyReport();
  readPropManifest({ path: "props.toml", text }, new Map(), report);
  expect(report.errors).toMatchObject([{ message: expect.stringContaining("did you mean `tiles`") }]);
});

test("a label file that was only saved again does not count as edited", () => {
  const clean = readFileSync(path("imported/labels/000.txt"), "utf8");
  const texts = [clean, ...Object.values(SAVED_AS).map((save) => save(clean))];
  expect(new Set(texts.map((text) => fingerprintText(text, nodeZlib))).size).toBe(1);
});
