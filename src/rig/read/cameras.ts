import * as z from "zod";
import { mapValues } from "../../base/lists.ts";
import type { KeyPath } from "../../base/toml.ts";
import {
  CAMERA_NAMES,
  type CameraName,
  POSED_FACINGS,
  type PosedFacing,
  type ScreenStep,
  TILTS,
  TOP_DOWN,
} from "../../template/camera.ts";
import { PLAIN_GROUND } from "../../template/ground.ts";
import type { Anatomy, RigCamera, RigView, Skeleton } from "../model.ts";
import { groupNamesOf, sidesOf, withPairNames } from "../names.ts";
import { direction } from "./fields.ts";
import type { NameChecker } from "./name-checker.ts";

const step = z.number().min(-2).max(2);

const viewSchema = z.strictObject({
  yaw: z.number().min(0).max(180),
  pitch: z.number().min(0).max(60).optional(),
  right: z.union([step, z.tuple([step, step])]),
  forward: z.tuple([step, step]),
  up: z.number().min(0.5).max(1).optional(),
  profile: step.optional(),
  middle: step.optional(),
  converge: z.number().min(0).max(1).optional(),
  chest: z.number().min(-45).max(45).optional(),
  aim: direction.optional(),
  layers: z.array(z.string()).optional(),
});

const viewsSchema = z.partialRecord(z.enum(POSED_FACINGS), viewSchema.partial());

const cameraSchema = z
  .strictObject({
    sink: z.number().min(0).max(8),
    nudges: z.number().min(0).max(2),
    views: viewsSchema,
  })
  .partial();

/** `views` is the top-down camera, and the others say how they differ. */
export const cameraShape = {
  views: viewsSchema.default({}),
  cameras: z.strictObject({ side: cameraSchema, isometric: cameraSchema }).partial().default({}),
};

type CameraKeys = z.output<z.ZodObject<typeof cameraShape>>;
type ViewKeys = Partial<z.output<typeof viewSchema>>;

const USUAL_VIEW = { pitch: 0, up: 1, profile: 1, middle: 0, converge: 0, chest: 0, aim: [1, 1, 0] } as const;

/** The top-down camera, where the skeleton does not say. */
const USUAL_STEPS: Readonly<Record<PosedFacing, Pick<RigView, "yaw" | "right" | "forward">>> = {
  down: { yaw: 0, right: [-1, 0], forward: [0, 0.3] },
  down_side: { yaw: 45, right: [-0.8, 0.15], forward: [0.6, 0.25] },
  side: { yaw: 90, right: [0, 0.25], forward: [1, 0] },
  up_side: { yaw: 135, right: [0.8, 0.15], forward: [0.6, -0.25] },
  up: { yaw: 180, right: [1, 0], forward: [0, -0.3] },
};

/** In degrees. */
const CHEST_IN_PROFILE = 22;
const ISOMETRIC_PITCH = 30;
/** How far down the screen a step toward the viewer's side of the figure goes. In full, a far shoulder would shrug. */
const ISOMETRIC_SLOPE = 0.22;

const POINTING: Readonly<Record<CameraName, number>> = { "top-down": 0.25, side: 0.15, isometric: 0.05 };

/** What each camera makes of a top-down view, where the skeleton does not say. */
const DERIVED: Readonly<Record<CameraName, (view: RigView, facing: PosedFacing) => RigView>> = {
  "top-down": (view) => view,
  side: (view, facing) => ({
    ...view,
    pitch: 0,
    right: [view.right[0], 0],
    forward: [view.forward[0], 0],
    chest: facing === "side" ? CHEST_IN_PROFILE : 0,
  }),
  isometric: (view, facing) => ({
    ...view,
    pitch: ISOMETRIC_PITCH,
    right: [view.right[0], view.forward[0] === 0 ? view.right[1] : Math.max(view.right[1], ISOMETRIC_SLOPE)],
    forward: PLAIN_GROUND.isometric[facing],
  }),
};

export function readCameras(keys: CameraKeys, anatomy: Anatomy, names: NameChecker): Skeleton["cameras"] {
  const laid = (under: object, { right, layers, ...rest }: ViewKeys, path: KeyPath): RigView =>
    ({
      ...under,
      ...rest,
      ...(right !== undefined && { right: typeof right === "number" ? ([right, 0] as ScreenStep) : right }),
      ...(layers && { layers: readLayers(layers, [...path, "layers"], anatomy, names) }),
    }) as RigView;
  const usual = mapValues(USUAL_STEPS, (steps, facing) =>
    laid({ ...USUAL_VIEW, ...steps }, keys.views[facing as PosedFacing] ?? {}, ["views", facing]),
  );

  const cameraNamed = (name: CameraName): RigCamera => {
    const { views = {}, ...own } = (name !== TOP_DOWN.name && keys.cameras[name as "side"]) || {};
    const viewOf = (facing: PosedFacing): RigView =>
      laid(DERIVED[name](usual[facing], facing), views[facing] ?? {}, ["cameras", name, "views", facing]);
    return {
      name,
      tilt: TILTS[name],
      sink: 0,
      pointing: POINTING[name],
      nudges: name === "side" ? 0 : 1,
      ...own,
      views: Object.fromEntries(
        POSED_FACINGS.map((facing) => [facing, viewOf(facing)]),
      ) as RigCamera["views"],
    };
  };
  return Object.fromEntries(CAMERA_NAMES.map((name) => [name, cameraNamed(name)])) as Skeleton["cameras"];
}

function readLayers(
  layers: readonly string[],
  path: KeyPath,
  anatomy: Anatomy,
  names: NameChecker,
): string[] {
  const groups = groupNamesOf(anatomy);
  for (const name of layers) names.expect(path, "piece", name, withPairNames(groups));
  const listed = layers.flatMap((name) => sidesOf(name, groups));
  const missing = groups.filter((name) => !listed.includes(name));
  if (missing.length > 0) names.report(path, `\`layers\` should also list ${missing.join(", ")}`);
  return listed;
}
