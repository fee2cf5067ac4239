import { InputError } from "../../../base/problem.ts";
import { argument, flag, text } from "../../../project/tasks/option.ts";
import { defineTask } from "../../../project/tasks/task.ts";

export const mcpCommand = defineTask({
  about: "serve the tools to an AI agent over the Model Context Protocol, on stdio",
  options: {
    folder: argument(text("folder", "the only folder that it may read and write"), "."),
    config: flag("print the entry for a client's configuration, and serve nothing"),
  },
  examples: ["mcp art --config", "mcp art"],
  async run(host, { folder, config }) {
    if (!host.isFolder(folder)) throw new InputError({ file: folder, message: "there is no such folder" });
    if (config) {
      // Whole paths, since a client promises neither a working folder nor a PATH, and on Windows cannot start `npx`.
      const args = [host.packagePath("dist", "cli", "bin.js"), "mcp", host.resolve(folder)];
      const json = { mcpServers: { spriteskin: { command: process.execPath, args } } };
      return { json, lines: [JSON.stringify(json, null, 2)] };
    }
    // Loaded only now, so that listing the commands does not load the SDK.
    (await import("../../mcp/server.ts")).serveFolder(folder);
    return { json: {}, lines: [] };
  },
});
