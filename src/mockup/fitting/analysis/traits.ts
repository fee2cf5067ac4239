import { range } from "../../../base/lists.ts";
import { commonest, mean } from "../../../base/statistics.ts";
import { oklchOf } from "../../../pixels/oklab.ts";
import type { Facing } from "../../../template/facing.ts";
import { isFist, isPad, mailSkirtOf, type Plate, platesOf } from "./armour.ts";
import { beltOf, capeOf, cuffOf, hemOf } from "./belt-hem-cape.ts";
import { broadsideViews } from "./facings.ts";
import type { Landmarks } from "./landmarks.ts";
import { BACKGROUND, clusterAt, clustersIn, type Segmentation, type SegmentedView } from "./segment.ts";
import { isHairColor, isSkinColor, isSteel } from "./substances.ts";

/** What a mockup says plainly, but in too few pixels for a comparison of colours to hear. */
export interface VisibleTraits {
  /** Positions among the clusters. */
  readonly skin?: number;
  readonly hair?: number;
  readonly clothing?: number;
  readonly belt?: number;
  readonly hem?: number;
  readonly horn?: number;
  /** What stands out on a hat, such as its band or plume. */
  readonly hatTrim?: number;
  readonly cape?: number;
  readonly shoes?: number;
  readonly helmet?: number;
  readonly cuffs?: number;
  readonly gloves?: number;
  /** Pads or plates on the shoulders. */
  readonly pads?: number;
  readonly mailSkirt?: number;
  /** The sides of a helmet that comes down round the face. */
  readonly cheekGuards?: number;
  readonly hasLongHair: boolean;
  /** Whether it has nothing on it but its features. */
  readonly hasPlainFace: boolean;
  /** Whether the hair goes all the way up, and so there is no hat. */
  readonly isBareheaded: boolean;
  readonly isBearded: boolean;
  readonly showsHands: boolean;
  readonly isBald: boolean;
  /** Whether its cape comes round the front of the neck. */
  readonly hasCowl: boolean;
  /** Whether its skin is of a colour that no human has. */
  readonly isOutlandish: boolean;
  /** Whether there are two legs to be seen, and so no long skirt. */
  readonly showsLegs: boolean;
}

/** The share of rows between hip and ankle in which the legs are parted, if they show at all. */
const PARTED = 0.4;

/** The clusters of some stretch of a figure, pixel by pixel. */
type Zone = (figure: SegmentedView, marks: Landmarks) => number[];

export function traitsOf(
  { figures, clusters, skin }: Segmentation,
  landmarks: readonly Landmarks[],
  facings: readonly Facing[],
): VisibleTraits {
  const measured = broadsideViews(facings);
  const clustersOver = (zone: Zone): number[] =>
    figures.flatMap((figure, view) => zone(figure, landmarks[view]));
  const shareOver = (zone: Zone, counts: (cluster: number) => boolean): number =>
    mean(clustersOver(zone).map((cluster) => Number(counts(cluster))));
  const [clothing, crown, flanks] = [chestOf, crownOf, flanksOf].map((zone) =>
    commonest(clustersOver(zone).filter((cluster) => cluster >= 0 && cluster !== skin)),
  );
  // What frames the face in the colour of the clothes is a hood, and under steel is more of the helmet.
  const isHelmeted = crown !== undefined && isSteel(clusters[crown]);
  const isHair = (cluster: number): boolean =>
    isHairColor(clusters[cluster].base) ||
    (!isHelmeted && !isSteel(clusters[cluster]) && (cluster !== clothing || cluster !== crown));
  const [{ isBald }] = landmarks;
  const hair = [flanks, crown].find((cluster) => !isBald && cluster !== undefined && isHair(cluster));

  const parted = mean(measured.map((view) => partingOf(figures[view], landmarks[view])));
  const [belt, hem, cape] = [beltOf, hemOf, capeOf].map((find) =>
    commonest(
      measured
        .flatMap((view) => find(figures[view], landmarks[view]) ?? [])
        .filter((cluster) => cluster !== skin && cluster !== clothing),
    ),
  );
  const hatTrim = commonest(
    clustersOver(hatOf).filter((cluster) => cluster >= 0 && ![skin, hair, crown].includes(cluster)),
  );
  const showsHands = shareOver(handsOf, (cluster) => cluster === skin) > 0.004;
  const plates = measured.flatMap((view) =>
    platesOf(figures[view], landmarks[view], clusters, [skin, hair, cape]).map((plate) => ({ plate, view })),
  );
  /** The cluster of plates of some kind, if most views show one. */
  const platesThat = (
    test: (plate: Plate, figure: SegmentedView, marks: Landmarks) => boolean,
  ): number | undefined => {
    const found = plates.filter(({ plate, view }) => test(plate, figures[view], landmarks[view]));
    const isUsual = new Set(found.map(({ view }) => view)).size >= measured.length / 2;
    return isUsual ? commonest(found.map(({ plate }) => plate.cluster)) : undefined;
  };
  const cheeks = commonest(clustersOver(cheeksOf).filter((cluster) => cluster >= 0 && cluster !== skin));
  // The sides of a helmet are in its shadow, and may be a cluster of their own.
  const isGuarded =
    isHelmeted &&
    cheeks !== undefined &&
    (cheeks === crown || (cheeks !== hair && oklchOf(clusters[cheeks].base).chroma < 0.03));
  return {
    // Gloves in the colour of the sleeves cannot be told from them.
    gloves: showsHands
      ? undefined
      : platesThat(
          (plate, ...view) => !plate.isMetal && plate.cluster !== clothing && isFist(plate, ...view),
        ),
    pads: platesThat((...seen) => isPad(...seen, skin)),
    mailSkirt: commonest(
      measured.flatMap((view) => mailSkirtOf(figures[view], landmarks[view], clusters) ?? []),
    ),
    cheekGuards: isGuarded ? crown : undefined,
    hatTrim: shareOver(hatOf, (cluster) => cluster === hatTrim) > 0.025 ? hatTrim : undefined,
    belt,
    hem,
    shoes: commonest(clustersOver(solesOf).filter((cluster) => cluster >= 0 && cluster !== hem)),
    cape: cape === hair ? undefined : cape,
    skin,
    hair,
    clothing,
    isBald,
    helmet: isHelmeted && hair !== crown ? crown : undefined,
    cuffs: commonest(
      measured.flatMap(
        (view) =>
          cuffOf(figures[view], landmarks[view], {
            skin,
            clothing,
            hem: parted < PARTED ? hem : undefined,
          }) ?? [],
      ),
    ),
    hasCowl: cape !== undefined && shareOver(collarOf, (cluster) => cluster === cape) > 0.15,
    horn: measured
      .map((view) => hornOf(figures[view], landmarks[view]))
      .find((horn) => horn !== undefined && horn !== skin && horn !== hair),
    isOutlandish: skin !== undefined && !isSkinColor(clusters[skin].base),
    isBareheaded: hair !== undefined && hair === crown,
    isBearded: hair !== undefined && measured.some((view) => landmarks[view].isBearded),
    hasLongHair: hair !== clothing && shareOver(shouldersOf, (cluster) => cluster === hair) > 0.1,
    hasPlainFace:
      shareOver(featuresOf, (cluster) => cluster === skin || cluster === hair || cluster < 0) > 0.8,
    showsHands,
    showsLegs: parted >= PARTED,
  };
}

