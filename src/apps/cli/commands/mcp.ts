import { argument, text } from "../../../project/tasks/option.ts";
import { defineTask } from "../../../project/tasks/task.ts";

export const mcpCommand = defineTask({
  about: "serve the tools to an AI agent over the Model Context Protocol, on stdio",
  options: { folder: argument(text("folder", "the only folder that it may read and write"), ".") },
  examples: ["mcp art"],
  async run(_, { folder }) {
    // Loaded only now, so that listing the commands does not load the SDK.
    (await import("../../mcp/server.ts")).serveFolder(folder);
    return { json: {}, lines: [] };
  },
});
