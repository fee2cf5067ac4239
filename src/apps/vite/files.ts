import { createHash } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname } from "node:path";

const FOLDER = "@spriteskin/";

/** The pictures and packs that the development server hands out. They are named by content, and never touch the disk. */
export class ServedFiles {
  /** By module and file name, so that each rebuild replaces what it made before. */
  private readonly files = new Map<string, { path: string; content: Uint8Array }>();

  /** Returns the file's path below the server's base. */
  add(module: string, name: string, content: Uint8Array): string {
    const path = FOLDER + createHash("sha256").update(content).digest("hex").slice(0, 16) + extname(name);
    this.files.set(`${module}\n${name}`, { path, content });
    return path;
  }

  readonly serve = (request: IncomingMessage, response: ServerResponse, next: () => void): void => {
    const [asked] = (request.url ?? "").split("?");
    const file = [...this.files.values()].find(({ path }) => asked.endsWith(`/${path}`));
    if (!file) {
      next();
      return;
    }
    response.setHeader("Content-Type", asked.endsWith(".png") ? "image/png" : "application/octet-stream");
    response.setHeader("Cache-Control", "max-age=31536000, immutable");
    response.end(file.content);
  };
}
