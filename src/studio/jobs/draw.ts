export { frameStrip, removePainting, storePaintings } from "./draw-frames.ts";
export { headBoards, paintHeadGrids, removeHeadGrid } from "./draw-heads.ts";
