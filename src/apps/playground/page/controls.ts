import type { Point } from "../../../pixels/geometry.ts";
import { movedBy, ORIGIN } from "../../../pixels/geometry.ts";
import { facingToward } from "../../../template/facing.ts";
import type { Stride } from "../scene/person.ts";

export type ControlAction =
  | "jump"
  | "attack"
  | "roll"
  | "block"
  | "interact"
  | "character"
  | "gallery"
  | "lighting"
  | "car"
  | "earlier"
  | "later";

export interface Binding {
  readonly action: ControlAction;
  readonly label: string;
  /** What the key is called on screen, and the values of `KeyboardEvent.key` that mean it. */
  readonly cap: string;
  readonly keys: readonly string[];
  /** In the Gamepad API's standard layout. */
  readonly button: number;
  readonly buttonCap: string;
}

export const BINDINGS: readonly Binding[] = [
  { action: "jump", label: "jump", cap: "space", keys: [" "], button: 0, buttonCap: "a" },
  { action: "attack", label: "attack", cap: "j", keys: ["j"], button: 2, buttonCap: "x" },
  { action: "roll", label: "roll", cap: "k", keys: ["k"], button: 5, buttonCap: "rb" },
  { action: "block", label: "block", cap: "h", keys: ["h"], button: 4, buttonCap: "lb" },
  { action: "interact", label: "use", cap: "e", keys: ["e"], button: 1, buttonCap: "b" },
  { action: "character", label: "character", cap: "c", keys: ["c"], button: 3, buttonCap: "y" },
  { action: "gallery", label: "gallery", cap: "v", keys: ["v"], button: 9, buttonCap: "start" },
  { action: "lighting", label: "lights", cap: "l", keys: ["l"], button: 8, buttonCap: "back" },
  { action: "car", label: "car", cap: "f", keys: ["f"], button: 6, buttonCap: "lt" },
  { action: "earlier", label: "dusk", cap: "-", keys: ["-", "_"], button: 10, buttonCap: "l3" },
  { action: "later", label: "night", cap: "+", keys: ["+", "="], button: 11, buttonCap: "r3" },
];

/** By position rather than by letter, so that they are the same four keys on every layout. */
const MOVES: readonly { codes: readonly string[]; button: number; x: number; y: number }[] = [
  { codes: ["KeyW", "ArrowUp"], button: 12, x: 0, y: -1 },
  { codes: ["KeyS", "ArrowDown"], button: 13, x: 0, y: 1 },
  { codes: ["KeyA", "ArrowLeft"], button: 14, x: -1, y: 0 },
  { codes: ["KeyD", "ArrowRight"], button: 15, x: 1, y: 0 },
];
const RUN_BUTTON = 7;
const STICK = { deadZone: 0.3, runsFrom: 0.92 };

export type Device = "keyboard" | "gamepad" | "touch";

/** Gathers the keyboard, gamepads and the touch stick into one stride and a stream of actions. */
export class Controls {
  /** The one that was used last. */
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  /** Where the touch stick is pushed, within a circle of radius 1. */
  touchStick: Point = { x: 0, y: 0 };
  private readonly onAction: (action: ControlAction) => void;
  private readonly heldKeys = new Set<string>();
  /** The actions that are kept down, by a key's code or a pointer's number. */
  private readonly heldActions = new Map<string | number, ControlAction>();
  private heldButtons = new Set<number>();

  constructor(onAction: (action: ControlAction) => void) {
    this.onAction = onAction;
    addEventListener("keydown", (event) => this.onKeyDown(event));
    addEventListener("keyup", ({ code }) => {
      this.heldKeys.delete(code);
      this.heldActions.delete(code);
    });
    for (const type of ["pointerup", "pointercancel"] as const)
      addEventListener(type, ({ pointerId }) => this.heldActions.delete(pointerId));
    // A key that is let go in another window would otherwise stay down.
    addEventListener("blur", () => {
      this.heldKeys.clear();
      this.heldActions.clear();
    });
    addEventListener("pointerdown", ({ pointerType }) => {
      if (pointerType === "touch") this.device = "touch";
    });
  }

  /** @param by the code of the key, or the number of the pointer, that keeps it down until it is lifted. */
  press(action: ControlAction, by: string | number): void {
    this.heldActions.set(by, action);
    this.onAction(action);
  }

  isHeld(action: ControlAction): boolean {
    const isOnPad = BINDINGS.some((one) => one.action === action && this.heldButtons.has(one.button));
    return isOnPad || [...this.heldActions.values()].includes(action);
  }

  /** Call once a frame: gamepads send no events. */
  poll(): Stride | undefined {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    const buttons = new Set(
      pads.flatMap((pad) => pad.buttons.flatMap(({ pressed }, index) => (pressed ? index : []))),
    );
    for (const { action, button } of BINDINGS)
      if (buttons.has(button) && !this.heldButtons.has(button)) this.onAction(action);
    this.heldButtons = buttons;

    const tilt = ({ x, y }: Point): number => Math.hypot(x, y);
    const padStick = pads
      .map(({ axes: [x = 0, y = 0] }) => ({ x, y }))
      .find((stick) => tilt(stick) > STICK.deadZone);
    if (padStick || buttons.size > 0) this.device = "gamepad";
    const wantsToRun =
      buttons.has(RUN_BUTTON) || this.heldKeys.has("ShiftLeft") || this.heldKeys.has("ShiftRight");

    const stick = padStick ?? this.touchStick;
    if (tilt(stick) > STICK.deadZone) return strideToward(stick, wantsToRun || tilt(stick) > STICK.runsFrom);
    const held = MOVES.filter(
      ({ codes, button }) => buttons.has(button) || codes.some((code) => this.heldKeys.has(code)),
    );
    const sum = held.reduce<Point>(movedBy, ORIGIN);
    return tilt(sum) > 0 ? strideToward(sum, wantsToRun) : undefined;
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.device = "keyboard";
    this.heldKeys.add(event.code);
    const isMove = MOVES.some(({ codes }) => codes.includes(event.code));
    const binding = isMove ? undefined : bindingOf(event);
    if (isMove || binding) event.preventDefault();
    const repeats = binding?.action === "earlier" || binding?.action === "later";
    if (binding && (repeats || !event.repeat)) this.press(binding.action, event.code);
  }
}

/** By the letter typed, or on a keyboard without Latin letters by the key's position. */
function bindingOf({ key, code }: KeyboardEvent): Binding | undefined {
  const letter = /^[ -~]$/.test(key) ? key : code.replace(/^Key/, "");
  return BINDINGS.find(({ keys }) => keys.includes(letter.toLowerCase()));
}

function strideToward({ x, y }: Point, runs: boolean): Stride {
  return { facing: facingToward(x, y), gait: runs ? "run" : "walk" };
}
