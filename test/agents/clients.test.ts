// What MCP clients and models' APIs can take.
import { writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readImage, writePng } from "../../src/hosts/node/index.ts";
import { createImage } from "../../src/pixels/image.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { type Connection, connect } from "./client.ts";

const path = scratch({ "note.txt": "found" });
let mcp: Connection;

beforeAll(async () => {
  mcp = await connect(path());
});
afterAll(() => mcp.client.close());

test("the printed configuration starts the server from any folder, with no PATH", async () => {
  const { mcpServers } = JSON.parse((await spriteskin("mcp", path(), "--config")).stdout);
  const client = new Client({ name: "test", version: "0" });
  await client.connect(
    new StdioClientTransport({ ...mcpServers.spriteskin, cwd: tmpdir(), env: { PATH: "" } }),
  );
  const { content } = await client.callTool({ name: "read", arguments: { path: "note.txt" } });
  await client.close();
  expect(content[0].text).toContain("found");
});

test("a large picture comes whole, in pieces of at most 2000 px", async () => {
  const image = createImage(16_100, 2);
  image.pixels.set(image.pixels.map((_, index) => 0xff000000 + index));
  writePng(path("wide.png"), image);
  const pages = [
    await mcp.use("read", { path: "wide.png" }),
    await mcp.use("read", { path: "wide.png", page: 2 }),
  ];
  expect(pages[0].text).toContain("on page 2: wide.png");
  const top = [];
  for (const png of pages.flatMap(({ pictures }) => pictures)) {
    writeFileSync(path("piece.png"), png);
    const { width, pixels } = await readImage(path("piece.png"));
    expect(width).toBeLessThanOrEqual(2000);
    top.push(...pixels.subarray(0, width));
  }
  expect(top).toEqual([...image.pixels.subarray(0, image.width)]);
});

test.each([
  ["many lines", Array.from({ length: 4000 }, (_, line) => `<${line}> of text`).join("\n")],
  ["one line", Array.from({ length: 12_000 }, (_, word) => `<${word}>`).join("")],
])("a long text of %s comes whole, a page at a time", async (_, text) => {
  writeFileSync(path("long.txt"), text);
  let read = "";
  for (let [page, pages] = [1, 1]; page <= pages; page++) {
    const [, part, count] = /^(.*)\n\(page \d+ of (\d+)\)$/s.exec(
      (await mcp.use("read", { path: "long.txt", page })).text,
    );
    expect(part.length).toBeLessThanOrEqual(30_001);
    [read, pages] = [read + part, Number(count)];
  }
  expect(read.replace(/^\d+\t/gm, "")).toBe(text);
});

test("any other tool's long answer is cut, and says so", async () => {
  const { text } = await mcp.use("query", { recipe: "courier", anims: ["idle"], list: true });
  expect(text.length).toBeLessThan(31_000);
  expect(text).toMatch(/cut short here; ask for less at once\)$/);
});
