import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command) => {
  command
    .description("serve the tools to an AI agent over the Model Context Protocol, on stdio")
    .argument("[folder]", "the only folder that it may read and write", ".")
    .addHelpText("after", examples("mcp art"))
    .action(async (folder: string) => {
      // Loaded only now, so that listing the commands does not load the SDK.
      const { serveFolder } = await import("../../mcp/server.ts");
      serveFolder(folder);
    });
};
