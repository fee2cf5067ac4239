import { beforeAll, describe, expect, it } from "vitest";
import { type Actor, findClip, readActor } from "../../src/apps/playground/scene/actor.ts";
import { fitView, follow } from "../../src/apps/playground/scene/camera.ts";
import { figuresOf } from "../../src/apps/playground/scene/figures.ts";
import type { Person, Stride } from "../../src/apps/playground/scene/person.ts";
import { World } from "../../src/apps/playground/scene/world.ts";
import type { SheetJson } from "../../src/export/sheet-json.ts";
import { isInside } from "../../src/pixels/geometry.ts";
import { createImage } from "../../src/pixels/image.ts";
import { FACINGS } from "../../src/template/facing.ts";
import { builtActor, yardParts } from "./yard.ts";

const CRATE = 'props = [{ prop = "crate", at = [140, 103], says = ["one", "two"] }]';
const EAST: Stride = { facing: "side", gait: "walk" };

let courier: Actor;
beforeAll(async () => {
  courier = await builtActor("courier");
});

const worldOf = (settings = "", actor = courier): World =>
  new World(...yardParts(`start = [100, 100]\n${settings}`, actor));

function pass(world: World, ms: number, stride?: Stride, frameMs = 20): void {
  for (let time = 0; time < ms; time += frameMs) world.step(frameMs, stride);
}

describe("moving", () => {
  it("takes the player over the same ground in all eight directions", () => {
    const world = worldOf();
    const distances = FACINGS.map((facing) => {
      Object.assign(world.player, { x: 100, y: 100 });
      pass(world, 1000, { facing, gait: "walk" });
      return Math.hypot(world.player.x - 100, world.player.y - 100);
    });
    expect(distances[0]).toBeGreaterThan(30);
    for (const distance of distances) expect(distance).toBeCloseTo(distances[0]);
  });

  it.each(["walk", "run"] as const)("begins each frame of the %s where the sheet's velocity says", (gait) => {
    const { velocity, strips } = findClip(courier, gait) ?? courier.clips[0];
    for (const facing of FACINGS) {
      const world = worldOf();
      world.player.isSteered = false;
      const [x, y] = velocity?.[facing] ?? [0, 0];
      world.step(1, { facing, gait });
      for (let frames = 1; frames <= 12; frames++) {
        const before = world.player.poseIndex;
        while (world.player.poseIndex === before) world.step(1, { facing, gait });
        const seconds = (frames * strips[facing][0].ms) / 1000;
        expect(world.player.x - 100).toBeCloseTo(x * seconds, 0);
        expect(world.player.y - 100).toBeCloseTo(y * seconds, 0);
      }
    }
  });

  it("lets one who was drawn on level ground go up and down the roof", () => {
    const clips = courier.clips.map((clip) => ({ ...clip, velocity: { down: [0, 0] as const } }));
    const world = worldOf("", { ...courier, clips });
    world.player.isSteered = false;
    pass(world, 1000, { facing: "down", gait: "walk" });
    expect(world.player.y).toBeGreaterThan(130);
  });

  it.each([20, 1000])("stops at a prop, and stands rather than treading, at %i ms a frame", (frameMs) => {
    const world = worldOf(CRATE);
    pass(world, 3000, { facing: "side", gait: "run" }, frameMs);
    expect(world.player.x).toBeGreaterThan(128);
    expect(world.player.x).toBeLessThan(132);
    expect(world.player.clip.name).toBe("idle");
  });

  it("slides along the edge of the floor", () => {
    const world = worldOf();
    pass(world, 4000, { facing: "up_side", gait: "run" });
    expect(Math.round(world.player.y)).toBeOneOf([2, 3]);
    expect(world.player.x).toBeGreaterThan(300);
  });

  it("starts beside a prop that stands on the start", () => {
    const { player, obstacles } = worldOf('props = [{ prop = "crate", at = [100, 103] }]');
    expect(obstacles.isFree(player.x, player.y)).toBe(true);
    expect(Math.hypot(player.x - 100, player.y - 100)).toBeLessThan(8);
  });

  it("is drawn behind a prop until its feet are past the prop's", () => {
    const world = worldOf(CRATE);
    const order = (y: number): string[] => {
      world.player.y = y;
      return figuresOf(world).map(({ kind }) => kind);
    };
    expect([order(94), order(106)]).toEqual([
      ["person", "prop"],
      ["prop", "person"],
    ]);
  });
});

describe("acting", () => {
  it("hears a prop's lines in turn, and only within reach", () => {
    const world = worldOf(CRATE);
    const use = (): string | undefined => {
      world.interact();
      pass(world, 1000);
      return world.speech?.text;
    };
    expect(use()).toBeUndefined();
    pass(world, 1000, EAST);
    expect([use(), use(), use()]).toEqual(["one", "two", "one"]);
  });

  it("bumps into people, and hurts whoever is in front", () => {
    const world = worldOf("people = [{ at = [120, 100] }, { at = [88, 100] }]");
    pass(world, 1000, EAST);
    expect(world.player.x).toBeLessThanOrEqual(110);
    world.attack();
    pass(world, 300);
    expect(world.people.map(({ clip }) => clip.name)).toEqual(["attack", "hurt", "idle"]);
  });

  it("makes do with a sheet of one animation in four facings", () => {
    const strip = (x: number): object[] => [{ x, y: 0, ms: 100 + x }];
    const anims = { stroll: { down: strip(0), side: strip(1), up: strip(2), side_l: strip(3) } };
    const sheet = {
      name: "old",
      frame_w: 1,
      frame_h: 1,
      pivot: [0, 1],
      anims,
      playback: { stroll: { loop: true } },
    };
    const image = createImage(4, 1, 0xffffffff);
    const world = worldOf("", readActor(sheet as unknown as SheetJson, { color: image, normal: image }));
    world.jump();
    pass(world, 1000, { facing: "up_side_l", gait: "run" });
    expect(world.player.pose.ms).toBe(103);
    expect(world.player.x).toBeLessThan(70);
  });
});

