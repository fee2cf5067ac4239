import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { InputError } from "../input/problem.ts";

/** Gives the file at a path such as `props/atlas.png`, if there is one. The server itself never reads the disk. */
export type FindFile = (path: string) => Promise<Uint8Array | string | undefined>;

/** Where pages listen for server-sent events. */
export const EVENTS_PATH = "events";

const LOOPBACK = "127.0.0.1";
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
};
const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  // PixiJS compiles its uniform setters with `Function`.
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data:; frame-ancestors 'self'",
};

/** Serves files from memory to this machine alone, and pushes news to the pages that are open. */
export class LocalServer {
  private readonly server: Server;
  private readonly listeners = new Set<ServerResponse>();
  private latest = "";

  private constructor(findFile: FindFile) {
    this.server = createServer((request, response) => {
      this.answer(request, response, findFile).catch((error: Error) => refuse(response, 500, error.message));
    });
  }

  /** Listens on the first of `ports` that is free. Port 0 is any free one. */
  static async start(findFile: FindFile, ports: readonly number[]): Promise<LocalServer> {
    const local = new LocalServer(findFile);
    let reason = "";
    for (const port of ports) {
      const error = await listen(local.server, port);
      if (!error) return local;
      reason = error.code === "EADDRINUSE" ? "it is in use" : `it cannot be opened (${error.code})`;
    }
    throw new InputError({ file: `port ${ports.at(-1)}`, message: `${reason}; choose another with --port` });
  }

  get url(): string {
    return `http://${LOOPBACK}:${this.port}/`;
  }

  /** Sends news as JSON to every open page. A page that opens later gets the latest. */
  publish(news: object): void {
    this.latest = `data: ${JSON.stringify(news)}\n\n`;
    for (const listener of this.listeners) listener.write(this.latest);
  }

  close(): Promise<void> {
    return new Promise((resolve) => {
      this.server.close(() => resolve());
      this.server.closeAllConnections();
    });
  }

  private get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    findFile: FindFile,
  ): Promise<void> {
    if (!this.isFromOwnPage(request)) return refuse(response, 403, `open ${this.url} instead`);
    if (request.method !== "GET" && request.method !== "HEAD")
      return refuse(response, 405, "only GET is served");
    const path = pathOf(request);
    if (path === EVENTS_PATH) return this.addListener(response);
    const content = path === undefined ? undefined : await findFile(path);
    if (path === undefined || content === undefined) return refuse(response, 404, "there is no such file");
    response.writeHead(200, { ...HEADERS, "content-type": CONTENT_TYPES[extname(path)] ?? "text/plain" });
    response.end(content);
  }

  /** Host shuts out a web site whose name has been pointed at this machine, and Origin any other site's scripts. */
  private isFromOwnPage({ headers: { host, origin } }: IncomingMessage): boolean {
    const hosts = [LOOPBACK, "localhost"].map((name) => new URL(`http://${name}:${this.port}`).host);
    return hosts.includes(host?.toLowerCase() ?? "") && (origin === undefined || origin === `http://${host}`);
  }

  private addListener(response: ServerResponse): void {
    response.writeHead(200, { ...HEADERS, "content-type": "text/event-stream" });
    response.write(`retry: 1000\n\n${this.latest}`);
    this.listeners.add(response);
    response.on("close", () => this.listeners.delete(response));
  }
}

function listen(server: Server, port: number): Promise<NodeJS.ErrnoException | undefined> {
  return new Promise((resolve) => {
    server.once("error", resolve).listen(port, LOOPBACK, () => {
      server.off("error", resolve);
      resolve(undefined);
    });
  });
}

function pathOf({ url = "/" }: IncomingMessage): string | undefined {
  try {
    return decodeURIComponent(url.split("?")[0]).slice(1) || "index.html";
  } catch {
    return undefined;
  }
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { ...HEADERS, "content-type": "text/plain; charset=utf-8" });
  response.end(`${message}\n`);
}
