/** What every face can show, in the order of a face sheet. */
export const EXPRESSIONS = [
  "neutral",
  "happy",
  "sad",
  "angry",
  "surprised",
  "afraid",
  "hurt",
  "blink",
] as const;

export type Expression = (typeof EXPRESSIONS)[number];

/** The drawing for any expression with the mouth open on a word. */
export const TALK = "talk";

/** The other faces that poses name. */
const ALIASES = new Map([
  ["open", "neutral"],
  ["strained", "angry"],
  [TALK, talking("neutral")],
  ["laugh", talking("happy")],
  ["snore", talking("blink")],
]);

export function talking(expression: string): string {
  return `${expression}_${TALK}`;
}

/** The names under which a feature may draw a frame's face, the best first. */
export function drawingNamesFor(face = "neutral"): string[] {
  const name = ALIASES.get(face) ?? face;
  const silent = EXPRESSIONS.find((expression) => talking(expression) === name);
  return [name, ...(silent ? [TALK, silent] : []), "neutral"];
}