describe("fighting", () => {
  const fighterOf = (...options: string[]): Promise<Actor> =>
    builtActor("courier", "--anims", "idle,walk,slash,slash_2,slash_3,block,roll", ...options);
  let fighter: Actor;
  beforeAll(async () => {
    fighter = await fighterOf();
  });

  it("chains three blows while attack is pressed again, and starts afresh after a pause", () => {
    const world = worldOf("", fighter);
    const played = (presses: number): string[] => {
      const names: string[] = [];
      for (let frame = 0; frame < 150; frame++) {
        if (names.length < presses) world.attack();
        world.step(20);
        if (world.player.clip.name !== names.at(-1)) names.push(world.player.clip.name);
      }
      return names;
    };
    expect(played(3)).toEqual(["slash", "slash_2", "slash_3", "idle"]);
    expect([played(1), played(1)]).toEqual(Array(2).fill(["slash", "idle"]));
  });

  it("blocks on the spot for as long as it is asked to", () => {
    const world = worldOf("", fighter);
    for (let frame = 0; frame < 100; frame++) world.step(20, EAST, true);
    expect(world.player).toMatchObject({ x: 100, facing: "side", clip: { name: "block" } });
    world.step(20, EAST);
    expect(world.player.clip.name).toBe("walk");
  });

  const rolled = (world: World, stride: Stride): Person => {
    world.roll();
    world.step(7, stride);
    pass(world, 2000);
    return world.player;
  };

  it("rolls as far as the sheet's frames travel, unless something is in the way", () => {
    const frames = findClip(fighter, "roll")?.strips.side ?? [];
    const distance = frames.reduce((sum, { travel }) => sum + (travel?.x ?? 0), 0);
    expect(distance).toBeGreaterThan(20);
    expect(rolled(worldOf("", fighter), EAST).x).toBeCloseTo(100 + distance);
    const blocked = worldOf('props = [{ prop = "crate", at = [120, 103] }]', fighter);
    expect(rolled(blocked, EAST).x).toBeLessThan(112);
  });

  it("rolls down the roof though drawn on level ground", async () => {
    const world = worldOf("", await fighterOf("--camera", "side", "--facings", "down,side"));
    expect(rolled(world, { facing: "down", gait: "walk" }).y).toBeGreaterThan(120);
  });

  it("walks on if it has no such moves", () => {
    const world = worldOf();
    world.roll();
    world.step(20, EAST, true);
    expect(world.player.clip.name).toBe("walk");
  });
});

describe("the crowd and the traffic", () => {
  it("wanders the same way every time, and never into a prop", () => {
    const crates = Array.from(
      { length: 40 },
      (_, index) => `{ prop = "crate", at = [${20 + index * 18}, ${40 + ((index * 67) % 260)}] }`,
    );
    const settings = `crowd.count = 20\nprops = [${crates.join(", ")}]`;
    const [world, twin] = [worldOf(settings), worldOf(settings)];
    const places = ({ people }: World): number[][] => people.slice(1).map(({ x, y }) => [x, y]);
    const before = places(world);
    for (let step = 0; step < 600; step++) {
      for (const one of [world, twin]) one.step(50);
      const isInProp = ([x, y]: number[]): boolean =>
        world.props.some(({ footprint }) => footprint && isInside(footprint, x, y));
      expect(places(world).filter(isInProp)).toEqual([]);
    }
    expect(places(world)).toEqual(places(twin));
    expect(
      places(world).filter(([x, y], index) => x !== before[index][0] || y !== before[index][1]),
    ).toHaveLength(20);
  });

  it("flies a called car past the player and away", () => {
    const world = worldOf();
    world.traffic.isScheduled = false;
    world.traffic.call(world.player);
    const [car] = world.traffic.cars;
    expect(car.x).toBeLessThan(-140);
    pass(world, 10_000);
    expect(car.x).toBeGreaterThan(500);
    expect(world.traffic.cars).toEqual([]);
  });
});

describe("the camera", () => {
  it.each([
    [1920, 1080, { width: 480, height: 270, zoom: 4 }],
    [1366, 768, { width: 456, height: 256, zoom: 3 }],
    [1170, 2532, { width: 234, height: 507, zoom: 5 }],
    [200, 100, { width: 200, height: 100, zoom: 1 }],
  ])("fills %i×%i at a whole zoom", (width, height, view) => {
    expect(fitView({ width, height })).toEqual(view);
  });

  it("moves by whole pixels, and stays on the map", () => {
    const view = { width: 100, height: 100 };
    const world = worldOf().scene;
    expect(follow({ x: 0, y: 0 }, { x: 200.4, y: 10 }, view, world)).toMatchObject({ x: 122, y: 0 });
    expect(follow(undefined, { x: 767, y: 319 }, view, world)).toMatchObject({ x: 668, y: 220 });
    expect(follow(undefined, { x: 9, y: 9 }, { width: 800, height: 400 }, world)).toMatchObject({
      x: -16,
      y: -40,
    });
  });
});
