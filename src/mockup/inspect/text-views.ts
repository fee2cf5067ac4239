import { cheapest, range } from "../../base/lists.ts";
import { type Rgba, rgbaToHex } from "../../pixels/color.ts";
import type { Box } from "../../pixels/geometry.ts";
import { lettersOf, NO_LABEL } from "../../template/body-plan.ts";
import { TONE_LETTERS } from "../../template/tone.ts";
import { renderedPixels } from "../candidate/pixels.ts";
import { type ComparedView, indexInOverlay } from "../compare.ts";
import { colorDistance, squaredDistance } from "../score/distance.ts";
import {
  type Focus,
  type Inspection,
  type InspectionRow,
  type Instrument,
  viewsInFocus,
} from "./inspection.ts";
import { costsAt, drawnBox } from "./pixels.ts";

/** The text for the pixel at a position of the overlay, or undefined where there is nothing. */
type Panel = (index: number) => string | undefined;

interface Code {
  readonly code: string;
  readonly name: string;
  readonly color: Rgba;
}

/** A mockup's colour that is this far from all of the recipe's is shown as `??`. */
const UNKNOWN_DISTANCE = 60;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"];

/** Both pictures in two letters a pixel: the ramp's, then the slot's. */
export const showText: Instrument = (comparison, focus) =>
  viewsInFocus(comparison, focus).map((view) => {
    const legend = new MaterialCodes(view);
    const materials = new Map(renderedPixels(view).map(({ index, material }) => [index, material]));
    const panels = {
      mockup: legend.mockup,
      render: (index: number) => legend.material(materials.get(index)),
    };
    return { ...sideBySide(view, focus, "palette letters", 2, panels), rows: legend.key() };
  });

/** The mockup beside the labels and tones that lie under it. */
export const showLabels: Instrument = (comparison, focus) =>
  viewsInFocus(comparison, focus).map((view) => {
    const legend = new MaterialCodes(view);
    const letters = lettersOf(view.character.template.plan);
    const codes = new Map(
      renderedPixels(view).map(({ index, label, tone }) => [
        index,
        label === NO_LABEL ? "++" : `${letters.get(label)}${TONE_LETTERS[tone]}`,
      ]),
    );
    const panels = {
      mockup: legend.mockup,
      "label and tone; ++ is gear": (index: number) => codes.get(index),
    };
    return { ...sideBySide(view, focus, "labels", 2, panels), rows: legend.key() };
  });

/** Each pixel's cost as a digit. */
export const showCosts: Instrument = (comparison, focus) =>
  viewsInFocus(comparison, focus).map((view) => {
    const digits =
      (picture: "mockup" | "render"): Panel =>
      (index) =>
        view.overlay[picture][index]
          ? String(Math.floor(9.99 * costsAt(view.overlay, index)[picture]))
          : undefined;
    return sideBySide(view, focus, "costs from 0 to 9", 1, {
      mockup: digits("mockup"),
      render: digits("render"),
    });
  });

/** The mockup's own colours. */
export const showHex: Instrument = (comparison, focus) =>
  viewsInFocus(comparison, focus).map((view) => {
    const { mockup } = view.overlay;
    const hex: Panel = (index) => (mockup[index] ? rgbaToHex(mockup[index]).slice(1, 7) : undefined);
    return sideBySide(view, focus, "colours", 7, { mockup: hex });
  });

function sideBySide(
  view: ComparedView,
  focus: Focus,
  what: string,
  cellWidth: number,
  panels: Record<string, Panel>,
): Inspection {
  const box: Box = focus.box ?? drawnBox(view);
  const columns = range(box.x, box.x + box.width - 1);
  const line = (start: string, pieceOf: (name: string) => string): string => {
    const pieces = Object.keys(panels).map((name) => pieceOf(name).padEnd(box.width * cellWidth));
    return [start.padStart(3), ...pieces].join(" | ").trimEnd();
  };
  const across = (textAt: (x: number) => string | undefined): string =>
    columns.map((x) => (textAt(x) ?? "").padEnd(cellWidth)).join("");
  const ruler = across((x) => String(cellWidth > 2 ? x : Math.abs(x) % 10));
  const rows = range(box.y, box.y + box.height - 1).map((y) =>
    line(String(y), (name) => across((x) => panels[name](indexInOverlay(view, { x, y })))),
  );
  return {
    title: `${view.facing}: ${what}, from x = ${box.x}`,
    lines: [line("", (name) => name), line("", () => ruler), ...rows],
  };
}

/** Gives a view's materials two-letter codes, and remembers which were shown. */
class MaterialCodes {
  private readonly view: ComparedView;
  private readonly codes: Code[] = [];
  private readonly shown = new Set<Code>();

  constructor(view: ComparedView) {
    this.view = view;
    const rampLetters = new Map<string, string>();
    const slotLetters = new Map<string, Set<string>>();
    for (const { name, color } of view.character.materials.slice(1)) {
      const [ramp, slot = ""] = name.startsWith("#") ? ["#", "1"] : name.split(".");
      const initial = ramp.split(":").at(-1)?.[0] ?? "";
      const rampLetter =
        rampLetters.get(ramp) ?? freeLetter(initial.toUpperCase(), new Set(rampLetters.values()));
      const taken = slotLetters.get(ramp) ?? new Set();
      const slotLetter = freeLetter({ base: ".", ink: "#", "": "#" }[slot] ?? slot[0], taken);
      rampLetters.set(ramp, rampLetter);
      slotLetters.set(ramp, taken.add(slotLetter));
      this.codes.push({ code: rampLetter + slotLetter, name, color });
    }
  }

  readonly mockup: Panel = (index) => {
    const color = this.view.overlay.mockup[index];
    if (!color) return undefined;
    const nearest = cheapest(this.codes, (code) => squaredDistance(color, code.color));
    return colorDistance(color, nearest.color) >= UNKNOWN_DISTANCE ? "??" : this.show(nearest);
  };

  material(material: number | undefined): string | undefined {
    return material === undefined ? undefined : this.show(this.codes[material - 1]);
  }

  key(): InspectionRow[] {
    const shown = this.codes.filter((code) => this.shown.has(code));
    return shown.map(({ code, name, color }) => ({ code, name, color: rgbaToHex(color) }));
  }

  private show(code: Code): string {
    this.shown.add(code);
    return code.code;
  }
}

function freeLetter(wanted: string, taken: ReadonlySet<string>): string {
  return [wanted, wanted.toLowerCase(), ...LETTERS].find((letter) => !taken.has(letter)) ?? "*";
}
