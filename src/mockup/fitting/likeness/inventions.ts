import { groupBy } from "../../../base/lists.ts";
import type { Item } from "../../../recipe/model.ts";
import { isInnate, type Slot } from "../../../recipe/slots.ts";
import { type DraftPixel, scoreDraft } from "../draft/score-draft.ts";
import type { Garment } from "../search/garments.ts";
import { draftOf } from "../search/outfit-draft.ts";
import { HEAD_SLOTS, type ScoredOutfit } from "../search/outfit-search.ts";
import type { LooseTarget } from "./loose-target.ts";

/** These are worn because they were seen, or because everybody has one, and never lie just where the mockup's do. */
const TRUSTED: readonly Slot[] = ["hair", "facial_hair", "belt", "shoulders"];
/** A piece with fewer pixels in a view is a clasp or a button. */
const NOTICEABLE = 6;
/** The share of a piece that the mockup must have, in its place and its colour. */
const BORNE_OUT = 0.4;

/**
 * The garments that bring a piece which the mockup lacks, such as a helmet's plume, a cape's mantle or the end of a
 * sash. The search lets the rest of an item pay for it, but a viewer sees a thing that was not there.
 */
export function inventiveGarments(
  trial: ScoredOutfit,
  { views, plainCostModel: costModel, priors }: LooseTarget,
): Garment[] {
  const { items } = priors.looks;
  const isFaceless = priors.traits.skin === undefined;
  const isTrusted = (item: Item): boolean =>
    isInnate(item) ||
    TRUSTED.includes(item.slot) ||
    priors.isArmour(item) ||
    (isFaceless && HEAD_SLOTS.includes(item.slot));
  const { samples } = scoreDraft(draftOf(trial), { views, costModel, body: trial.body, items });
  const isBorneOut = ({ wanted, cost }: DraftPixel): boolean => wanted !== 0 && cost < 0.5;
  const isInvented = (piece: readonly DraftPixel[]): boolean =>
    piece.length >= NOTICEABLE * new Set(piece.map(({ view }) => view)).size &&
    piece.filter(isBorneOut).length < BORNE_OUT * piece.length;
  const gear = samples.filter(({ painter, paint }) => painter.wornOn !== undefined && !paint.isInk);
  const owners = [...groupBy(gear, ({ painter }) => painter).values()]
    .filter(isInvented)
    .map(([{ item }]) => item);
  return trial.outfit.filter(({ item }) => owners.includes(item.name) && !isTrusted(item));
}
