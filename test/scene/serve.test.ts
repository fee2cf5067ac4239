import { request } from "node:http";
import { afterAll, beforeAll, expect, it } from "vitest";
import { LocalServer } from "../../src/hosts/node/serve.ts";

const FILES = new Map([
  ["index.html", "<p>home"],
  ["characters/é #1/sheet.json", "{}"],
]);

let server: LocalServer;
let port: number;
beforeAll(async () => {
  server = await LocalServer.start(async (path) => FILES.get(path), [0]);
  port = Number(new URL(server.url).port);
});
afterAll(() => server.close());

/** Not `fetch`, which tidies paths and will not set Host. */
function statusOf(
  path: string,
  headers: Record<string, string> = {},
  method = "GET",
): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, headers, method, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end();
  });
}

it("serves what it was given, on loopback", async () => {
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(`${server.url}?night=1`)).text()).toBe("<p>home");
  expect(await statusOf(`/characters/${encodeURIComponent("é #1")}/sheet.json`)).toBe(200);
  expect(await statusOf("/", { host: `localhost:${port}`, origin: `http://localhost:${port}` })).toBe(200);
});

it.each(["/package.json", "/../package.json", "/%2e%2e/package.json", "/%"])(
  "has nothing at %s",
  async (path) => {
    expect(await statusOf(path)).toBe(404);
  },
);

it("refuses other hosts, other origins and writes", async () => {
  expect(await statusOf("/", { host: `elsewhere.test:${port}` })).toBe(403);
  expect(await statusOf("/events", { origin: "http://elsewhere.test" })).toBe(403);
  expect(await statusOf("/", { origin: "null" })).toBe(403);
  expect(await statusOf("/", {}, "PUT")).toBe(405);
});

it("gives a page the latest news, and then each piece as it comes", async () => {
  server.publish({ revision: 1 });
  const reader = (await fetch(`${server.url}events`)).body?.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader?.read())?.value).toContain('data: {"revision":1}\n\n');
  server.publish({ errors: ["two\nlines"] });
  expect((await reader?.read())?.value).toBe('data: {"errors":["two\\nlines"]}\n\n');
  await reader?.cancel();
});

it("says that a port is in use, or goes on to the next", async () => {
  const findNothing = async (): Promise<undefined> => undefined;
  await expect(LocalServer.start(findNothing, [port])).rejects.toThrow(`port ${port}: it is in use`);
  const second = await LocalServer.start(findNothing, [port, 0]);
  expect(second.url).not.toBe(server.url);
  await second.close();
});
