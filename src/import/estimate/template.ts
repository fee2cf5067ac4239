import { isHumanoid } from "../../template/body-plan.ts";
import { TOP_DOWN } from "../../template/camera.ts";
import { figureScaleOf } from "../../template/figure-scale.ts";
import type { DrawnFrame, DrawnTemplate, Frame, Template } from "../../template/model.ts";
import { mapFrames } from "../../template/steps.ts";
import { estimateAnchors } from "./anchors.ts";
import { inkEyesOf } from "./eyes.ts";
import { estimateSurface } from "./surface.ts";

/** The anchors that every frame has, whatever its files give. */
const TRUNK_ANCHORS = ["neck", "hip"];
const HUMANOID_ANCHORS = [
  ...TRUNK_ANCHORS,
  ...["shoulder", "elbow", "hand", "knee", "foot"].flatMap((joint) => [`${joint}_r`, `${joint}_l`]),
];

/** A template that can be dressed. What its drawing does not say of the pose, the camera or the scale is estimated. */
export function withEstimates(drawn: DrawnTemplate & Partial<Omit<Template, "animations">>): Template {
  const { plan } = drawn;
  const needed = isHumanoid(plan) ? HUMANOID_ANCHORS : TRUNK_ANCHORS;
  const hasAnchors = ({ anchors }: DrawnFrame): boolean =>
    anchors !== undefined && needed.every((name) => name in anchors);
  const isPosed = (frame: DrawnFrame): frame is Frame => frame.surface !== undefined && hasAnchors(frame);
  const animations = mapFrames(drawn.animations, (frame): Frame => {
    if (isPosed(frame)) return frame;
    let surface = frame.surface;
    let anchors = hasAnchors(frame) ? frame.anchors : undefined;
    const eyed = { ...frame, inkEyes: inkEyesOf(frame, plan) };
    // These take time and memory, and many jobs read neither.
    return {
      ...eyed,
      get anchors() {
        anchors ??= { ...estimateAnchors(eyed, plan), ...frame.anchors };
        return anchors;
      },
      get surface() {
        surface ??= estimateSurface(frame, this.anchors, plan);
        return surface;
      },
    };
  });
  return {
    ...(drawn.scale === undefined && figureScaleOf(drawn)),
    ...drawn,
    // The camera in an older pack has no name.
    camera: { ...TOP_DOWN, ...drawn.camera },
    animations,
  } as Template;
}
