import type { Worn } from "../recipe/model.ts";
import { HELD } from "../recipe/slots.ts";
import { handsOf } from "../skin/rig-request.ts";
import type { Holding, RigRequest } from "../template/request.ts";

/** All that what is worn and held has to say of the usual poses. */
export type Stance = Pick<RigRequest, "stance" | "hands">;

type Wearing = Pick<Worn, "item" | "slot" | "side">;

/** What is worn, then the right hand's thing, then the left's, as in `|one-handed|shield fixed`. */
export function stanceKey({ stance, hands = {} }: Stance): string {
  return [stance, holdingKey(hands.right), holdingKey(hands.left)].join("|");
}

/** An item's part of a `stanceKey`, if it has any say. */
export function stancePartOf(worn: Wearing): string | undefined {
  return worn.slot === HELD ? holdingKey(handsOf([worn])[worn.side]) : worn.item.stance?.value;
}

/** Every stance that some of these can bring about together, by its key. Wearing nothing comes first. */
export function stancesOf(wear: readonly Wearing[]): Map<string, Stance> {
  const choices = (isOne: (worn: Wearing) => boolean): Wearing[][] => [
    [],
    ...new Map(wear.filter(isOne).map((worn) => [stancePartOf(worn), [worn]])).values(),
  ];
  const [rights, lefts] = ["right", "left"].map((hand) =>
    choices(({ slot, side }) => slot === HELD && side === hand),
  );
  const hands = rights.flatMap((right) => lefts.map((left) => handsOf([...right, ...left])));
  const stances = choices(({ slot, item }) => slot !== HELD && item.stance !== undefined).flatMap(([worn]) =>
    hands.map((held) => ({ stance: worn?.item.stance?.value, hands: held })),
  );
  return new Map(stances.map((stance) => [stanceKey(stance), stance]));
}

function holdingKey(holding: Holding | undefined): string | undefined {
  if (!holding) return undefined;
  const { stance = "(none)", secondGrip = [], isAimed } = holding;
  return [stance, secondGrip, isAimed ? [] : "fixed"].flat().join(" ");
}
