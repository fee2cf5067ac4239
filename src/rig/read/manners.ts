import * as z from "zod";
import { throwIfAny } from "../../base/problem.ts";
import { readToml } from "../../base/schema.ts";
import { unknownName } from "../../base/suggest.ts";
import type { TextFile } from "../../base/text-file.ts";
import { parseToml, type TomlDocument } from "../../base/toml.ts";
import type { Manner, Posture, Skeleton, Stance } from "../model.ts";
import { NO_KEYS } from "../pose/model.ts";
import { ADDED_KEYS } from "../pose/overlay.ts";
import type { StampSets } from "../stamps.ts";
import { distance, version } from "./fields.ts";
import { LayerReader } from "./pose-keys.ts";

export const PLAIN_STANCE: Omit<Stance, "poses"> = { holds: {}, offHand: false, leads: [], stows: [] };
export const PLAIN_POSTURE: Omit<Posture, "poses"> = { holds: {}, always: NO_KEYS };

type Overlay = z.ZodType<Record<string, unknown>>;

const animations = z.array(z.string()).default([]);

export const stanceSchema = (overlay: Overlay) =>
  z.strictObject({
    version,
    extends: z.string().optional(),
    fallback: z.string().optional(),
    off_hand: z.boolean().default(false),
    leads: animations,
    stows: animations,
    second_grip: distance.optional(),
    holds: z.record(z.string(), overlay).default({}),
  });

export const postureSchema = (overlay: Overlay) =>
  z.strictObject({
    version,
    always: overlay.default({}),
    holds: z.record(z.string(), overlay).default({}),
  });

/** Reads `stances/NAME.toml` and `postures/NAME.toml`. */
export class MannerReader {
  private readonly layers: LayerReader;
  /** The keys of a hold. */
  readonly overlay: Overlay;

  constructor(skeleton: Skeleton, stamps: StampSets) {
    const ofCreature = skeleton.spine ? [] : ["nudge", "look"];
    const limbs = skeleton.limbs.map(({ name }) => name);
    const allowed = [...ADDED_KEYS, "hip", "head", "face", ...limbs, ...ofCreature];
    this.layers = new LayerReader(skeleton, stamps, [], allowed);
    this.overlay = z.strictObject(this.layers.shape);
  }

  /** @param stances the names of all of the rig's. */
  stance(file: TextFile, stances: readonly string[]): Omit<Stance, "poses"> {
    const document = parseToml(file);
    const {
      version: _,
      off_hand,
      second_grip,
      holds,
      ...keys
    } = readToml(document, stanceSchema(this.overlay));
    throwIfAny(
      (["extends", "fallback"] as const).flatMap((key) => {
        const name = keys[key];
        if (name === undefined || stances.includes(name)) return [];
        return document.problemAt([key], unknownName("stance", name, stances));
      }),
    );
    return { ...keys, offHand: off_hand, secondGrip: second_grip, holds: this.holds(holds, document) };
  }

  posture(file: TextFile): Omit<Posture, "poses"> {
    const document = parseToml(file);
    const { always, holds } = readToml(document, postureSchema(this.overlay));
    return { always: this.layers.toLayer(always, document, ["always"]), holds: this.holds(holds, document) };
  }

  /** A table's key may join several names by `+`. Tables that share a name are laid one over another. */
  private holds(tables: Record<string, Record<string, unknown>>, document: TomlDocument): Manner["holds"] {
    const holds = new Map<string, Manner["holds"][string]>();
    for (const [names, table] of Object.entries(tables)) {
      const layer = this.layers.toLayer(table, document, ["holds", names]);
      for (const name of names.split("+")) holds.set(name, [...(holds.get(name) ?? []), layer]);
    }
    return Object.fromEntries(holds);
  }
}
