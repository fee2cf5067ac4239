import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";

/** Gives the file at a path such as `props/atlas.png`, if there is one. The server itself never reads the disk. */
export type FindFile = (path: string) => Promise<Uint8Array | string | undefined>;

/** Answers a page's POST to a path such as `disk/write`. Only the server's own pages get this far. */
export type TakePost = (
  path: string,
  query: URLSearchParams,
  body: Uint8Array,
) => Uint8Array | string | undefined;

/** Where pages listen for server-sent events. */
export const EVENTS_PATH = "events";

const LOOPBACK = "127.0.0.1";
const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};
const FAILURE_STATUS: Record<string, number> = { EACCES: 403, ENOENT: 404, ESTALE: 409 };
const HEADERS = {
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  // PixiJS compiles its uniform setters with `Function`, and CodeMirror adds a style element.
  "content-security-policy":
    "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; frame-ancestors 'self'",
};

/** Serves files from memory to this machine alone, and pushes news to the pages that are open. */
export class LocalServer {
  private readonly server: Server;
  private readonly listeners = new Set<ServerResponse>();
  private latest = "";

  private readonly takePost?: TakePost;

  private constructor(findFile: FindFile, takePost?: TakePost) {
    this.takePost = takePost;
    this.server = createServer((request, response) => {
      this.answer(request, response, findFile).catch((error: NodeJS.ErrnoException) => {
        refuse(response, FAILURE_STATUS[error.code ?? ""] ?? 500, error.code ?? error.message);
      });
    });
  }

  /** Listens on the first of `ports` that is free. Port 0 is any free one. */
  static async start(
    findFile: FindFile,
    ports: readonly number[],
    takePost?: TakePost,
  ): Promise<LocalServer> {
    const local = new LocalServer(findFile, takePost);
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
    if (request.method === "POST" && this.takePost) return answerPost(request, response, this.takePost);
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

async function answerPost(
  request: IncomingMessage,
  response: ServerResponse,
  takePost: TakePost,
): Promise<void> {
  // Browsers send Origin with every POST, so a request without one is from no page of ours.
  if (request.headers.origin === undefined) return refuse(response, 403, "a POST needs an Origin");
  if (!(Number(request.headers["content-length"]) <= LIMITS.inflatedBytes))
    return refuse(response, 413, "a POST needs a Content-Length within the limit");
  const query = new URLSearchParams(request.url?.split("?")[1]);
  const content = takePost(pathOf(request) ?? "", query, await buffer(request));
  if (content === undefined) return refuse(response, 404, "there is no such request");
  response.writeHead(200, { ...HEADERS, "content-type": "application/octet-stream" });
  response.end(content);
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
