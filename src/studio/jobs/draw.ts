export { frameStrip, removePainting, storePaintings, tryPainting } from "./draw-frames.ts";
export { headBoards, paintHeadGrids, removeHeadGrid } from "./draw-heads.ts";
