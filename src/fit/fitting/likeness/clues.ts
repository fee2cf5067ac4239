import type { BodySide } from "../../../recipe/slots.ts";
import { type Facing, yawOf } from "../../../template/facing.ts";
import { cheapest, groupBy, range, sum } from "../numbers.ts";
import { findRaisedArms } from "./arms.ts";
import { isHairColor, isSteel } from "./dyes.ts";
import type { Landmarks } from "./landmarks.ts";
import { dyeAt, type Figure, type Reading } from "./reading.ts";
import { findWeapon, type Weapon } from "./weapon.ts";

/** What a mockup says plainly, but in too few pixels for a comparison of colours to hear. */
export interface Clues {
  /** Positions among the dyes. */
  readonly skin?: number;
  readonly hair?: number;
  /** Whether the hair goes all the way up, and so there is no hat. */
  readonly isBareheaded: boolean;
  readonly isBearded: boolean;
  readonly showsHands: boolean;
  readonly weapon?: Weapon & { readonly hand: BodySide };
  /** The hand that holds something broad out to the side. */
  readonly shieldSide?: BodySide;
  /** Whether there are two legs to be seen, and so no long skirt. */
  readonly showsLegs: boolean;
}

/** The share of rows between hip and ankle in which the legs are parted, if they show at all. */
const PARTED = 0.4;

export function cluesOf(
  { figures, dyes, skin }: Reading,
  landmarks: readonly Landmarks[],
  facings: readonly Facing[],
): Clues {
  const views = [...figures.keys()];
  const broadside = views.filter((view) => yawOf(facings[view]) % 180 !== 90);
  const measured = broadside.length > 0 ? broadside : views;
  const parted = sum(measured.map((view) => partingOf(figures[view], landmarks[view]))) / measured.length;
  const mainDyeOf = (dyesIn: (figure: Figure, marks: Landmarks) => number[]): number | undefined => {
    const found = views
      .flatMap((view) => dyesIn(figures[view], landmarks[view]))
      .filter((dye) => dye >= 0 && dye !== skin);
    return cheapest([...groupBy(found, (dye) => dye)], ([, { length }]) => -length)?.[0];
  };
  const [clothing, crown, flanks] = [chestOf, crownOf, flanksOf].map(mainDyeOf);
  // What frames the face in the colour of the clothes is a hood, and in steel a helmet.
  const isHair = (dye: number | undefined): boolean =>
    dye !== undefined && (isHairColor(dyes[dye].base) || (dye !== clothing && !isSteel(dyes[dye])));
  const isHelmeted = crown !== undefined && isSteel(dyes[crown]);
  const hair = [flanks, crown].find(
    (dye) => isHair(dye) && (!isHelmeted || isHairColor(dyes[dye ?? 0].base)),
  );
  const [weapon] = measured.flatMap((view) => {
    const found = findWeapon(figures[view], landmarks[view], dyes, hair);
    return found ? { ...found, hand: handOn(found.side, facings[view]) } : [];
  });
  const shieldSides = measured.flatMap((view) =>
    findRaisedArms(figures[view], landmarks[view])
      .filter(({ burden }) => burden)
      .map(({ side }) => handOn(side, facings[view])),
  );
  return {
    isBearded: measured.some((view) => landmarks[view].isBearded),
    showsHands:
      skin !== undefined &&
      views.some(
        (view) =>
          handsOf(figures[view], landmarks[view]).filter((dye) => dye === skin).length >
          figures[view].height ** 2 * 0.001,
      ),
    weapon,
    skin,
    hair,
    isBareheaded: hair !== undefined && hair === crown,
    shieldSide: shieldSides[0],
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

function chestOf(figure: Figure, { chin, hip, bodyCentre, bodyWidth }: Landmarks): number[] {
  return dyesIn(figure, bodyCentre, bodyWidth * 0.6, (chin + hip) / 2, hip);
}

function handsOf(figure: Figure, { chin, hip, bodyCentre }: Landmarks): number[] {
  return dyesIn(figure, bodyCentre, 2 * figure.width, (chin + hip) / 2, (hip + figure.height) / 2);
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
