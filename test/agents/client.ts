import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { packagePath } from "../../src/hosts/node/package-root.ts";

export interface Reply {
  readonly isError: boolean;
  readonly text: string;
  readonly pictures: Buffer[];
}

export interface Connection {
  readonly client: Client;
  /** What the client could not take as protocol. */
  readonly faults: Error[];
  call(name: string, input: Record<string, unknown>): Promise<Reply>;
  /** As `call`, but a tool error fails the test. */
  use(name: string, input: Record<string, unknown>): Promise<Reply>;
}

/** Starts `spriteskin mcp FOLDER` from the sources, and connects the official client to it. */
export async function connect(folder: string): Promise<Connection> {
  const client = new Client({ name: "test", version: "0" });
  const faults: Error[] = [];
  client.onerror = (error) => faults.push(error);
  const args = ["--import", "tsx", packagePath("src", "apps", "cli", "bin.ts"), "mcp", folder];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: packagePath() }));

  const call: Connection["call"] = async (name, input) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return {
      isError,
      text: content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
      pictures: content.flatMap((block) =>
        block.type === "image" ? [Buffer.from(block.data, "base64")] : [],
      ),
    };
  };
  const use: Connection["use"] = async (name, input) => {
    const reply = await call(name, input);
    if (reply.isError) throw new Error(`${name}: ${reply.text}`);
    return reply;
  };
  return { client, faults, call, use };
}
