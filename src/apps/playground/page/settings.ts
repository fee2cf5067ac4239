import { clamp, type Point } from "../../../pixels/geometry.ts";

const MOST_WANDERERS = 200;

/** What the address can ask for, as in `?night=1&crowd=50&at=200,180`. */
export interface PageSettings {
  readonly night?: number;
  readonly crowd?: number;
  readonly at?: Point;
  /** Whether the people and animals who have places of their own are there. */
  readonly hasPeople: boolean;
  /** Whether cars come without being called. */
  readonly hasTraffic: boolean;
  /** Time stands still until a script steps it. */
  readonly isManual: boolean;
}

export function readSettings(query: string): PageSettings {
  const parameters = new URLSearchParams(query);
  const numbers = (name: string): number[] =>
    (parameters.get(name) ?? "").split(",").map(Number.parseFloat).filter(Number.isFinite);
  const [night] = numbers("night");
  const [crowd] = numbers("crowd");
  const [x, y] = numbers("at");
  return {
    night: night === undefined ? undefined : clamp(night, 0, 1),
    crowd: crowd === undefined ? undefined : clamp(Math.round(crowd), 0, MOST_WANDERERS),
    at: y === undefined ? undefined : { x, y },
    hasPeople: parameters.get("people") !== "off",
    hasTraffic: parameters.get("traffic") !== "off",
    isManual: parameters.has("manual"),
  };
}
