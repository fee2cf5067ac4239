import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { afterAll, describe, expect, test } from "vitest";
import { serveStudio } from "../../src/node/studio/studio.ts";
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
  ])("refuses the path %s", async (outside) => {
    for (const action of ["list", "read", "write", "remove"])
      expect((await post(action, { path: outside }, { body: "spoilt" })).status, action).toBe(403);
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
    expect((await post("write", { path: "planted.toml" }, { headers })).status).toBe(403);
    expect(existsSync(path("art/planted.toml"))).toBe(false);
  });

  test("writes only over the version that the page has seen, and tells of outside edits", async () => {
    const seen = (await listing()).get("hero.toml").modified;
    const { revision } = JSON.parse((await post("changes", { since: 0 })).text);
    expect((await post("write", { path: "hero.toml" }, { body: "blind" })).status).toBe(409);

    writeFileSync(path("art/hero.toml"), "theirs");
    const changes = async () => JSON.parse((await post("changes", { since: revision })).text).folders;
    await expect.poll(changes).toEqual([""]);
    expect((await post("write", { path: "hero.toml", seen }, { body: "late" })).status).toBe(409);
    expect((await post("remove", { path: "hero.toml", seen })).status).toBe(409);
    expect(readFileSync(path("art/hero.toml"), "utf8")).toBe("theirs");

    const now = (await listing()).get("hero.toml").modified;
    expect((await post("write", { path: "hero.toml", seen: now }, { body: "ours" })).status).toBe(200);
    expect(readFileSync(path("art/hero.toml"), "utf8")).toBe("ours");
  });
});

test("studio names a missing folder, and will not write its site over another page", async () => {
  expect((await spriteskin("studio", path("nowhere"))).stderr).toContain("there is no such folder");
  const site = scratch({ "index.html": "mine" });
  expect((await spriteskin("studio", "--out", site())).stderr).toContain("this page is not a studio");
  expect(readFileSync(site("index.html"), "utf8")).toBe("mine");
});
