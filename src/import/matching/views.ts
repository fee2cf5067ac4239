import { isSymmetricView, mirrorFigure, type UprightFigure } from "../labels/figure.ts";
import { describePatches, type PatchDescriptors } from "./patch-match.ts";
import { mostAlike, type PoseThumbnail, thumbnailOf } from "./thumbnail.ts";

/** A figure that others can be matched against, as it is or in a mirror. */
export interface MatchableView<Owner> {
  readonly owner: Owner;
  readonly described: PatchDescriptors;
  readonly thumbnail: PoseThumbnail;
  readonly isMirrored: boolean;
}

/** In a very long sheet, only drawings this near in its order are compared. */
const SEARCH_SPAN = 400;

/** The figure as it is comes first. */
export function viewsOf<Owner>(owner: Owner, figure: UprightFigure): MatchableView<Owner>[] {
  const figures = isSymmetricView(figure) ? [figure, mirrorFigure(figure)] : [figure];
  return figures.map((seen) => ({
    owner,
    described: describePatches(seen),
    thumbnail: thumbnailOf(seen),
    isMirrored: seen !== figure,
  }));
}

/** Of the drawings around one that are not keys, the `count` views that are most like it. */
export function likestPeers<Owner extends { readonly isKey: boolean }>(
  views: readonly MatchableView<Owner>[][],
  number: number,
  count: number,
): MatchableView<Owner>[] {
  const before = views.slice(Math.max(0, number - SEARCH_SPAN), number);
  const nearby = [...before, ...views.slice(number + 1, number + 1 + SEARCH_SPAN)].flat();
  const peers = nearby.filter(({ owner }) => !owner.isKey);
  return mostAlike(views[number][0].thumbnail, peers, count);
}
