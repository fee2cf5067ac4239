import { range } from "../../../input/lists.ts";
import { commonest, sum } from "../../../input/statistics.ts";
import type { BodySide } from "../../../recipe/slots.ts";
import { type Facing, yawOf } from "../../../template/facing.ts";
import { findRaisedArms } from "./arms.ts";
import { isHairColor, isSteel } from "./dyes.ts";
import { broadsideViews } from "./facings.ts";
import type { Landmarks } from "./landmarks.ts";
import { dyeAt, type Figure, type Reading } from "./reading.ts";
import { beltOf, capeOf, hemOf } from "./trimmings.ts";
import { findWeapon, type Weapon } from "./weapon.ts";

/** What a mockup says plainly, but in too few pixels for a comparison of colours to hear. */
export interface Clues {
  /** Positions among the dyes. */
  readonly skin?: number;
  readonly hair?: number;
  readonly clothing?: number;
  readonly belt?: number;
  readonly hem?: number;
  /** What stands out on a hat, such as its band or plume. */
  readonly hatTrim?: number;
  readonly cape?: number;
  readonly shoes?: number;
  readonly hasLongHair: boolean;
  /** Whether it has nothing on it but its features. */
  readonly hasPlainFace: boolean;
  /** Whether the hair goes all the way up, and so there is no hat. */
  readonly isBareheaded: boolean;
  readonly isBearded: boolean;
  readonly showsHands: boolean;
  readonly wearsSteel: boolean;
  readonly weapon?: Weapon & { readonly hand: BodySide };
  /** The hand that holds something broad out to the side. */
  readonly shieldSide?: BodySide;
  /** Whether there are two legs to be seen, and so no long skirt. */
  readonly showsLegs: boolean;
}

/** The share of rows between hip and ankle in which the legs are parted, if they show at all. */
const PARTED = 0.4;

/** The dyes of some stretch of a figure, pixel by pixel. */
type Zone = (figure: Figure, marks: Landmarks) => number[];

export function cluesOf(
  { figures, dyes, skin }: Reading,
  landmarks: readonly Landmarks[],
  facings: readonly Facing[],
): Clues {
  const views = [...figures.keys()];
  const measured = broadsideViews(facings);
  const dyesOver = (zone: Zone): number[] => views.flatMap((view) => zone(figures[view], landmarks[view]));
  const shareOver = (zone: Zone, counts: (dye: number) => boolean): number =>
    dyesOver(zone).filter(counts).length / Math.max(1, dyesOver(zone).length);
  const [clothing, crown, flanks] = [chestOf, crownOf, flanksOf].map((zone) =>
    commonest(dyesOver(zone).filter((dye) => dye >= 0 && dye !== skin)),
  );
  // What frames the face in the colour of the clothes is a hood, and under steel is more of the helmet.
  const isHelmeted = crown !== undefined && isSteel(dyes[crown]);
  const isHair = (dye: number): boolean =>
    isHairColor(dyes[dye].base) ||
    (!isHelmeted && !isSteel(dyes[dye]) && (dye !== clothing || dye !== crown));
  const hair = [flanks, crown].find((dye) => dye !== undefined && isHair(dye));

  const [weapon] = measured.flatMap((view) => {
    const found = findWeapon(figures[view], landmarks[view], dyes, hair);
    return found ? { ...found, hand: handOn(found.side, facings[view]) } : [];
  });
  const [shieldSide] = measured.flatMap((view) =>
    findRaisedArms(figures[view], landmarks[view])
      .filter(({ burden }) => burden)
      .map(({ side }) => handOn(side, facings[view])),
  );
  const parted = sum(measured.map((view) => partingOf(figures[view], landmarks[view]))) / measured.length;
  const [belt, hem, cape] = [beltOf, hemOf, capeOf].map((find) =>
    commonest(
      measured
        .flatMap((view) => find(figures[view], landmarks[view]) ?? [])
        .filter((dye) => dye !== skin && dye !== clothing),
    ),
  );
  const hatTrim = commonest(dyesOver(hatOf).filter((dye) => dye >= 0 && ![skin, hair, crown].includes(dye)));
  return {
    hatTrim: shareOver(hatOf, (dye) => dye === hatTrim) > 0.025 ? hatTrim : undefined,
    belt,
    hem,
    shoes: commonest(dyesOver(solesOf).filter((dye) => dye >= 0 && dye !== hem)),
    cape: cape === hair ? undefined : cape,
    skin,
    hair,
    clothing,
    weapon,
    shieldSide,
    isBareheaded: hair !== undefined && hair === crown,
    isBearded: hair !== undefined && measured.some((view) => landmarks[view].isBearded),
    hasLongHair: hair !== clothing && shareOver(shouldersOf, (dye) => dye === hair) > 0.1,
    hasPlainFace: shareOver(featuresOf, (dye) => dye === skin || dye === hair || dye < 0) > 0.8,
    showsHands: shareOver(handsOf, (dye) => dye === skin) > 0.004,
    wearsSteel: dyes.some((dye) => isSteel(dye) && dye.share > 0.15),
    showsLegs: parted >= PARTED,
  };
}

