import { emptyReport } from "../../../base/problem.ts";
import type { TextFile } from "../../../base/text-file.ts";
import { bundledMountNames } from "../../../project/loading/bundled-mounts.ts";
import type { Loader } from "../../../project/loading/loader.ts";
import { RigBuild } from "../../../project/loading/rig-templates.ts";
import { deleteValue, setValue } from "../../../recipe/edit/edit.ts";
import type { Recipe } from "../../../recipe/model.ts";
import { NOTHING } from "../../../recipe/read-wear.ts";
import type { Rig } from "../../../rig/model.ts";
import { movesNamed } from "../../../rig/repertoire.ts";
import type { Outfit } from "../../../skin/compile.ts";
import type { Template } from "../../../template/model.ts";
import { ALL_MOVES, UPRIGHT } from "../../../template/request.ts";
import { host } from "./host.ts";
import { tableIn } from "./toml-table.ts";

export interface MoveSet {
  readonly name: string;
  readonly moves: readonly string[];
  /** Those of them that the recipe has. */
  readonly chosen: readonly string[];
}

export function moveSetsOf({ recipe, template }: Outfit): MoveSet[] {
  const rig = rigOf(template);
  if (!rig || template.mount) return [];
  const chosen = movesNamed(rig, movesWritten(recipe));
  return Object.keys(rig.moves).map((name) => {
    const moves = movesNamed(rig, [name]);
    return { name, moves, chosen: moves.filter((move) => chosen.includes(move)) };
  });
}

export function posturesOf(template: Template): string[] {
  return [UPRIGHT, ...Object.keys(rigOf(template)?.postures ?? {})];
}

/** The text with a set added, or taken away if all of it is there. It names no moves if it would get those anyway. */
export async function withSetToggled(loader: Loader, file: TextFile, name: string): Promise<string> {
  const outfit = await loader.loadLeniently(file);
  const [rig, sets] = [rigOf(outfit.template), moveSetsOf(outfit)];
  const set = sets.find((one) => one.name === name);
  if (!rig || !set) return file.text;
  const others = movesWritten(outfit.recipe)
    .flatMap((one) => (one === ALL_MOVES ? Object.keys(rig.moves) : one))
    .filter((one) => one !== name && !set.moves.includes(one));
  const wanted = [...new Set(set.chosen.length === set.moves.length ? others : [...others, name])];

  const text = deleteValue(file.text, ["moves"]);
  const { recipe } = await loader.loadLeniently({ ...file, text });
  const isUsual = String(movesNamed(rig, movesWritten(recipe))) === String(movesNamed(rig, wanted));
  return isUsual ? text : setValue(file.text, ["moves"], wanted);
}

export async function withPosture(loader: Loader, file: TextFile, posture: string): Promise<string> {
  const text = deleteValue(file.text, ["posture"]);
  const { recipe } = await loader.loadLeniently({ ...file, text });
  return (recipe.posture?.value ?? UPRIGHT) === posture ? text : setValue(file.text, ["posture"], posture);
}

/** The bundled mounts, and the one that the recipe has. None if its template cannot ride. */
export function mountsOf({ recipe, template }: Outfit): string[] {
  if (!rigOf(template)?.riding) return [];
  return [...new Set([NOTHING, ...bundledMountNames(host), recipe.mount?.value ?? NOTHING])];
}

/** A rider has no moves, so those go. */
export function withMount(loader: Loader, file: TextFile, mount: string): string {
  const inherited = loader.readLineage(
    { ...file, text: deleteValue(file.text, ["mount"]) },
    emptyReport(),
  ).mount;
  const text = mount === NOTHING ? file.text : deleteValue(file.text, ["moves"]);
  return (inherited?.value ?? NOTHING) === mount
    ? deleteValue(text, ["mount"])
    : setValue(text, ["mount"], mount);
}

/** The text without the moves, the mount and the posture that another template cannot give. */
export function withOnlyOffered(file: TextFile, template: Template): string {
  const { moves, posture } = tableIn(file);
  const rig = rigOf(template);
  let text = rig?.riding ? file.text : deleteValue(file.text, ["mount"]);
  if (!posturesOf(template).includes(String(posture))) text = deleteValue(text, ["posture"]);
  if (!Array.isArray(moves)) return text;
  const kept = moves.filter(
    (move) =>
      template.animations.some(({ name }) => name === move) ||
      (rig && movesNamed(rig, [String(move)]).length > 0),
  );
  if (kept.length === moves.length) return text;
  return kept.length > 0 ? setValue(text, ["moves"], kept) : deleteValue(text, ["moves"]);
}

export function rigOf({ rig }: Template): Rig | undefined {
  return rig instanceof RigBuild ? rig.rig : undefined;
}

function movesWritten({ moves = [] }: Recipe): string[] {
  return moves.map(({ value }) => value);
}
