import { type Actor, findClip } from "./actor.ts";
import type { Person, Stride } from "./person.ts";

const COMBO = ["slash", "slash_2", "slash_3"];
/** For one who has no combo. */
const SINGLE_BLOWS = ["attack", "slash", "thrust"];
/** How long after a blow another press still carries the combo on. */
const GRACE_MS = 200;

/** The moves that the player is given, whatever its recipe says. */
export const FIGHTING_MOVES = [...COMBO.slice(1), "block", "roll"];

/** Turns the player's presses into combos, blocks and rolls. */
export class Fighter {
  private readonly person: Person;
  /** A press that waits for its moment. */
  private wish?: "attack" | "roll";
  /** The combo's last blow, and how long ago it ended. */
  private blow?: { readonly index: number; since: number };

  constructor(person: Person) {
    this.person = person;
  }

  press(wish: "attack" | "roll"): void {
    if (wish === "attack" || findClip(this.person.actor, "roll")) this.wish = wish;
  }

  /** Call before each of the person's steps. */
  steer(ms: number, stride: Stride | undefined, wantsToBlock: boolean): void {
    const { person, wish } = this;
    if (person.isHolding && (!wantsToBlock || wish)) person.stop();
    if (this.blow && !this.isInCombo) this.blow.since += ms;
    if (this.blow && this.blow.since > GRACE_MS) this.blow = undefined;
    // A press during a blow of the combo is kept, and cuts that blow's recovery short.
    if (this.isInCombo && !(wish && this.hasStruck)) return;
    this.wish = undefined;
    if (person.isBusy && !this.isInCombo) {
      if (person.isHolding && stride) person.facing = stride.facing;
      return;
    }
    if (stride && (wish || wantsToBlock)) person.facing = stride.facing;
    if (wish === "attack") this.attack();
    else if (wish === "roll") person.perform(["roll"]);
    else if (wantsToBlock) person.perform(["block"], { holds: true });
  }

  private get isInCombo(): boolean {
    const { person, blow } = this;
    return blow !== undefined && person.isBusy && person.clip === findClip(person.actor, COMBO[blow.index]);
  }

  private get hasStruck(): boolean {
    const { clip, facing, poseIndex } = this.person;
    const last = clip.strips[facing].findLastIndex(({ events }) => events.includes("hit"));
    return last >= 0 && poseIndex > last;
  }

  private attack(): void {
    const { person } = this;
    const length = comboLengthOf(person.actor);
    const index = this.blow ? (this.blow.index + 1) % length : 0;
    this.blow = length > 1 ? { index, since: 0 } : undefined;
    person.perform(this.blow ? [COMBO[index]] : SINGLE_BLOWS);
  }
}

function comboLengthOf(actor: Actor): number {
  const missing = COMBO.findIndex((name) => !findClip(actor, name));
  return missing < 0 ? COMBO.length : missing;
}
