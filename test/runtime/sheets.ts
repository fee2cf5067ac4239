import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { readImage } from "../../src/hosts/node/index.ts";
import {
  type DressedSheet,
  type Image,
  loadPack,
  type Pack,
  type SheetJson,
} from "../../src/runtime/index.ts";
import { stripsOf } from "../../src/runtime/sheet.ts";
import { scratch, spriteskin } from "../support/cli.ts";

export interface BuiltSheet {
  readonly json: SheetJson;
  readonly color: Image;
  readonly normal: Image;
  readonly emissive: Image;
}

/** Runs `spriteskin pack`, and returns the file. */
export async function packBytes(...args: string[]): Promise<Buffer> {
  const file = scratch()("test.skinpack");
  const { code, stderr } = await spriteskin("pack", ...args, "--out", file);
  expect(code, stderr).toBe(0);
  return readFileSync(file);
}

export async function packed(...args: string[]): Promise<Pack> {
  return loadPack(await packBytes(...args));
}

/** Runs `spriteskin build` on one recipe, and reads what it wrote. */
export async function built(recipe: string, ...flags: string[]): Promise<BuiltSheet> {
  const out = scratch()();
  const result = await spriteskin("build", recipe, ...flags, "--out", out, "--json");
  expect(result.code, result.stdout).toBe(0);
  const file = (name: string): string => join(out, result.json().characters[0].name, name);
  return {
    json: JSON.parse(readFileSync(file("sheet.json"), "utf8")),
    color: await readImage(file("sheet.png")),
    normal: await readImage(file("sheet_normal.png")),
    emissive: await readImage(file("sheet_emissive.png")),
  };
}

/** The same pictures to the byte, and the same `sheet.json` but for the name. */
export function expectSameSheet(sheet: DressedSheet, expected: BuiltSheet): void {
  expect(JSON.parse(JSON.stringify({ ...sheet.json, name: expected.json.name }))).toEqual(expected.json);
  expect([sheet.colorImage(), sheet.normalImage(), sheet.emissiveImage()].map(digestOf)).toEqual(
    [expected.color, expected.normal, expected.emissive].map(digestOf),
  );
}

export function digestOf({ width, height, pixels }: Image): string {
  return `${width}×${height} ${createHash("sha1").update(pixels).digest("hex")}`;
}

/** Frame's address → a digest of its pixels counted from the pivot, which no layout or cell size changes. */
export function framesOf(json: SheetJson, { width, pixels }: Image): Record<string, string> {
  const frames = stripsOf(json).flatMap((strip) => strip.frames);
  const entries = frames.map(({ name, x: left, y: top }) => {
    const drawn: number[] = [];
    for (let y = 0; y < json.frame_h; y++) {
      for (let x = 0; x < json.frame_w; x++) {
        const color = pixels[(top + y) * width + left + x];
        if (color !== 0) drawn.push(x - json.pivot[0], y - json.pivot[1], color);
      }
    }
    return [name, createHash("sha1").update(Int32Array.from(drawn)).digest("hex")];
  });
  return Object.fromEntries(entries);
}
