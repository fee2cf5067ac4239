import { beforeAll, describe, expect, it } from "vitest";
import type { Actor } from "../../src/apps/playground/scene/actor.ts";
import type { Person, Stride } from "../../src/apps/playground/scene/person.ts";
import { World } from "../../src/apps/playground/scene/world.ts";
import { PlaySite } from "../../src/apps/playground/server/site.ts";
import { scratch } from "../support/cli.ts";
import { builtActor, YARD_PROPS, yardParts, yardScene } from "./yard.ts";

const FRAME_MS = 50;

let cat: Actor;
let slime: Actor;
beforeAll(async () => {
  [cat, slime] = await Promise.all(["tabby", "green-slime"].map((name) => builtActor(name)));
});

/** A yard with one animal, and a player who is a cat. */
function yardWith(keys: string, actor = cat): [World, Person] {
  const settings = `start = [20, 20]\nanimals = [{ recipe = "tabby", at = [300, 160], ${keys} }]`;
  const world = new World(...yardParts(settings, cat, [actor]));
  return [world, world.people[1]];
}

/** The animations that someone plays as time passes, each once for every time that it begins. */
function watch(world: World, person: Person, ms: number, stride?: Stride): string[] {
  const seen: string[] = [];
  for (let time = 0; time < ms; time += FRAME_MS) {
    world.step(FRAME_MS, stride);
    if (seen.at(-1) !== person.clip.name) seen.push(person.clip.name);
  }
  return seen;
}

function approachSleeper(world: World, sleeper: Person): void {
  for (let step = 0; step < 20_000 && sleeper.clip.name !== "sleep"; step++) world.step(FRAME_MS);
  expect(sleeper.clip.name).toBe("sleep");
  Object.assign(world.player, { x: sleeper.x - 12, y: sleeper.y, facing: "side" });
}

describe("an animal", () => {
  it("walks, sits before and after it sleeps, and stands before it walks on", () => {
    const [world, animal] = yardWith("roam = 100");
    const day = watch(world, animal, 600_000).join(" ");
    expect(day).toContain("walk idle sit sleep sit idle walk");
    expect(day).toContain("walk idle sit idle walk");
    expect(day).not.toMatch(/(walk|run|idle) sleep|sleep (walk|run|idle)|sit (walk|run)/);
  });

  it("roams its territory, and no further", () => {
    const [world, animal] = yardWith("roam = 60");
    const distances = Array.from({ length: 12_000 }, () => {
      world.step(FRAME_MS);
      return Math.hypot(animal.x - 300, animal.y - 160);
    });
    expect(Math.max(...distances)).toBeGreaterThan(45);
    expect(Math.max(...distances)).toBeLessThan(65);
  });

  it("crosses a puddle, but does not settle in one", () => {
    const [scene, ...rest] = yardParts(
      'start = [20, 20]\nanimals = [{ recipe = "tabby", at = [300, 160] }]',
      cat,
      [cat],
    );
    const world = new World({ ...scene, puddles: [{ at: [360, 160], size: [100, 200] }] }, ...rest);
    const animal = world.people[1];
    const whenWet = new Set<string>();
    for (let step = 0; step < 20_000; step++) {
      world.step(FRAME_MS);
      if (animal.x > 312) whenWet.add(animal.clip.name);
    }
    expect([...whenWet].filter((name) => name !== "run")).toEqual(["walk"]);
  });

  it("rests as the scene says, and with no room to roam stays put", () => {
    const [world, animal] = yardWith("roam = 0, rests = { sit = [1, 2], sleep = [1, 2] }");
    expect(new Set(watch(world, animal, 60_000))).toEqual(new Set(["sit", "sleep"]));
    expect(animal).toMatchObject({ x: 300, y: 160 });
  });

  it("takes only the rests that its template has", () => {
    const [world, animal] = yardWith("roam = 100", slime);
    expect(watch(world, animal, 120_000).join(" ")).toContain("walk idle walk");
    expect(animal.rest).toBe("idle");
  });

  it("wakes and turns to whoever strokes it", () => {
    const [world, animal] = yardWith('says = ["Mrrp."]');
    approachSleeper(world, animal);
    world.interact();
    expect(watch(world, animal, 2000)).toEqual(["sit"]);
    expect([animal.facing, animal.timesUsed]).toEqual(["side_l", 1]);
  });

  it("runs from a blow", () => {
    const [world, animal] = yardWith("roam = 400");
    approachSleeper(world, animal);
    world.attack();
    expect(watch(world, animal, 2200).join(" ")).toMatch(/^sleep hurt (idle )?run/);
    expect(animal.x - world.player.x).toBeGreaterThan(40);
  });
});

describe("playing as an animal", () => {
  const playing = (actor: Actor): World => new World(...yardParts("start = [100, 100]", actor));

  it("pounces for a jump, and covers ground as it does", () => {
    for (const world of [cat, slime].map(playing)) {
      world.jump();
      expect(watch(world, world.player, 400, { facing: "side", gait: "run" })).toEqual(["pounce"]);
      expect(world.player.x).toBeGreaterThan(110);
    }
  });

  it("dozes off when left alone, if it can sleep, and gets up at a touch", () => {
    const [asCat, asSlime] = [cat, slime].map(playing);
    expect(watch(asCat, asCat.player, 20_000)).toEqual(["idle", "sit", "sleep"]);
    expect(watch(asCat, asCat.player, 200, { facing: "side", gait: "walk" })).toEqual(["walk"]);
    expect(watch(asCat, asCat.player, 2000)).toEqual(["idle"]);
    expect(watch(asSlime, asSlime.player, 20_000)).toEqual(["idle"]);
  });
});

describe("a scene's animals", () => {
  async function siteOf(animals: string): Promise<PlaySite> {
    const path = scratch({
      ...YARD_PROPS,
      "pets/blob.toml": 'extends = "blue-slime"\nname = "Blob"',
      "yard.toml": yardScene(`start = [9, 9]\nanimals = [${animals}]`),
    });
    const site = new PlaySite([], { props: path("props"), scene: path("yard.toml") });
    await site.parts[0]();
    return site;
  }

  async function animalNames(site: PlaySite): Promise<string[]> {
    const sheets = site.manifest().animals.map(({ path }) => site.find(`${path}/sheet.json`));
    return (await Promise.all(sheets)).map((sheet) => JSON.parse(String(sheet)).name);
  }

  it("include a cat on the rooftop", async () => {
    const site = new PlaySite([], {});
    await site.parts[0]();
    expect(await animalNames(site)).toEqual(["Ginger tabby"]);
  });

  it("are bundled names or paths from the scene, each built once", async () => {
    const recipes = ["pets/blob.toml", "pink-slime", "pets/blob.toml"];
    const site = await siteOf(recipes.map((recipe) => `{ recipe = "${recipe}", at = [50, 50] }`).join(", "));
    expect(await animalNames(site)).toEqual(["Blob", "Pink slime", "Blob"]);
    expect(new Set(site.manifest().animals.map(({ path }) => path)).size).toBe(2);
  });

  it.each([
    ['recipe = "tabbby", at = [5, 5]', 23, "did you mean `tabby`"],
    ['recipe = "pink-slime", at = [5, 5], rests.sleep = [1, 2]', 50, "unknown animation `sleep`"],
    ['recipe = "tabby", at = [5, 900]', 37, "outside the map"],
  ])("get a located error for %s", async (keys, column, message) => {
    expect((await siteOf(`{ ${keys} }`)).errors).toMatchObject([
      { line: 6, column, message: expect.stringContaining(message) },
    ]);
  });
});
