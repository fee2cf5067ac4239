// The keys of a frame that are set with a slider or a list, and not by dragging.

import { clamp } from "../pixels/geometry.ts";
import { NO_STAMP } from "../rig/model.ts";
import { NONE } from "../rig/pose/model.ts";
import { stampNames } from "../rig/stamps.ts";
import type { PoseDraft } from "./draft.ts";
import type { Spot } from "./drag/grab.ts";
import { released } from "./drag/release.ts";
import { withChanges } from "./frame-edit.ts";
import { labelOf } from "./handles.ts";
import { tidy, valuesOf } from "./pose-values.ts";

interface Named {
  /** As `PoseValues` has it, with sides as they are shown. */
  readonly key: string;
  readonly label: string;
}

interface Limits {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

export type Control =
  | (Named & Limits & { readonly kind: "number"; readonly value: number })
  | (Named & { readonly kind: "choice"; readonly value: string; readonly options: readonly string[] })
  | (Named & { readonly kind: "switch"; readonly value: boolean });

const ANGLE = { least: -180, most: 180, step: 1 };
const EIGHTHS = { ...ANGLE, step: 45 };
const OF_SPINE: Readonly<Record<string, Limits>> = {
  lean: ANGLE,
  tilt: ANGLE,
  twist: ANGLE,
  squash: { least: -3, most: 3, step: 1 },
  nod: { least: -1, most: 1, step: 1 },
};
const OF_ANY: Readonly<Record<string, Limits>> = {
  turn: EIGHTHS,
  look: EIGHTHS,
  altitude: { least: 0, most: 128, step: 1 },
};

export function controlsOf(draft: PoseDraft, { position, facing }: Omit<Spot, "isOneFacing">): Control[] {
  const { rig, body, layers } = draft.actor;
  const { skeleton } = rig;
  const { spine, limbs, pieces } = skeleton;
  const valuesFor = (key?: string): ReturnType<typeof valuesOf> =>
    valuesOf(draft.writtenAt(position, draft.tableFacing(position, facing, key)), skeleton);
  const values = valuesFor();
  const shown = draft.placer.poser.writtenAt(position, draft.placer.posedAs(facing));
  const choice = (key: string, label: string, value: unknown, options: string[]): Control[] =>
    options.length > 1 ? [{ kind: "choice", key, label, value: String(value), options }] : [];

  const numbers = Object.entries({ ...(spine && OF_SPINE), ...OF_ANY })
    .filter(([key]) => !layers.isJoint(key))
    .map(([key, limits]): Control => {
      const value = (key === "look" ? valuesFor(key) : values).get(key) as number;
      return { kind: "number", key, label: labelOf(key), value, ...limits };
    });
  const face = spine
    ? choice("face", "Face", values.get("face"), stampNames(rig.stamps, spine.head.faces))
    : [];
  const ends = limbs.flatMap(({ name, stamps }) => {
    const { stamp } = shown.limbs[draft.posedName(facing, name)];
    return choice(`${name}.stamp`, labelOf(name), stamp, stampNames(rig.stamps, stamps));
  });
  const drawings = pieces.flatMap(({ name, stamps }) => {
    if (stamps === undefined || body.build.hide?.includes(name)) return [];
    const value = values.get(`stamp.${draft.keyName(position, facing, name)}`);
    return choice(`stamp.${name}`, labelOf(name), value, [...stampNames(rig.stamps, stamps), NO_STAMP]);
  });
  // Whoever else plays the animation may carry a weapon, so this is offered whatever the figure on show holds.
  const freedoms = limbs.flatMap(({ name, stands }): Control[] => {
    const value = values.get(`${draft.keyName(position, facing, name)}.free`) === true;
    const isOffered = value || (!stands && (values.get("hold") ?? NONE) !== NONE);
    return isOffered
      ? [{ kind: "switch", key: `${name}.free`, label: `${labelOf(name)} ignores holds`, value }]
      : [];
  });
  const label = "Hands keep clear of the head";
  const clear: Control[] = spine
    ? [{ kind: "switch", key: "clear_head", label, value: values.get("clear_head") === true }]
    : [];
  return [...numbers, ...face, ...ends, ...drawings, ...freedoms, ...clear];
}

/** The text with a control set. A number changes by as much in each facing, so that one which is cheated stays so. */
export function withControl(draft: PoseDraft, spot: Spot, key: string, value: Control["value"]): string {
  const { position, facing, isOneFacing } = spot;
  const control = controlsOf(draft, spot).find((one) => one.key === key);
  if (!control || control.value === value) return draft.source.text;
  const [first, second] = key.split(".");
  const written = key
    .split(".")
    .map((name) => draft.keyName(position, facing, name))
    .join(".");
  const change = (old: unknown): Control["value"] =>
    control.kind === "number"
      ? tidy(clamp(Number(old) + Number(value) - control.value, control.least, control.most))
      : value;
  const own = second === "stamp" ? released(draft, spot, first, second) : draft;
  const only = isOneFacing ? draft.tableFacing(position, facing, key) : undefined;
  return withChanges(own, position, { [written]: change }, only);
}
