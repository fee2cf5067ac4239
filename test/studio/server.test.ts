import { existsSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { serveStudio } from "../../src/hosts/node/studio/studio.ts";
import { checksumOf, writesToBody } from "../../src/project/host/writes.ts";
import { scratch, spriteskin } from "../support/cli.ts";

const path = scratch({ "art/hero.toml": "mine", "art/.git/config": "secret", "private/key.txt": "secret" });
symlinkSync(path("private"), path("art/door"));
symlinkSync(path("private/key.txt"), path("art/key.txt"));
symlinkSync(path("private/new.txt"), path("art/dangling.txt"));
const studio = await serveStudio(path("art"), 0);
afterAll(studio.close);
const { origin, port } = new URL(studio.url);

function post(action, query, { headers = { origin }, body = "" } = {}) {
  return new Promise((resolve, reject) => {
    const url = `${studio.url}disk/${action}?${new URLSearchParams(query)}`;
    request(url, { method: "POST", headers }, async (response) => {
      resolve({ status: response.statusCode, text: Buffer.concat(await response.toArray()).toString() });
    })
      .on("error", reject)
      .end(body);
  });
}

const bytesOf = (text) => (text === undefined ? undefined : new TextEncoder().encode(text));

/** Each write is a path, the text that the page saw there, and the new one. */
async function bodyOf(...writes) {
  const blob = writesToBody(
    writes.map(([path, seen, text]) => ({ path, seen: checksumOf(bytesOf(seen)), content: bytesOf(text) })),
  );
  return Buffer.from(await blob.arrayBuffer());
}

/** The refusal, if there is one. */
const write = async (...writes) =>
  JSON.parse((await post("write", {}, { body: await bodyOf(...writes) })).text);

const listing = async () => new Map(JSON.parse((await post("list", { path: "" })).text));

describe("the studio's server", () => {
  test("lists and reads the folder's own files, and no hidden ones or links out", async () => {
    expect([...(await listing()).keys()]).toEqual(["hero.toml"]);
    expect(await post("read", { path: "hero.toml" })).toEqual({ status: 200, text: "mine" });
  });

  test.each([
    "../private/key.txt",
    "..\\private\\key.txt",
    "more/../../private/key.txt",
    path("private/key.txt"),
    "door",
    "door/key.txt",
    "door/new.txt",
    "key.txt",
    "dangling.txt",
    ".git/config",
    ".spriteskin",
    ".spriteskin-notes",
    ".spriteskin-backups/../.git/config",
    ".spriteskin-backups/.profile",
  ])("refuses the path %s", async (outside) => {
    for (const action of ["list", "read"])
      expect((await post(action, { path: outside })).status, action).toBe(403);
    for (const [seen, text] of [
      [undefined, "spoilt"],
      ["secret", "spoilt"],
      ["secret", undefined],
    ])
      expect(await write([outside, seen, text])).toEqual({
        path: outside,
        message: expect.stringContaining("outside"),
      });
    expect(readFileSync(path("private/key.txt"), "utf8")).toBe("secret");
    expect(existsSync(path("private/new.txt"))).toBe(false);
  });

  test.each([
    { origin: "http://other.example" },
    { origin: "null" },
    { origin: `http://127.0.0.1:${Number(port) + 1}` },
    { host: `other.example:${port}`, origin: `http://other.example:${port}` },
    {},
  ])("refuses a request with the headers %j", async (headers) => {
    expect((await post("read", { path: "hero.toml" }, { headers })).status).toBe(403);
    const body = await bodyOf(["planted.toml", undefined, "planted"]);
    expect((await post("write", {}, { headers, body })).status).toBe(403);
    expect(existsSync(path("art/planted.toml"))).toBe(false);
  });

  test("writes only over what the page has seen, and tells of outside edits, whatever their times", async () => {
    const editKeepingTime = (text) => {
      writeFileSync(path("art/hero.toml"), text);
      utimesSync(path("art/hero.toml"), 1000, 1000);
    };
    editKeepingTime("mine");
    await listing();
    await post("read", { path: "hero.toml" });
    const { revision } = JSON.parse((await post("changes", { since: 0 })).text);
    expect(await write(["hero.toml", undefined, "blind"])).toEqual({ path: "hero.toml" });

    editKeepingTime("hers");
    const changes = async () => JSON.parse((await post("changes", { since: revision })).text);
    expect((await changes()).files).toEqual([["hero.toml", checksumOf(bytesOf("hers"))]]);
    await expect.poll(async () => (await changes()).folders).toEqual([""]);
    expect(await write(["hero.toml", "mine", "late"])).toEqual({ path: "hero.toml" });
    expect(await write(["hero.toml", "mine", undefined])).toEqual({ path: "hero.toml" });
    expect(readFileSync(path("art/hero.toml"), "utf8")).toBe("hers");

    // A new time alone is no change.
    utimesSync(path("art/hero.toml"), 2000, 2000);
    expect(await write(["hero.toml", "hers", "first"], ["hero.toml", "first", "ours"])).toBe(null);
    expect(readFileSync(path("art/hero.toml"), "utf8")).toBe("ours");
  });

  test("makes all of a job's writes or none", async () => {
    writeFileSync(path("art/one.txt"), "one");
    const first = [
      ["one.txt", "one", "changed"],
      ["two.txt", undefined, ""],
    ];
    expect(await write(...first, ["hero.toml", "long gone", "x"])).toEqual({ path: "hero.toml" });
    expect(await write(...first, ["one.txt/inner.txt", undefined, "x"])).toEqual({
      path: "one.txt/inner.txt",
      message: "cannot write it: part of the path is a file, not a folder",
    });
    const found = () => [readFileSync(path("art/one.txt"), "utf8"), existsSync(path("art/two.txt"))];
    expect(found()).toEqual(["one", false]);
    expect(await write(...first)).toBe(null);
    expect(found()).toEqual(["changed", true]);
  });

  test.each([".spriteskin-record", ".spriteskin-backups/out/sheet.png", ".spriteskin-exports/hero.json"])(
    "keeps our own %s",
    async (name) => {
      expect(await write([name, undefined, "kept"])).toBe(null);
      expect(await post("read", { path: name })).toEqual({ status: 200, text: "kept" });
      expect([...(await listing()).keys()]).toContain(name.split("/")[0]);
    },
  );
});

test("studio names a missing folder, and will not write its site over another page", async () => {
  expect((await spriteskin("studio", path("nowhere"))).stderr).toContain("there is no such folder");
  const site = scratch({ "index.html": "mine" });
  expect((await spriteskin("studio", "--out", site())).stderr).toContain(
    "index.html: this file is not spriteskin's",
  );
  expect(readFileSync(site("index.html"), "utf8")).toBe("mine");
});
