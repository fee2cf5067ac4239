import { bestOf, cheapest, range } from "../../../base/lists.ts";
import { mean, median, quantile, sum } from "../../../base/statistics.ts";
import { clamp } from "../../../pixels/geometry.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import type { ColorCluster } from "./color-clusters.ts";
import type { DetectedFace } from "./face.ts";
import { BACKGROUND, clusterAt, clustersIn, LINE, type SegmentedView } from "./segment.ts";
import { isHairColor, isSkinColor, isSteel } from "./substances.ts";

/** Where a figure's parts are, in its own pixels. Rows and columns are the lines between pixels. */
export interface Landmarks {
  readonly face?: DetectedFace;
  /** Under the head's outline. */
  readonly chin: number;
  readonly isBearded: boolean;
  /** Whether the skin goes up to the top of the head. */
  readonly isBald: boolean;
  readonly hip: number;
  readonly headCentre: number;
  /** At the cheeks, with the hair that hangs there. */
  readonly headWidth: number;
  /** At its widest, leaving out what a brim or horns add. */
  readonly crownWidth: number;
  readonly bodyCentre: number;
  /** With the arms, if they hang. */
  readonly bodyWidth: number;
  /** Where the face or visor lies: from −1, the head's left edge, to 1. Absent when the head shows neither. */
  readonly gaze?: number;
}

/** How much wider a head is than the skin inside its outline. */
const OUTLINED = 1.15;

/** A stretch of one row, from its first column to the one after its last. */
interface Run {
  readonly start: number;
  readonly end: number;
}

/** Measures the views of one character. Those with no face take their proportions from those with one. */
export function findLandmarks(
  figures: readonly SegmentedView[],
  faces: readonly (DetectedFace | undefined)[],
  clusters: readonly ColorCluster[],
): Landmarks[] {
  const beards = faces.map((found, view) => (found ? beardUnder(found, figures[view], clusters) : 0));
  // The largest face shows its chin best.
  const clearest = bestOf(
    [...faces.keys()],
    (view) => (faces[view]?.area ?? 0) * (faces[view]?.hasEyes ? 2 : 1),
  );
  const face = faces[clearest];
  const bodyHeight = face
    ? figures[clearest].height - face.chin - beards[clearest] - 1
    : median(figures.map((figure) => figure.height - neckOf(figure)));
  const chins = figures.map(({ height }) => clamp(height - bodyHeight, 1, height - 1));
  const hipShare = hipShareOf(figures, chins);
  const isBald = face !== undefined && reachesCrown(face, figures[clearest]);
  // A head that is skin all the way round does not show by its skin where it looks.
  const showsGaze = !isBald && (!face || isSkinColor(face.color));
  return figures.map((figure, view) => {
    const marks = measure(figure, faces[view], chins[view], hipShare, face !== undefined, isBald);
    return { ...marks, gaze: showsGaze ? marks.gaze : undefined, isBearded: beards[view] > 0, isBald };
  });
}

function reachesCrown({ centre, top, width }: DetectedFace, figure: SegmentedView): boolean {
  const above = clustersIn(figure, centre.x, Math.max(2, width * 0.2), top - width * 0.3, top - 1);
  return above.filter((cluster) => cluster >= 0).length < above.length * 0.3;
}

function measure(
  figure: SegmentedView,
  face: DetectedFace | undefined,
  chin: number,
  hipShare: number,
  hasSkin: boolean,
  isBald: boolean,
): Omit<Landmarks, "isBearded" | "isBald"> {
  const bodyHeight = figure.height - chin;
  const feet = feetCentreOf(figure);
  const cheekRows = face
    ? range(Math.round((face.top + face.chin) / 2) - 1, face.chin - 2)
    : range(Math.floor(chin * (hasSkin ? 0.75 : 0.4)), Math.floor(chin * 0.85));
  const cheeks = cheekRows.map((y) => runNear(figure, y, face?.centre.x ?? feet));
  // What is beside a bald head is an ear, a wing or a weapon.
  const skull = isBald ? face : undefined;
  const headWidth = Math.max(3, skull ? skull.usualWidth * OUTLINED : median(cheeks.map(lengthOf)));
  const headCentre = skull?.centre.x ?? median(cheeks.map(middleOf));
  const crownRows = range(0, Math.floor(chin * 0.7)).map((y) => lengthOf(runNear(figure, y, headCentre)));
  const crownWidth = clamp(quantile(crownRows, 0.7), headWidth, (skull ? 1 : 1.4) * headWidth);
  const bodyCentre = (headCentre + feet) / 2;
  const chest = range(Math.round(chin + bodyHeight * 0.15), Math.round(chin + bodyHeight * 0.35));
  // Whatever is held out to one side is left out, by measuring the narrower half.
  const halves = chest
    .map((y) => runNear(figure, y, bodyCentre))
    .map(({ start, end }) => {
      const narrower = Math.min(bodyCentre - start, end - bodyCentre);
      return Math.min(end - start, 2.3 * narrower);
    });
  const bodyWidth = clamp(median(halves), 3, Math.max(1.3 * headWidth, 0.72 * bodyHeight));
  const looksAt = face?.centre.x ?? (hasSkin ? undefined : visorOf(figure, chin, headCentre, headWidth));
  const gaze = looksAt === undefined ? undefined : (looksAt - headCentre) / (headWidth / 2);
  return {
    face,
    chin,
    hip: chin + bodyHeight * hipShare,
    headCentre,
    headWidth,
    crownWidth,
    bodyCentre,
    bodyWidth,
    gaze,
  };
}

