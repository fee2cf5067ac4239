import { unzipSync } from "fflate";
import { areEqual, dataViewOf, tagAt } from "../base/bytes.ts";
import { LIMITS } from "../base/limits.ts";
import { withoutConventions } from "../base/text-file.ts";
import { CEL_TYPE } from "./aseprite/chunks.ts";
import { CHUNK, HEADER_SIZE, isAseprite } from "./aseprite/parse.ts";
import { isPng, SIGNATURE } from "./png.ts";
import type { Zlib } from "./zlib.ts";

/** A run of a file's bytes, which may be a zlib stream. */
interface Piece {
  readonly bytes: Uint8Array;
  readonly isDeflated?: boolean;
}

const ASEPRITE = { frameHeader: 16, chunkHeader: 6, celType: 13, celHeader: 26 };

/**
 * Whether a file on disk holds what would be written, though its bytes may differ: git may have changed a text's
 * line endings, and two builds of zlib deflate the same pixels differently.
 */
export function hasSameContent(found: Uint8Array, wanted: Uint8Array | string, zlib: Zlib): boolean {
  if (typeof wanted === "string")
    return withoutConventions(new TextDecoder().decode(found)) === withoutConventions(wanted);
  if (areEqual(found, wanted)) return true;
  try {
    if (tagAt(wanted, 0) === "PK\x03\x04") return areSameArchive(found, wanted, zlib);
    const piecesOf = isPng(wanted) ? pngPieces : isAseprite(wanted) ? asepritePieces : undefined;
    return piecesOf !== undefined && areSamePieces(piecesOf(found), piecesOf(wanted), zlib);
  } catch {
    // A file that cannot be taken apart is not the one wanted.
    return false;
  }
}

function areSameArchive(found: Uint8Array, wanted: Uint8Array, zlib: Zlib): boolean {
  const [own, other] = [found, wanted].map((bytes) => Object.entries(unzipSync(bytes)));
  return (
    own.length === other.length &&
    own.every(([name, bytes], at) => name === other[at][0] && hasSameContent(bytes, other[at][1], zlib))
  );
}

function areSamePieces(found: readonly Piece[], wanted: readonly Piece[], zlib: Zlib): boolean {
  const inflated = ({ bytes }: Piece): Uint8Array => zlib.inflate(bytes, LIMITS.inflatedBytes);
  const isSame = (piece: Piece, at: number): boolean =>
    areEqual(piece.bytes, found[at].bytes) ||
    (piece.isDeflated === true && areEqual(inflated(piece), inflated(found[at])));
  return found.length === wanted.length && wanted.every(isSame);
}

/** All but the lengths and checksums, which follow from the rest. */
function pngPieces(bytes: Uint8Array): Piece[] {
  const view = dataViewOf(bytes);
  const pieces: Piece[] = [{ bytes: bytes.subarray(0, SIGNATURE.length) }];
  for (let offset = SIGNATURE.length; offset < bytes.length; ) {
    const end = offset + 8 + view.getUint32(offset);
    const chunk = bytes.subarray(offset + 4, end);
    pieces.push(...split(chunk, streamStart(chunk)));
    offset = end + 4;
  }
  return pieces;
}

/** Where the zlib stream starts in a PNG chunk, counted from its type. */
function streamStart(chunk: Uint8Array): number | undefined {
  const type = tagAt(chunk, 0);
  if (type === "IDAT") return 4;
  if (type === "fdAT") return 8;
  const afterKeyword = chunk.indexOf(0) + 1;
  return type === "iTXt" && chunk[afterKeyword] === 1 ? afterKeyword + 4 : undefined;
}

/** All but the sizes of the file, its frames and its chunks. */
function asepritePieces(bytes: Uint8Array): Piece[] {
  const view = dataViewOf(bytes);
  const pieces: Piece[] = [{ bytes: bytes.subarray(4, HEADER_SIZE) }];
  for (let offset = HEADER_SIZE; offset < bytes.length; ) {
    const frameEnd = offset + view.getUint32(offset, true);
    pieces.push({ bytes: bytes.subarray(offset + 4, offset + ASEPRITE.frameHeader) });
    offset += ASEPRITE.frameHeader;
    while (offset < frameEnd) {
      const end = offset + Math.max(ASEPRITE.chunkHeader, view.getUint32(offset, true));
      const isDeflated =
        view.getUint16(offset + 4, true) === CHUNK.cel &&
        view.getUint16(offset + ASEPRITE.celType, true) === CEL_TYPE.compressed;
      pieces.push(...split(bytes.subarray(offset + 4, end), isDeflated ? ASEPRITE.celHeader - 4 : undefined));
      offset = end;
    }
  }
  return pieces;
}

function split(bytes: Uint8Array, streamAt: number | undefined): Piece[] {
  if (streamAt === undefined) return [{ bytes }];
  return [{ bytes: bytes.subarray(0, streamAt) }, { bytes: bytes.subarray(streamAt), isDeflated: true }];
}
