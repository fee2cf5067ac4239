import { type Box, clamp, type Point } from "../../../../pixels/geometry.ts";
import { Person } from "../../scene/person.ts";
import type { PlacedProp } from "../../scene/prop.ts";
import type { World } from "../../scene/world.ts";
import { BINDINGS, type ControlAction, type Device } from "../controls.ts";
import { byId, element, INK, label } from "./elements.ts";

/** The clock runs from dusk to the dead of night, in minutes from the start of the day. */
const CLOCK = { from: 19 * 60, to: 26 * 60 + 30 };
const THUMB_ACTIONS: readonly ControlAction[] = ["jump", "attack", "interact"];
/** A bubble's middle stays this many pixels of the scene from the sides of the screen. */
const BUBBLE_MARGIN = 52;

/** The words over the scene: who and when, the keys, and what is being said. */
export class Hud {
  private readonly onAction: (action: ControlAction) => void;
  private readonly shown = new Map<string, string>();

  constructor(onAction: (action: ControlAction) => void) {
    this.onAction = onAction;
  }

  update(world: World, view: Box, night: number, device: Device): void {
    const { player, scene, speech, usable } = world;
    document.body.dataset.device = device;
    this.fill("keys", device, () => this.keys(device));
    this.fill("thumbs", "", () => THUMB_ACTIONS.map((action) => this.button(action, device === "gamepad")));
    this.fill("who", player.actor.name, () => [label(player.actor.name, INK.plain, "large")]);
    const where = [scene.name, clockAt(night)].filter(Boolean).join(" / ");
    this.fill("where", where, () => [label(where, INK.accent)]);

    const cap = { keyboard: "e", gamepad: "b", touch: "use" }[device];
    this.fill("prompt", cap, () => [label(cap, INK.dark, "cap")]);
    this.fill("speech", speech?.text ?? "", () => [label(speech?.text ?? "")]);
    pin(byId("speech"), speech?.speaker, player, view);
    pin(byId("prompt"), usable === speech?.speaker ? undefined : usable, player, view);
  }

  /** Rebuilds an element only when what it shows has changed. */
  private fill(id: string, content: string, make: () => HTMLElement[]): void {
    if (this.shown.get(id) === content) return;
    this.shown.set(id, content);
    byId(id).replaceChildren(...make());
  }

  private keys(device: Device): HTMLElement[] {
    const isPad = device === "gamepad";
    const hint = (cap: string, text: string): HTMLElement =>
      element("key", label(cap, INK.dark, "cap"), label(text, INK.dim));
    const actions = BINDINGS.map(({ action }) => action);
    if (device === "touch")
      return actions
        .filter((action) => !THUMB_ACTIONS.includes(action))
        .map((action) => this.button(action, false));
    return [
      hint(isPad ? "stick" : "wasd", "move"),
      hint(isPad ? "rt" : "shift", "run"),
      ...actions.map((action) => this.button(action, isPad)),
    ];
  }

  private button(action: ControlAction, isPad: boolean): HTMLElement {
    const [{ cap, buttonCap, label: text }] = BINDINGS.filter((binding) => binding.action === action);
    const button = element("key", label(isPad ? buttonCap : cap, INK.dark, "cap"), label(text));
    button.role = "button";
    button.ariaLabel = text;
    // Not `click`, which a second finger does not send while the first is on the stick.
    button.addEventListener("pointerdown", () => this.onAction(action));
    return button;
  }
}

/** Lists errors over the scene, or with none hides the list. */
export function showErrors(errors: readonly string[]): void {
  const panel = byId("errors");
  panel.hidden = errors.length === 0;
  panel.replaceChildren(...errors.map((error) => element("error", error)));
}

/** Covers the page with one message, or with none uncovers it. */
export function showNotice(text?: string): void {
  const notice = byId("notice");
  notice.hidden = text === undefined;
  notice.textContent = text ?? "";
}

function clockAt(night: number): string {
  const minutes = Math.round(CLOCK.from + (CLOCK.to - CLOCK.from) * night);
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

/** The top of a thing's head. A person's is taken from one pose, so that what hangs there does not bob. */
function crownOf(thing: PlacedProp | Person): Point {
  const isPerson = thing instanceof Person;
  const { origin } = isPerson ? thing.actor.clips[0].strips.down[0].sprite : thing.frames[0];
  return {
    x: Math.round(thing.x),
    y: Math.round(thing.y) - (isPerson ? thing : thing.placed).lift - origin.y,
  };
}

/** Puts an element over something, and high enough not to hide a player who stands behind it. */
function pin(target: HTMLElement, over: PlacedProp | Person | undefined, player: Person, view: Box): void {
  target.hidden = !over;
  if (!over) return;
  const crown = crownOf(over);
  const isNear = Math.hypot(player.x - over.x, player.y - over.y) < BUBBLE_MARGIN;
  const top = isNear ? Math.min(crown.y, crownOf(player).y) : crown.y;
  target.style.setProperty("--x", String(clamp(crown.x - view.x, BUBBLE_MARGIN, view.width - BUBBLE_MARGIN)));
  target.style.setProperty("--y", String(clamp(top - view.y - 3, BUBBLE_MARGIN / 2, view.height)));
}
