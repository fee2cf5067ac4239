// The studio's flows run as one file, so that they share one Chromium, and side by side, the longest first.
import { nodeHost } from "../../src/hosts/node/node-host.ts";
import "./studio-import.ts";
import "./studio-fit.ts";
import "./studio-export.ts";
import "./studio-build.ts";
import "./studio-dress.ts";
import "./studio-draw.ts";
import "./studio-animate.ts";
import "./studio-follow.ts";
import "./studio-undo.ts";
import "./studio-saving.ts";
import "./studio-site.ts";
import "./studio-shipping.ts";
import "./studio-folder.ts";
import "./studio-project.ts";
import "./studio-strokes.ts";
import "./studio-hair.ts";
import "./studio-face.ts";
import "./studio-controls.ts";
import "./studio-camera.ts";
import "./studio-riding.ts";
import "./studio-motion.ts";

// What the studio is checked against takes the compiled rigs too. From the sources, each command composes its own.
Object.assign(nodeHost, { compiledRigs: `${process.env.SPRITESKIN_PAGES ?? "dist"}/rigs` });
