import type { Painting } from "../../recipe/painting/model.ts";
import type { Animation, Strip } from "../../template/model.ts";
import { answersTo } from "../../template/steps.ts";
import type { Outfit } from "../compile.ts";
import type { CompiledPainting } from "./model.ts";

/** One step of a strip once paintings have added, dropped and retimed its frames. */
export interface ArrangedStep {
  /** The template's step that it is, or that it was added after and is painted over. */
  readonly position: number;
  readonly added?: number;
  readonly ms: number;
  /** The least specific first. */
  readonly paintings: readonly CompiledPainting[];
}

export function isFor({ animation: name, direction }: Painting, animation: Animation, strip: Strip): boolean {
  return direction === strip.direction && answersTo(animation, name);
}

export function arrangeStrip({ paintings }: Outfit, animation: Animation, strip: Strip): ArrangedStep[] {
  const own = paintings.filter(({ painting }) => isFor(painting, animation, strip));
  if (own.length === 0) return strip.steps.map(({ ms }, position) => ({ position, ms, paintings: own }));
  const steps = strip.steps.flatMap((step, position) => {
    const here = own.filter(({ painting }) => (painting.position ?? position) === position);
    const additions = [...new Set(here.flatMap(({ painting }) => painting.added ?? []))].sort(
      (a, b) => a - b,
    );
    return [undefined, ...additions].map((added): ArrangedStep => {
      const layered = here.filter(
        ({ painting }) => painting.position === undefined || painting.added === added,
      );
      const ms = layered.findLast(({ painting }) => painting.ms !== undefined)?.painting.ms ?? step.ms;
      const lastWhole = layered.findLastIndex(({ painting }) => painting.whole);
      return { position, added, ms, paintings: layered.slice(Math.max(0, lastWhole)) };
    });
  });
  const kept = steps.filter(({ ms }) => ms > 0);
  return kept.length > 0 ? kept : [{ ...steps[0], ms: strip.steps[0].ms }];
}
