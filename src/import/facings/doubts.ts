import { cheapest, groupBy } from "../../base/lists.ts";
import { mean } from "../../base/statistics.ts";
import { type Direction, FACINGS, type Facing, turnBetween } from "../../template/facing.ts";
import { isStandingOrWalking } from "../source/animation-kinds.ts";
import type { FacingCosts, FacingJudge } from "./judge.ts";
import { costOfOrder, facingsOfStrips, rivalOf, UNHEARD_OF } from "./orders.ts";

interface JudgedStrip {
  readonly name: string;
  readonly direction: Direction;
  readonly cells: readonly number[];
}

/** Pictures that suit a facing worse than this are not understood. */
const POOR_FIT = 1.6;
/** Pictures that suit two facings within this of each other do not tell them apart. */
const TOO_CLOSE = 0.15;
const PLAINLY_BETTER = 2.5;

/** What the pictures leave open about facings that were guessed, as sentences. */
export function doubtsOfGuess(strips: readonly JudgedStrip[], judge: FacingJudge): string[] {
  const facings = costsOfFacings(strips, judge);
  const taken = facings.map(({ facing }) => facing).join(", ");
  if (facings.length === 0) return [];
  if (!judge.seesFaces)
    return [
      `no frame shows a face, so it is unclear which way the figure looks; the facings were taken as ${taken}`,
    ];
  const isOdd = costOfOrder(facings.map(({ facing }) => facing)) >= UNHEARD_OF;
  if (isOdd || mean(facings.map(({ facing, best }) => best[facing])) > POOR_FIT)
    return [
      `hair, clothes or the figure's shape make it unclear which way it looks; the facings were taken as ${taken}`,
    ];
  const unclear = facings.filter(({ facing, best }) => best[rivalOf(facing)] - best[facing] < TOO_CLOSE);
  const pairs = new Set(unclear.map(({ facing }) => [facing, rivalOf(facing)].sort().join(" from ")));
  return [...pairs].map(
    (pair) => `the pictures do not clearly tell ${pair}, so those may be the wrong way round`,
  );
}

/** Where the pictures plainly show another facing than the one that was given, as sentences. */
export function contradictionsOf(strips: readonly JudgedStrip[], judge: FacingJudge): string[] {
  const facings = costsOfFacings(strips, judge);
  if (facings.length === 0) return [];
  // Only pictures that make sense by themselves are understood well enough to overrule anybody.
  const seen = facingsOfStrips(
    facings.map(({ example }) => example.cells),
    judge,
  );
  const misfit = mean(facings.map(({ best }, at) => best[seen[at]]));
  if (!judge.seesFaces || misfit > POOR_FIT / 2 || costOfOrder([...new Set(seen)]) > 2) return [];
  const plain = strips.filter(isPlain);
  return [...new Set([...plain, ...facings.map(({ example }) => example)])].flatMap(
    ({ name, direction, cells }) => {
      const other = direction !== "all" && plainlyOther(judge.ofStrip(cells), direction);
      return other
        ? `${name}/${direction} seems to be given the wrong facing: by its pictures it faces ${other}`
        : [];
    },
  );
}

/** The facing that some pictures show, if it is a quarter turn or more from the one that is claimed. */
export function plainlyOther(costs: FacingCosts, claimed: Facing): Facing | undefined {
  const seen = cheapest(FACINGS, (facing) => costs[facing]);
  const turn = turnBetween(seen, claimed);
  return turn >= 90 && costs[claimed] - costs[seen] > PLAINLY_BETTER ? seen : undefined;
}

function isPlain({ name }: JudgedStrip): boolean {
  return isStandingOrWalking(name);
}

/** A head turns in a fight or a fall, so a facing is judged standing and walking, or else where it shows best. */
function costsOfFacings(
  strips: readonly JudgedStrip[],
  judge: FacingJudge,
): { facing: Facing; best: FacingCosts; example: JudgedStrip }[] {
  return [...groupBy(strips, ({ direction }) => direction)].flatMap(([facing, own]) => {
    if (facing === "all") return [];
    const plain = own.filter(isPlain);
    const example = cheapest(own, ({ cells }) => judge.ofStrip(cells)[facing]);
    return {
      facing,
      example,
      best: judge.ofStrip((plain.length > 0 ? plain : [example]).flatMap(({ cells }) => cells)),
    };
  });
}