/** The hand that hangs on one side of the picture: −1, its left, or 1. */
function handOn(side: number, facing: Facing): BodySide {
  const isFromBehind = yawOf(facing) > 90 && yawOf(facing) < 270;
  return side < 0 === isFromBehind ? "left" : "right";
}

function partingOf(figure: Figure, { hip, bodyCentre, bodyWidth }: Landmarks): number {
  const legs = figure.height - hip;
  const rows = range(Math.round(hip + legs * 0.3), Math.round(hip + legs * 0.75));
  const columns = range(Math.floor(bodyCentre - bodyWidth * 0.13), Math.floor(bodyCentre + bodyWidth * 0.13));
  return rows.filter((y) => columns.some((x) => dyeAt(figure, x, y) < 0)).length / Math.max(1, rows.length);
}

/** A view with a face counts thrice, since from behind a cape or a pack may hide the clothes. */
function chestOf(figure: Figure, { chin, hip, bodyCentre, bodyWidth, face }: Landmarks): number[] {
  const found = dyesIn(figure, bodyCentre, bodyWidth * 0.6, (chin + hip) / 2, hip);
  return face ? [...found, ...found, ...found] : found;
}

function handsOf(figure: Figure, { chin, hip, bodyCentre, bodyWidth }: Landmarks): number[] {
  return dyesIn(figure, bodyCentre, 2 * bodyWidth, (chin + hip) / 2, (hip + figure.height) / 2);
}

function solesOf(figure: Figure, { bodyCentre, bodyWidth }: Landmarks): number[] {
  return dyesIn(figure, bodyCentre, bodyWidth, figure.height * 0.95, figure.height);
}

function shouldersOf(figure: Figure, { chin, hip, headCentre, headWidth }: Landmarks): number[] {
  return dyesIn(figure, headCentre, headWidth, chin, chin + (hip - chin) * 0.25);
}

function featuresOf(figure: Figure, { face }: Landmarks): number[] {
  return face
    ? dyesIn(
        figure,
        face.centre.x,
        face.width * 0.8,
        Math.min(face.top, face.chin - face.width * 0.65),
        face.chin - 1,
      )
    : [];
}

function hatOf(figure: Figure, { chin, headCentre, headWidth, face }: Landmarks): number[] {
  return dyesIn(figure, headCentre, headWidth, 0, face ? face.top : chin * 0.7);
}

function crownOf(figure: Figure, { chin, headCentre, headWidth }: Landmarks): number[] {
  return dyesIn(figure, headCentre, headWidth * 0.8, chin * 0.08, chin * 0.35);
}

function flanksOf(figure: Figure, { chin, headCentre, headWidth, face }: Landmarks): number[] {
  return dyesIn(figure, headCentre, headWidth, face ? face.top + 1 : chin * 0.7, chin * 0.88);
}

function dyesIn(figure: Figure, centre: number, width: number, top: number, bottom: number): number[] {
  const columns = range(Math.round(centre - width / 2), Math.round(centre + width / 2) - 1);
  return range(Math.round(top), Math.round(bottom)).flatMap((y) => columns.map((x) => dyeAt(figure, x, y)));
}
