import { marksOf } from "../../src/export/marks.ts";
import { boundsOf, distance, movedBy, overlap, padded, stepBetween } from "../../src/pixels/geometry.ts";
import { yawOf } from "../../src/template/facing.ts";
import { bodyBoxOf } from "../../src/template/pivot.ts";
import { standingFrames, stripsOf } from "../../src/template/steps.ts";

export const STRIKES = ["attack", "slash", "slash_2", "slash_3", "overhead", "thrust", "air_slash"];

/** A foe ahead or behind stands this share of its height away. One beside stands clear of the figure. */
const AWAY = 0.6;

/** What is wrong with a character's blows, against foes of its own size. */
export function strikeFaults({ outfit, character }, weapon) {
  const { template, offset } = character;
  const standing = outfit.template.atEase ?? outfit.template;
  const body = bodyBoxOf(standingFrames(standing).get("down"));
  const own = movedBy(body, stepBetween(standing.pivot, template.pivot));
  return stripsOf(character).flatMap(({ animation, strip, name }) => {
    const yaw = (yawOf(strip.direction) * Math.PI) / 180;
    const [sin, cos] = [Math.sin(yaw), Math.cos(yaw)];
    const foeAt = (share) => movedBy(own, { x: sin * share * own.height, y: cos * share * own.height });
    const foeBeside = (way) =>
      movedBy(own, { x: Math.round(cos) * way * (own.width + 4), y: -Math.round(sin) * way * own.height });

    return strip.steps.flatMap(({ frame, events }, position) => {
      const { anchors } = frame.base;
      const { attack } = marksOf(character, strip.steps, position, outfit).boxes;
      const sweeps = "swing_r" in anchors || "swing_l" in anchors;
      const faults = [];
      if ((events.includes("hit") || sweeps) && !attack) faults.push("has no box");
      if (attack) {
        const box = { x: attack[0] - offset.x, y: attack[1] - offset.y, width: attack[2], height: attack[3] };
        if (!overlap(box, foeAt(AWAY))) faults.push("misses a foe ahead");
        if (overlap(box, foeAt(-AWAY))) faults.push("hits a foe behind");
        if (animation.name === "thrust" && [1, -1].some((way) => overlap(box, foeBeside(way))))
          faults.push("hits a foe beside");
        const around = padded(
          movedBy(
            boundsOf(frame, (index) => frame.material[index] !== 0),
            frame,
          ),
          2,
        );
        if (
          box.x < around.x ||
          box.y < around.y ||
          box.x + box.width > around.x + around.width ||
          box.y + box.height > around.y + around.height
        )
          faults.push("has a box past what is drawn");
        const tip = frame.grips.find((grip) => grip.tip)?.tip;
        if (tip && !overlap(padded(box, 1), { ...tip, width: 1, height: 1 }))
          faults.push("leaves its tip out of the box");
      }
      faults.push(...gripFaults(frame, weapon));
      return faults.map((fault) => `${name}/${position} ${fault}`);
    });
  });
}

/** The first hand is on the pixel that the thing is gripped by, and a second on the line of its shaft. */
export function gripFaults({ base: { anchors }, grips }, { stance }) {
  return grips.flatMap(({ hand, from, tip }) => {
    if (!tip) return [];
    const pin = { x: from.x + 0.5, y: from.y + 0.5 };
    const [held, second] = ["held", "second"].map((kind) => anchors[kind + hand.slice(-2)]);
    const faults = distance(pin, anchors[hand]) > 1.5 ? ["has its hand off the grip"] : [];
    if (["two-handed", "polearm", "rifle"].includes(stance?.value) && !second)
      faults.push("holds it in one hand");
    if (!second) return faults;
    const [x, y] = held.aim;
    const aside = Math.abs((second.x - pin.x) * y - (second.y - pin.y) * x) / Math.hypot(x, y);
    return aside > 1.5 ? [...faults, "has its second hand off the grip"] : faults;
  });
}
