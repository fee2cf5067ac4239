import { join } from "node:path";
import { type CallToolResult, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { ConfinedHost } from "../../hosts/node/confinement.ts";
import { nodeHost } from "../../hosts/node/node-host.ts";
import { packagePath } from "../../hosts/node/package-root.ts";
import { MANUAL_FOLDER, SKILL_FOLDER } from "../../hosts/node/skill.ts";
import { resultOf } from "./result.ts";
import type { Tool } from "./tool.ts";
import { inputSchemaOf } from "./tool.ts";
import { TOOLS } from "./tools.ts";

const INSTRUCTIONS = [
  "spriteskin turns a TOML recipe into every frame of a pixel character, in eight facings.",
  "The usual order is list, edit, check, render, review, export; from a picture, start with snap and fit.",
  `Before the first recipe or prop, \`read\` ${join(SKILL_FOLDER, "SKILL.md")}: it has the order of work and the pitfalls.`,
  `What it calls manual/ is ${MANUAL_FOLDER}.`,
  `The bundled items and characters, under ${packagePath("assets")}, can be read as examples.`,
  "Messages use the command line's words: --add-colors is the argument addColors, and `preview`, `build` and `labels` are the tools render, export and label.",
  "`force` replaces files that are edited or not spriteskin's, so ask their owner first.",
  "All other paths are relative to the served folder, and cannot leave it.",
].join("\n");

/** Serves the tools on stdio until the client closes it. The folder becomes the working folder. */
export function serveFolder(folder: string): void {
  process.chdir(folder);
  serveStdio(() => createServer(process.cwd()), {
    onerror: (error) => process.stderr.write(`spriteskin mcp: ${error.message}\n`),
  });
}

function createServer(folder: string): McpServer {
  const { name, version } = JSON.parse(nodeHost.readText(packagePath("package.json")).text);
  const server = new McpServer({ name, version }, { instructions: INSTRUCTIONS });

  // Calls take turns, since two of them may write and then show the same file.
  let last: Promise<unknown> = Promise.resolve();
  const call = ({ task }: Tool, input: Record<string, unknown>): Promise<CallToolResult> => {
    const result = last.then(() => resultOf(task, new ConfinedHost(folder), input));
    last = Promise.allSettled([result]);
    return result;
  };

  for (const [toolName, tool] of Object.entries(TOOLS)) {
    const annotations = { readOnlyHint: tool.isReadOnly ?? false, openWorldHint: false };
    const description = [tool.description, tool.task.notes ?? []].flat().join("\n");
    const config = { description, inputSchema: inputSchemaOf(tool.task), annotations };
    server.registerTool(toolName, config, (input) => call(tool, input));
  }
  return server;
}
