import type { DefineCommand } from "../command.ts";

export const define: DefineCommand = (command) => {
  command.description("write a starter project: spriteskin.toml, a palette and a recipe");
};
