export { frameStrip, removePainting, storePaintings, tryPainting } from "./draw-frames.ts";
export { headBoards, paintHeadGrid } from "./draw-heads.ts";
