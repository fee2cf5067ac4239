import type { MockupView } from "../../views.ts";
import { findFaces } from "./face.ts";
import { findLandmarks, type Landmarks } from "./landmarks.ts";
import { type Segmentation, segmentViews } from "./segment.ts";

/** What a mockup shows, whatever its size and proportions. */
export interface MockupAnalysis extends Segmentation {
  readonly landmarks: readonly Landmarks[];
}

export function analyseMockup(views: readonly MockupView[]): MockupAnalysis {
  const images = views.map(({ image }) => image);
  const faces = findFaces(images);
  const segmentation = segmentViews(images, faces.find((face) => face !== undefined)?.color);
  return { ...segmentation, landmarks: findLandmarks(segmentation.figures, faces, segmentation.clusters) };
}
