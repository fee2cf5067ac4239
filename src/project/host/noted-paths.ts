import type { Host } from "./host.ts";

/** Paths that are noted as they are added, so that work which is skipped can still say what it consulted. */
export class NotedPaths extends Set<string> {
  private readonly host: Host;
  private readonly kind: string;

  constructor(host: Host, kind: "source" | "sought") {
    super();
    this.host = host;
    this.kind = kind;
  }

  override add(path: string): this {
    this.host.note(this.kind, path);
    return super.add(path);
  }
}