/** The cluster of what rises on both sides of the head, with nothing between. */
function hornOf(figure: SegmentedView, { chin, headCentre, headWidth }: Landmarks): number | undefined {
  const rows = range(0, Math.floor(chin / 2)).flatMap((y) => {
    const drawnAt = (offset: number, width: number): number[] =>
      clustersIn(figure, headCentre + offset * headWidth, width * headWidth, y, y).filter(
        (cluster) => cluster !== BACKGROUND,
      );
    const [left, middle, right] = [drawnAt(-0.5, 0.7), drawnAt(0, 0.25), drawnAt(0.5, 0.7)];
    return left.length > 0 && right.length > 0 && middle.length === 0 ? [[...left, ...right]] : [];
  });
  return rows.length >= Math.max(2, 0.15 * headWidth)
    ? commonest(rows.flat().filter((cluster) => cluster >= 0))
    : undefined;
}

function partingOf(figure: SegmentedView, { hip, bodyCentre, bodyWidth }: Landmarks): number {
  const legs = figure.height - hip;
  const rows = range(Math.round(hip + legs * 0.3), Math.round(hip + legs * 0.75));
  const columns = range(Math.floor(bodyCentre - bodyWidth * 0.13), Math.floor(bodyCentre + bodyWidth * 0.13));
  return mean(rows.map((y) => Number(columns.some((x) => clusterAt(figure, x, y) < 0))));
}

/** A view with a face counts thrice, since from behind a cape or a pack may hide the clothes. */
function chestOf(figure: SegmentedView, { chin, hip, bodyCentre, bodyWidth, face }: Landmarks): number[] {
  const found = clustersIn(figure, bodyCentre, bodyWidth * 0.6, (chin + hip) / 2, hip);
  return face ? [...found, ...found, ...found] : found;
}

function handsOf(figure: SegmentedView, { chin, hip, bodyCentre, bodyWidth }: Landmarks): number[] {
  return clustersIn(figure, bodyCentre, 2 * bodyWidth, (chin + hip) / 2, (hip + figure.height) / 2);
}

/** What lies just outside the lower half of a face. */
function cheeksOf(figure: SegmentedView, { face }: Landmarks): number[] {
  if (!face) return [];
  const [top, width] = [Math.floor((face.top + face.chin) / 2), Math.max(2, face.width * 0.3)];
  return [-1, 1].flatMap((side) =>
    clustersIn(figure, face.centre.x + (side * (face.width + width)) / 2, width, top, face.chin - 1),
  );
}

function collarOf(figure: SegmentedView, { chin, hip, headCentre, headWidth }: Landmarks): number[] {
  return clustersIn(figure, headCentre, headWidth * 0.7, chin - 1, chin + (hip - chin) * 0.15);
}

function solesOf(figure: SegmentedView, { bodyCentre, bodyWidth }: Landmarks): number[] {
  return clustersIn(figure, bodyCentre, bodyWidth, figure.height * 0.95, figure.height);
}

function shouldersOf(figure: SegmentedView, { chin, hip, headCentre, headWidth }: Landmarks): number[] {
  return clustersIn(figure, headCentre, headWidth, chin, chin + (hip - chin) * 0.25);
}

function featuresOf(figure: SegmentedView, { face }: Landmarks): number[] {
  if (!face) return [];
  const brow = Math.min(face.top, face.chin - face.width * 0.65);
  return clustersIn(figure, face.centre.x, face.width * 0.8, brow, face.chin - 1);
}

function hatOf(figure: SegmentedView, { chin, headCentre, headWidth, face }: Landmarks): number[] {
  return clustersIn(figure, headCentre, headWidth, 0, face ? face.top : chin * 0.7);
}

function crownOf(figure: SegmentedView, { chin, headCentre, headWidth }: Landmarks): number[] {
  return clustersIn(figure, headCentre, headWidth * 0.8, chin * 0.08, chin * 0.35);
}

function flanksOf(figure: SegmentedView, { chin, headCentre, headWidth, face }: Landmarks): number[] {
  return clustersIn(figure, headCentre, headWidth, face ? face.top + 1 : chin * 0.7, chin * 0.88);
}
