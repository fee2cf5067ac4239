import type { Place } from "../base/problem.ts";
import { type Problem, throwIfAny } from "../base/problem.ts";
import { readToml } from "../base/schema.ts";
import { unknownName } from "../base/suggest.ts";
import type { TextFile } from "../base/text-file.ts";
import { type KeyPath, parseToml, type TomlDocument } from "../base/toml.ts";
import { BLANK, type Grid, parseGrid, placeOfCell } from "../pixels/grid.ts";
import type { AtlasJson } from "./atlas-json.ts";
import { USUAL_TILE_SIDE } from "./atlas-json.ts";
import { type FloorPlan, layOutFloor } from "./scene-floor.ts";
import { lightWarnings, withLightColor } from "./scene-lights.ts";
import { groundAt, type Scene } from "./scene-model.ts";
import { type SceneFile, type SceneProp, sceneSchema } from "./scene-schema.ts";

const LONGEST_SIDE = 2048;
const MOST_LIT_CELLS = 500;

/**
 * Reads a scene, checks it against the props that it will be built from, and lays out its floor.
 * @throws InputError with every error at its line and column.
 */
export function readScene(file: TextFile, atlas: AtlasJson, warnings: Problem[] = []): Scene {
  const document = parseToml(file);
  const written = readToml(document, sceneSchema);
  const { version: _, floor, every, ...settings } = written;
  const map = parseGrid(floor.map, document.placeOfText(["floor", "map"]));
  const plan: FloorPlan = {
    map: { width: map.width, height: map.height, cells: map.cells },
    legend: floor.legend,
    cell: cellSide(written, atlas),
    seed: written.seed,
  };

  throwIfAny([
    ...checkMap(document, map, plan),
    ...checkLegend(document, plan, atlas),
    ...checkPropNames(document, written, atlas),
    ...checkPositions(document, written, plan),
  ]);
  const props = written.props.map((prop) => withHabits(prop, every, atlas));
  warnings.push(...lightWarnings(document, written, props, atlas));
  return {
    ...settings,
    ...plan,
    width: map.width * plan.cell,
    height: map.height * plan.cell,
    tiles: layOutFloor(plan, atlas),
    puddles: floor.puddles,
    props: props.map((prop) => withLightColor(prop, atlas)),
  };
}

/** The size of the first tile that the legend names. */
function cellSide({ floor }: SceneFile, atlas: AtlasJson): number {
  const names = Object.values(floor.legend).flatMap(({ tiles }) => Object.keys(tiles));
  const first = names.find((name) => Object.hasOwn(atlas.tiles, name));
  return first === undefined ? USUAL_TILE_SIDE : atlas.tiles[first].w;
}

/** A paint variant has the habits of the prop that it repaints, under its own. */
function withHabits(prop: SceneProp, every: SceneFile["every"], atlas: AtlasJson): SceneProp {
  const names = [atlas.sprites[prop.prop].variant_of, prop.prop];
  const layers = [...names.map((name) => (name && Object.hasOwn(every, name) ? every[name] : {})), prop];
  const lights = layers.flatMap(({ light }) => light ?? []);
  return Object.assign({}, ...layers, lights.length > 0 ? { light: Object.assign({}, ...lights) } : {});
}

function checkMap(document: TomlDocument, map: Grid, { legend, cell }: FloorPlan): Problem[] {
  if (Math.max(map.width, map.height) * cell > LONGEST_SIDE) {
    const size = `${map.width * cell}×${map.height * cell}`;
    const message = `a floor of ${size} pixels is past the limit of ${LONGEST_SIDE} a side`;
    return [document.problemAt(["floor", "map"], message)];
  }
  const lit = map.cells.filter((letter) => legend[letter]?.light).length;
  if (lit > MOST_LIT_CELLS) {
    const message = `${lit} cells cast light, which is past the limit of ${MOST_LIT_CELLS}`;
    return [document.problemAt(["floor", "map"], message)];
  }
  const unknown = [...new Set(map.cells)].filter(
    (letter) => letter !== BLANK && !Object.hasOwn(legend, letter),
  );
  return unknown.map((letter) => ({
    ...placeOfCell(map, map.cells.indexOf(letter)),
    message:
      letter.trim() === ""
        ? `the map holds a space; write \`${BLANK}\` for open air, and do not indent its rows`
        : `\`${letter}\` is not in [floor.legend], which has ${Object.keys(legend).join(" ")}`,
  }));
}

function checkLegend(document: TomlDocument, { legend, cell }: FloorPlan, atlas: AtlasJson): Problem[] {
  const problems: Problem[] = [];
  const complain = (path: KeyPath, message: string): void => {
    problems.push({ ...document.placeOfKey(["floor", "legend", ...path]), message });
  };
  for (const [letter, ground] of Object.entries(legend)) {
    if ([...letter].length !== 1) complain([letter], `\`${letter}\` should be one character of the map`);
    if (letter === BLANK) complain([letter], `\`${BLANK}\` is open air; choose another character`);
    for (const key of ["tiles", "slabs"] as const) {
      for (const name of Object.keys(ground[key])) {
        const path = [letter, key, name];
        const side = Object.hasOwn(atlas.tiles, name) ? atlas.tiles[name].w : undefined;
        if (side === undefined) complain(path, unknownName("tile", name, Object.keys(atlas.tiles)));
        else if (side % cell !== 0)
          complain(
            path,
            `\`${name}\` is ${side} pixels wide, which is not a whole number of ${cell}-pixel cells`,
          );
        else if (key === "tiles" && side !== cell)
          complain(path, `\`${name}\` covers several ${cell}-pixel cells; list it under \`slabs\``);
      }
    }
  }
  return problems;
}

function checkPropNames(document: TomlDocument, scene: SceneFile, { sprites }: AtlasJson): Problem[] {
  const check = (name: string, place: Place): Problem[] =>
    Object.hasOwn(sprites, name)
      ? []
      : [{ ...place, message: unknownName("prop", name, Object.keys(sprites)) }];
  return [
    ...scene.props.flatMap(({ prop }, index) => check(prop, document.placeOf(["props", index, "prop"]))),
    ...scene.traffic.cars.flatMap((name, index) => check(name, document.placeOf(["traffic", "cars", index]))),
    ...Object.keys(scene.every).flatMap((name) => check(name, document.placeOfKey(["every", name]))),
  ];
}

function checkPositions(document: TomlDocument, scene: SceneFile, plan: FloorPlan): Problem[] {
  const width = plan.map.width * plan.cell;
  const height = plan.map.height * plan.cell;
  const outside = (["props", "people", "animals"] as const).flatMap((key) =>
    scene[key].flatMap(({ at: [x, y] }, index) => {
      const message = `[${x}, ${y}] is outside the map, which is ${width}×${height} pixels`;
      return x > width || y > height ? document.problemAt([key, index, "at"], message) : [];
    }),
  );
  const [x, y] = scene.start;
  if (groundAt(plan, x, y)?.kind === "floor") return outside;
  const message = `\`start\` should be on a floor cell, and [${x}, ${y}] is not; positions are in pixels`;
  return [...outside, document.problemAt(["start"], message)];
}
