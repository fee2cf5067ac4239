import { all } from "./all.ts";
import { band } from "./band.ts";
import { bands } from "./bands.ts";
import { cloth } from "./cloth.ts";
import { decal } from "./decal.ts";
import { edge } from "./edge.ts";
import { feature } from "./feature.ts";
import { fold } from "./fold.ts";
import { grow } from "./grow.ts";
import { held } from "./held.ts";
import { patch } from "./patch.ts";
import { pattern } from "./pattern.ts";
import { puff } from "./puff.ts";
import { region } from "./region.ts";
import { rows } from "./rows.ts";
import { shift } from "./shift.ts";
import { shrink } from "./shrink.ts";
import { spots } from "./spots.ts";
import { stamp } from "./stamp.ts";
import { strand } from "./strand.ts";
import { stripe } from "./stripe.ts";
import { surface } from "./surface.ts";
import { thin } from "./thin.ts";
import { wrap } from "./wrap.ts";

/** Every rule type, under the name that `type` gives it. */
export const RULE_TYPES = {
  all,
  edge,
  rows,
  region,
  stripe,
  band,
  grow,
  shrink,
  thin,
  shift,
  surface,
  pattern,
  decal,
  wrap,
  fold,
  puff,
  patch,
  bands,
  spots,
  stamp,
  feature,
  strand,
  cloth,
  held,
};
