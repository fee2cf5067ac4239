import { diskError } from "../../project/host/disk.ts";

type Query = Record<string, string>;

export function askJson<T>(request: string, query: Query, body?: Blob): T {
  return JSON.parse(new TextDecoder().decode(askServer(request, query, body)));
}

/** Blocks, as the library's file functions do. Only a worker may. */
export function askServer(request: string, query: Query, body?: Blob | Uint8Array): Uint8Array {
  const exchange = new XMLHttpRequest();
  exchange.open("POST", `${request}?${new URLSearchParams(query)}`, false);
  exchange.responseType = "arraybuffer";
  try {
    exchange.send(body as XMLHttpRequestBodyInit | undefined);
  } catch {
    throw diskError("the studio's server has stopped; run `spriteskin studio` again");
  }
  const answer = new Uint8Array(exchange.response);
  if (exchange.status !== 200) throw diskError(new TextDecoder().decode(answer).trim());
  return answer;
}
