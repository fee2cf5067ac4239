import { remembered } from "../../base/remembered.ts";
import type { Outfit } from "../../skin/compile.ts";
import { KEPT_LABEL } from "../../template/body-plan.ts";
import { answeringAnimations, unknownAnimation } from "../../template/choice.ts";
import type { Animation, Frame, Template } from "../../template/model.ts";
import { answersTo, firstFramesOf, standingAnimation } from "../../template/steps.ts";
import { choiceFor } from "../build/frames-to-ship.ts";
import type { Loader } from "../loading/loader.ts";

/** The animations that a game plays: every one that answers to a name given, or else those that `build` would take. */
export function playedAnimations(
  outfit: Outfit,
  loader: Loader,
  named: readonly string[] | undefined,
): Animation[] {
  const { recipe, template } = outfit;
  const { anims } = choiceFor(outfit, loader, { anims: named });
  const answering = answeringAnimations({ name: recipe.path, template }, { anims }, unknownAnimation).map(
    ({ name }) => name,
  );
  const firsts = anims?.map((name) => template.animations.find((animation) => answersTo(animation, name)));
  return template.animations.filter(
    (animation) => answering.includes(animation.name) && (named || !firsts || firsts.includes(animation)),
  );
}

/** The template with only these animations. Gear is sized by the standing one, so its first frames always stay. */
export function templateToShip(template: Template, played: readonly Animation[]): Template {
  const standing = standingAnimation(template.animations);
  const frames = new Map<Frame, Frame>();
  const animations = template.animations
    .filter((animation) => played.includes(animation) || animation === standing)
    .map((animation) => (played.includes(animation) ? animation : firstFramesOf(animation)))
    .map((animation) => ({
      ...animation,
      strips: animation.strips.map(({ direction, steps }) => ({
        direction,
        steps: steps.map(({ frame, ms, events, travel }) => ({
          frame: remembered(frames, frame, () => withShownColors(frame)),
          ms,
          events,
          travel,
        })),
      })),
    }));
  return { ...template, animations };
}

/** An artist's own colours show only in the eyes and in pixels that are kept as drawn. */
function withShownColors(frame: Frame): Frame {
  const { drawn, label, feature } = frame;
  const shows = (index: number): boolean => label[index] === KEPT_LABEL || Boolean(feature?.[index]);
  return drawn ? { ...frame, drawn: drawn.map((color, index) => (shows(index) ? color : 0)) } : frame;
}
