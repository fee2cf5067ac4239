import { withoutConventions } from "../../base/text-file.ts";
import type { Host } from "../host/host.ts";

export type Content = string | Uint8Array;

/** Tells one content from another. Text counts without its byte-order mark and line endings, which git changes. */
export function digestOf(host: Host, content: Content): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  const plain = bytes.includes(0) ? bytes : asPlainText(bytes);
  return `${plain.length}-${host.zlib.crc32(plain).toString(16)}`;
}

/** Undefined if there is no such file. */
export function digestAt(host: Host, path: string): string | undefined {
  return host.isFile(path) ? digestOf(host, host.readBytes(path)) : undefined;
}

function asPlainText(bytes: Uint8Array): Uint8Array {
  return new TextEncoder().encode(withoutConventions(new TextDecoder().decode(bytes)));
}
