import type * as z from "zod";
import { mapValues } from "../../src/base/lists.ts";
import { crowdSchema } from "../../src/crowd/rules.ts";
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import { packagePath } from "../../src/hosts/node/package-root.ts";
import { layoutSchema } from "../../src/import/layout/layout-file.ts";
import { settingsSchema } from "../../src/mockup/settings.ts";
import { boneMapSchema } from "../../src/motion/actor/bone-map.ts";
import { bundledRig } from "../../src/project/loading/rig-templates.ts";
import { projectSchema } from "../../src/project/settings/schema.ts";
import { propSchema, manifestSchema as propsSchema, sheetSchema } from "../../src/props/manifest-schema.ts";
import { paletteSchema } from "../../src/props/palette.ts";
import { sceneSchema } from "../../src/props/scene-schema.ts";
import { paintingSchema } from "../../src/recipe/painting/read.ts";
import type { Rig, Skeleton } from "../../src/rig/model.ts";
import { buildSchema } from "../../src/rig/read/build.ts";
import { MannerReader, postureSchema, stanceSchema } from "../../src/rig/read/manners.ts";
import { poseFileSchema } from "../../src/rig/read/pose-file.ts";
import { LayerReader } from "../../src/rig/read/pose-keys.ts";
import { withoutSpine, withSpine } from "../../src/rig/read/skeleton.ts";
import { stampFileSchema } from "../../src/rig/read/stamps.ts";
import { RULE_SCHEMAS } from "../../src/skin/read.ts";
import { manifestSchema } from "../../src/template/manifest.ts";
import { itemJsonSchema, recipeJsonSchema, toJsonSchema } from "./json-schema.ts";
import type { JsonSchema } from "./keys.ts";

/** A JSON Schema for each kind of file that users write, by the name that starts its keys' paths. */
export function fileSchemas(): Record<string, JsonSchema> {
  const person = bundledRig(nodeHost, packagePath("assets", "rig"));
  const creature = withStandInNames(bundledRig(nodeHost, packagePath("assets", "creatures", "slime")));
  const { overlay } = new MannerReader(person.skeleton, person.stamps);
  const schemas: Record<string, z.ZodType> = {
    project: projectSchema,
    pose: poseSchemaOf(person),
    "creature-pose": poseSchemaOf(creature),
    stance: stanceSchema(overlay),
    posture: postureSchema(overlay),
    skeleton: withSpine,
    "creature-skeleton": withoutSpine,
    build: buildSchema(person.skeleton, person.stamps),
    stamps: stampFileSchema(person.skeleton.plan),
    crowd: crowdSchema,
    layout: layoutSchema,
    template: manifestSchema,
    props: propsSchema,
    "prop-sheet": sheetSchema,
    prop: propSchema,
    "prop-palette": paletteSchema,
    scene: sceneSchema,
    painting: paintingSchema,
    "bone-map": boneMapSchema,
    comparison: settingsSchema,
  };
  return {
    recipe: recipeJsonSchema(RULE_SCHEMAS),
    item: itemJsonSchema(RULE_SCHEMAS),
    ...mapValues(schemas, (schema, name) => toJsonSchema(schema.meta({ title: `spriteskin ${name}` }))),
  };
}

function poseSchemaOf({ skeleton, stamps }: Rig): z.ZodType {
  return poseFileSchema(skeleton, new LayerReader(skeleton, stamps, Object.keys(skeleton.shapes)));
}

/** A creature's joints and pieces are keys of its poses, so this one has a JOINT, a stamp PIECE and a TUBE. */
function withStandInNames(rig: Rig): Rig {
  const [joint] = rig.skeleton.joints;
  const [piece] = rig.skeleton.pieces;
  const skeleton: Skeleton = {
    ...rig.skeleton,
    joints: [{ ...joint, name: "JOINT" }],
    pieces: [
      { ...piece, name: "PIECE", group: "PIECE", stamps: Object.keys(rig.stamps)[0] },
      { ...piece, name: "TUBE", group: "PIECE", stamps: undefined },
    ],
    shapes: { SHAPE: rig.skeleton.rest },
  };
  return { ...rig, skeleton };
}