/** The rows of jaw that a beard hides: it lies right under a short face, in a colour that the waist does not have. */
function beardUnder(
  { centre, chin, top, width }: DetectedFace,
  figure: SegmentedView,
  clusters: readonly ColorCluster[],
): number {
  const rows = Math.max(2, Math.round(width * 0.35));
  const clustersFrom = (y: number): number[] => clustersIn(figure, centre.x, width / 2, y, y + rows - 1);
  const [under, waist] = [chin, Math.round(chin + (figure.height - chin) * 0.42)].map(clustersFrom);
  const shareOf = (among: readonly number[], cluster: number): number =>
    among.filter((other) => other === cluster).length / among.length;
  const isBeard = (cluster: number): boolean =>
    (isHairColor(clusters[cluster].base) || oklchOf(clusters[cluster].base).chroma < 0.03) &&
    !isSteel(clusters[cluster]) &&
    shareOf(under, cluster) > 0.7 &&
    shareOf(waist, cluster) < 0.5;
  return chin - top < 0.75 * width && [...clusters.keys()].some(isBeard) ? rows : 0;
}

/** The row under which the silhouette widens most from head to shoulders, helped by any line drawn across it. */
function neckOf(figure: SegmentedView): number {
  const { height } = figure;
  const centre = feetCentreOf(figure);
  const runs = range(0, height - 1).map((y) => runNear(figure, y, centre));
  const widthOver = (first: number, last: number): number =>
    median(runs.slice(Math.max(0, first), last + 1).map(lengthOf));
  const reach = Math.max(2, Math.round(height * 0.1));
  const candidates = range(Math.round(height * 0.14), Math.round(height * 0.58));
  return (
    1 +
    cheapest(candidates, (y) => {
      const above = widthOver(y - 2 * reach, y - 1);
      const widening = Math.min(0.6, widthOver(y + 1, y + reach) / Math.max(1, above) - 1);
      const pinch = Math.max(0, 1 - lengthOf(runs[y]) / Math.max(1, above));
      const middle = range(Math.round(centre - above * 0.3), Math.round(centre + above * 0.3));
      const lined = middle.filter((x) => clusterAt(figure, x, y) === LINE).length / middle.length;
      return Math.abs(y / height - 0.35) * 1.5 - widening - 2 * pinch - 0.6 * lined;
    })
  );
}

/** How far from chin to sole the hips are: where the middle of the figure changes most, near the usual place. */
function hipShareOf(figures: readonly SegmentedView[], chins: readonly number[]): number {
  const centres = figures.map(feetCentreOf);
  const changeAt = (view: number, share: number): number => {
    const [figure, chin, centre] = [figures[view], chins[view], centres[view]];
    const bodyHeight = figure.height - chin;
    const y = Math.round(chin + bodyHeight * share);
    const reach = Math.max(1, Math.round(bodyHeight * 0.04));
    const columns = range(Math.round(centre - bodyHeight * 0.12), Math.round(centre + bodyHeight * 0.12));
    const changes = columns.map((x) =>
      range(1, 2).filter(
        (step) => clusterAt(figure, x, y - step * reach) !== clusterAt(figure, x, y + (step - 1) * reach),
      ),
    );
    return sum(changes.map(({ length }) => length)) / (2 * columns.length);
  };
  const shares = range(28, 58).map((percent) => percent / 100);
  return cheapest(shares, (share) => {
    const change = mean(figures.map((_, view) => changeAt(view, share)));
    return 2 * Math.abs(share - 0.46) - change;
  });
}

/** The middle of the dark marks inside a head that shows no skin. */
function visorOf(figure: SegmentedView, chin: number, centre: number, width: number): number | undefined {
  const columns = range(Math.round(centre - width / 2) + 2, Math.round(centre + width / 2) - 3);
  const marks = range(Math.round(chin * 0.35), chin - 3).flatMap((y) =>
    columns.filter((x) => clusterAt(figure, x, y) === LINE),
  );
  return marks.length >= width / 3 ? mean(marks) + 0.5 : undefined;
}

function feetCentreOf(figure: SegmentedView): number {
  const rows = range(figure.height - Math.max(2, Math.round(figure.height * 0.04)), figure.height - 1);
  const columns = range(0, figure.width - 1).filter((x) =>
    rows.some((y) => clusterAt(figure, x, y) !== BACKGROUND),
  );
  return columns.length > 0 ? (columns[0] + columns[columns.length - 1] + 1) / 2 : figure.width / 2;
}

/** The unbroken stretch of a row that lies nearest to a column. */
function runNear(figure: SegmentedView, y: number, column: number): Run {
  const isDrawn = (x: number): boolean => clusterAt(figure, x, y) !== BACKGROUND;
  const drawn = range(0, figure.width - 1).filter(isDrawn);
  if (drawn.length === 0) return { start: column, end: column };
  let start = cheapest(drawn, (x) => Math.abs(x + 0.5 - column));
  let end = start + 1;
  while (isDrawn(start - 1)) start--;
  while (isDrawn(end)) end++;
  return { start, end };
}

const lengthOf = ({ start, end }: Run): number => end - start;
const middleOf = ({ start, end }: Run): number => (start + end) / 2;
