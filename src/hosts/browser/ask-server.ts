import { diskError } from "../../project/host/disk.ts";

type Query = Record<string, string>;

export function askJson<T>(request: string, query: Query, body?: Blob): T {
  return JSON.parse(new TextDecoder().decode(askServer(request, query, body)));
}

export function askServer(request: string, query: Query, body?: Blob | Uint8Array): Uint8Array {
  const answer = fetchNow("POST", `${request}?${new URLSearchParams(query)}`, body);
  if (!answer) throw diskError("the studio's server has stopped; run `spriteskin studio` again");
  if (!answer.isOk) throw diskError(new TextDecoder().decode(answer.bytes).trim());
  return answer.bytes;
}

/** Blocks, as the library's file functions do, which only a worker may. Undefined if nothing answers. */
export function fetchNow(
  method: "GET" | "POST",
  address: string,
  body?: Blob | Uint8Array,
): { isOk: boolean; bytes: Uint8Array } | undefined {
  const exchange = new XMLHttpRequest();
  exchange.open(method, address, false);
  exchange.responseType = "arraybuffer";
  try {
    exchange.send(body as XMLHttpRequestBodyInit | undefined);
  } catch {
    return undefined;
  }
  return { isOk: exchange.status === 200, bytes: new Uint8Array(exchange.response) };
}
