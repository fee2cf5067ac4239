import { drawAnimalPictures } from "./pictures/animals.ts";
import { drawCast } from "./pictures/cast.ts";
import { drawCoats } from "./pictures/coats.ts";
import { drawComparing } from "./pictures/comparing.ts";
import { drawFitting } from "./pictures/fitting.ts";
import { drawLabellingPictures } from "./pictures/labelling.ts";
import { drawPalettes } from "./pictures/palettes.ts";
import { drawPlayground } from "./pictures/playground.ts";
import { drawProps } from "./pictures/props.ts";
import { drawRigPictures } from "./pictures/rig.ts";
import { drawRulePictures } from "./pictures/rules.ts";
import { drawSnapping } from "./pictures/snapping.ts";
import { drawStudio } from "./pictures/studio.ts";
import { drawCatalogue, drawCrowd } from "./pictures/wardrobe.ts";

/** Everything in docs/images. Name some of these on the command line to draw only those. */
const PICTURES: Record<string, () => Promise<void>> = {
  cast: drawCast,
  rig: drawRigPictures,
  animals: drawAnimalPictures,
  coats: drawCoats,
  palettes: drawPalettes,
  rules: drawRulePictures,
  catalogue: drawCatalogue,
  props: drawProps,
  playground: drawPlayground,
  studio: drawStudio,
  labelling: drawLabellingPictures,
  crowd: drawCrowd,
  fitting: drawFitting,
  comparing: drawComparing,
  snapping: drawSnapping,
};

const wanted = process.argv.slice(2);
for (const [name, draw] of Object.entries(PICTURES)) {
  if (wanted.length === 0 || wanted.includes(name)) await draw();
}
