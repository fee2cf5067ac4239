import { concatenate, littleEndian } from "../base/bytes.ts";
import { InputError } from "../base/problem.ts";
import type { Zlib } from "../codecs/zlib.ts";
import { withEstimates } from "../import/estimate/template.ts";
import type { Template } from "../template/model.ts";
import { packTemplate, unpackTemplate } from "../template/pack.ts";
import { contentsToJson, jsonToContents, type PackContents } from "./pack-json.ts";

export interface PackFile extends PackContents {
  readonly templates: readonly Template[];
  /** For each variant, a packed template of that one animation. */
  readonly variantFrames: readonly Uint8Array[];
}

const SIGNATURE = "spriteskin pack\n";

/** Raise it whenever the shape of a read recipe, a rule's keys, a painting or a packed template changes. */
const VERSION = 4;
/** Version 3 has no faces, and version 2 no stances. Version 1's paintings also name no parts, so they stay where they are. */
const OLDEST_VERSION = 1;

const LENGTH_BYTES = 4;

/** The signature, a version byte, and one zlib stream of sections: the JSON, the templates and the variants. */
export function encodePack(
  { templates, variantFrames, ...contents }: PackFile,
  deflate: Zlib["deflate"],
): Uint8Array {
  const encoder = new TextEncoder();
  const sections = [
    encoder.encode(contentsToJson(contents)),
    ...templates.map((template) => packTemplate(template)),
    ...variantFrames,
  ];
  const body = concatenate(sections.flatMap((section) => [littleEndian(section.length), section]));
  return concatenate([encoder.encode(SIGNATURE), Uint8Array.of(VERSION), deflate(body)]);
}

/** @param file what errors call it. */
export async function decodePack(bytes: Uint8Array, file: string): Promise<PackFile> {
  const fault = (message: string): InputError => new InputError({ file, message });
  const decoder = new TextDecoder();
  if (decoder.decode(bytes.subarray(0, SIGNATURE.length)) !== SIGNATURE)
    throw fault("this is not a pack; check the address, or make one with `spriteskin pack`");
  const version = bytes[SIGNATURE.length];
  if (!(version >= OLDEST_VERSION && version <= VERSION))
    throw fault(
      `this pack is version ${version}, and the runtime reads up to version ${VERSION}; pack it again`,
    );

  const body = await inflate(bytes.slice(SIGNATURE.length + 1)).catch(() => {
    throw fault("this pack is damaged or cut short");
  });
  const [json, ...sections] = sectionsOf(body);
  const contents = jsonToContents(decoder.decode(json));
  const count = sections.length - (contents.variants?.length ?? 0);
  return {
    ...contents,
    templates: sections.slice(0, count).map((packed) => withEstimates(unpackTemplate(packed))),
    variantFrames: sections.slice(count),
  };
}

/** The platform's own inflater, so that a game ships none. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function sectionsOf(body: Uint8Array): Uint8Array[] {
  const view = new DataView(body.buffer, body.byteOffset);
  const sections: Uint8Array[] = [];
  for (let offset = 0; offset < body.length; ) {
    const start = offset + LENGTH_BYTES;
    offset = start + view.getUint32(offset, true);
    sections.push(body.subarray(start, offset));
  }
  return sections;
}
