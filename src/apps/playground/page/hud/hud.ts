import type { Box } from "../../../../pixels/geometry.ts";
import { findClip } from "../../scene/actor.ts";
import type { World } from "../../scene/world.ts";
import { BINDINGS, type ControlAction, type Device } from "../controls.ts";
import { byId, element, INK, label } from "./elements.ts";
import { pin } from "./pin.ts";

/** The clock runs from dusk to the dead of night, in minutes from the start of the day. */
const CLOCK = { from: 19 * 60, to: 26 * 60 + 30 };
const THUMB_ACTIONS: readonly ControlAction[] = ["jump", "attack", "interact", "roll", "block"];
/** Each is offered only to one who has the animation of its name. */
const MOVE_ACTIONS: readonly ControlAction[] = ["roll", "block"];
/** All that a touch screen keeps while the gallery is open, and what each is called there. */
const GALLERY_ACTIONS = [
  ["character", "character"],
  ["gallery", "close"],
] as const;

type OnPress = (action: ControlAction, pointer: number) => void;

/** The words over the scene: who and when, the keys, and what is being said. */
export class Hud {
  private readonly onPress: OnPress;
  private readonly shown = new Map<string, string>();

  constructor(onPress: OnPress) {
    this.onPress = onPress;
  }

  update(world: World, view: Box, night: number, device: Device, isInGallery: boolean): void {
    const { player, scene, speech, usable } = world;
    document.body.dataset.device = device;
    document.body.classList.toggle("in-gallery", isInGallery);
    const actions = BINDINGS.map(({ action }) => action).filter(
      (action) => !MOVE_ACTIONS.includes(action) || findClip(player.actor, action),
    );
    const thumbs = THUMB_ACTIONS.filter((action) => actions.includes(action));
    this.fill("keys", `${device}/${isInGallery}/${actions}`, () => this.keys(actions, device, isInGallery));
    this.fill("thumbs", String(thumbs), () =>
      thumbs.map((action) => this.button(action, device === "gamepad")),
    );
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

  private keys(actions: readonly ControlAction[], device: Device, isInGallery: boolean): HTMLElement[] {
    const isPad = device === "gamepad";
    const hint = (cap: string, text: string): HTMLElement =>
      element("key", label(cap, INK.dark, "cap"), label(text, INK.dim));
    if (device === "touch" && isInGallery)
      return GALLERY_ACTIONS.map(([action, text]) => this.button(action, false, text));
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

  private button(action: ControlAction, isPad: boolean, called?: string): HTMLElement {
    const [{ cap, buttonCap, label: usual }] = BINDINGS.filter((binding) => binding.action === action);
    const text = called ?? usual;
    const button = element("key", label(isPad ? buttonCap : cap, INK.dark, "cap"), label(text));
    button.role = "button";
    button.ariaLabel = text;
    button.dataset.action = action;
    // A long press on a touch screen would open a menu, and let go of a block.
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // Not `click`, which a second finger does not send while the first is on the stick.
    button.addEventListener("pointerdown", ({ pointerId }) => this.onPress(action, pointerId));
    return button;
  }
}

function clockAt(night: number): string {
  const minutes = Math.round(CLOCK.from + (CLOCK.to - CLOCK.from) * night);
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}
