import * as draw from "./draw.ts";
import * as exporting from "./export.ts";
import * as files from "./files.ts";
import * as fit from "./fit.ts";
import * as importing from "./import.ts";
import { changeLook } from "./look.ts";
import * as preview from "./preview.ts";
import * as wardrobe from "./wardrobe.ts";

/** All that the page can ask of a worker. A job takes one request, and then a function to report progress to. */
export const JOBS = {
  ...files,
  ...preview,
  changeLook,
  ...wardrobe,
  ...draw,
  ...importing,
  ...fit,
  ...exporting,
};
