import { dataViewOf, tagAt } from "../base/bytes.ts";
import { InputError, type Problem, throwIfAny } from "../base/problem.ts";
import { linesOf, type TextFile } from "../base/text-file.ts";
import { hexToRgba, type Rgba, rgba } from "../pixels/color.ts";

/** A line with something on it, trimmed. */
interface Line {
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

const GIMP_HEADER = /^GIMP Palette$/i;
const JASC_HEADER = /^JASC-PAL$/i;
const HEX_LINE = /^#?([0-9a-f]{6}(?:[0-9a-f]{2})?)$|^#([0-9a-f]{3})$/i;
const RIFF_HEADER_SIZE = 12;

/** The colours of a GIMP palette, a JASC palette or a list of hex colours, told apart by the first line. */
export function readPaletteText(file: TextFile): Rgba[] {
  const lines = linesOf(file)
    .map((text, index) => ({ file: file.path, line: index + 1, text: text.trim() }))
    .filter(({ text }) => text !== "");
  const first = lines[0]?.text ?? "";
  if (GIMP_HEADER.test(first)) return readGimp(lines.slice(1));
  if (JASC_HEADER.test(first)) return readJasc(lines);
  if (!/\.(?:gpl|pal)$/i.test(file.path)) return readHex(lines);
  const header = /\.gpl$/i.test(file.path) ? "GIMP Palette" : "JASC-PAL";
  throw new InputError({ file: file.path, line: 1, message: `the first line should be \`${header}\`` });
}

/** Microsoft's palette: a RIFF file whose `data` chunk has a version, a count, and four bytes a colour. */
export function readRiffPalette(file: string, bytes: Uint8Array): Rgba[] {
  const view = dataViewOf(bytes);
  const isPalette = tagAt(bytes, 8) === "PAL ";
  for (let chunk = RIFF_HEADER_SIZE; isPalette && chunk + 12 <= bytes.length; ) {
    const [count, start] = [view.getUint16(chunk + 10, true), chunk + 12];
    if (tagAt(bytes, chunk) === "data" && start + 4 * count <= bytes.length) {
      // The fourth byte holds flags, and is not alpha.
      const colorAt = (at: number): Rgba => rgba(bytes[at], bytes[at + 1], bytes[at + 2]);
      return Array.from({ length: count }, (_, index) => colorAt(start + 4 * index));
    }
    const size = view.getUint32(chunk + 4, true);
    chunk += 8 + size + (size % 2);
  }
  throw new InputError({ file, message: "this RIFF file holds no palette, or is cut short" });
}

function readGimp(lines: readonly Line[]): Rgba[] {
  // Aseprite's extension. Without it, a fourth number is the colour's name.
  const hasAlpha = lines.some(({ text }) => /^Channels:\s*RGBA$/i.test(text));
  const entries = lines.filter(({ text }) => !/^(?:#|(?:Name|Columns|Channels):)/i.test(text));
  return readEach(entries, hasAlpha ? '"255 128 0 255"' : '"255 128 0"', (text) =>
    fromChannels(text.split(/\s+/), hasAlpha ? 4 : 3),
  );
}

function readJasc([header, version, count, ...entries]: readonly Line[]): Rgba[] {
  if (version?.text !== "0100")
    throw new InputError(problemAt(version ?? header, "the line after `JASC-PAL` should be `0100`"));
  const colors = readEach(entries, '"255 128 0"', (text) => {
    const words = text.split(/\s+/);
    return fromChannels(words, Math.max(3, words.length));
  });
  if (Number(count?.text) === colors.length) return colors;
  const message = `the third line should be the number of colours, and ${colors.length} follow it`;
  throw new InputError(problemAt(count ?? version, message));
}

function readHex(lines: readonly Line[]): Rgba[] {
  const entries = lines.filter(({ text }) => !/^(?:;|\/\/|#\s|#$)/.test(text));
  // Paint.NET writes the alpha first. Without its comment, that shows in colours that are all opaque only if read so.
  const allAre = (pattern: RegExp): boolean => entries.every(({ text }) => pattern.test(text));
  const isAlphaFirst =
    lines.some(({ text }) => /^;.*paint\.net/i.test(text)) || (allAre(/^ff\w{6}$/i) && !allAre(/ff$/i));
  return readEach(entries, '"ff8000", one a line', (text) => {
    const match = HEX_LINE.exec(isAlphaFirst ? text.replace(/^(\w{2})(\w{6})$/, "$2$1") : text);
    return match ? hexToRgba(`#${match[1] ?? match[2]}`) : undefined;
  });
}

function fromChannels(words: readonly string[], count: number): Rgba | undefined {
  const channels = words.slice(0, count).filter((word) => /^\d+$/.test(word) && Number(word) <= 255);
  const [red, green, blue, alpha] = channels.map(Number);
  return channels.length === count && count <= 4 ? rgba(red, green, blue, alpha) : undefined;
}

function readEach(lines: readonly Line[], example: string, read: (text: string) => Rgba | undefined): Rgba[] {
  const colors = lines.map(({ text }) => read(text));
  throwIfAny(
    lines
      .filter((_, index) => colors[index] === undefined)
      .map((line) =>
        problemAt(
          line,
          `${JSON.stringify(line.text.slice(0, 40))} is not a colour; write one like ${example}`,
        ),
      ),
  );
  return colors.filter((color) => color !== undefined);
}

function problemAt({ file, line }: Line, message: string): Problem {
  return { file, line, message };
}
