import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import type * as z from "zod";
import { LIMITS } from "../../base/limits.ts";
import { InputError } from "../../base/problem.ts";
import { refuseNewer } from "../../base/version.ts";
import type { Host } from "../host/host.ts";

/** A kind of uncompressed zip, in which one JSON file says what the others are. */
export interface ZipFormat<List> {
  /** As in "this is step format 2". */
  readonly name: string;
  readonly listFile: string;
  readonly schema: z.ZodType<List>;
  /** What to do about a damaged one. */
  readonly remedy: string;
}

export function packZip<List extends object>(
  { listFile }: ZipFormat<List>,
  list: List,
  contents: Iterable<readonly [name: string, content: string | Uint8Array | undefined]>,
): Uint8Array {
  const files: Record<string, Uint8Array> = { [listFile]: strToU8(JSON.stringify({ version: 1, ...list })) };
  for (const [name, content] of contents)
    if (content !== undefined) files[name] = typeof content === "string" ? strToU8(content) : content;
  return zipSync(files, { level: 0 });
}

export function readZip<List>(
  host: Host,
  { name, listFile, schema, remedy }: ZipFormat<List>,
  file: string,
): { list: List; contents: Map<string, Uint8Array> } {
  const bytes = host.readBytes(file);
  let total = 0;
  try {
    const contents = unzipSync(bytes, {
      filter: ({ compression, size }) => {
        total += size;
        if (compression === 0 && total <= LIMITS.inflatedBytes) return true;
        throw new RangeError("not as it was written");
      },
    });
    const written = JSON.parse(strFromU8(contents[listFile]));
    refuseNewer(name, written.version, 1, { file });
    return { list: schema.parse(written), contents: new Map(Object.entries(contents)) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError({ file, message: `this file is damaged; ${remedy}` });
  }
}
