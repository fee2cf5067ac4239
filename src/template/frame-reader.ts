import { areEqual } from "../base/bytes.ts";
import { InputError, type Problem } from "../base/problem.ts";
import { remembered } from "../base/remembered.ts";
import type { TextFile } from "../base/text-file.ts";
import type { KeyPath, TomlDocument } from "../base/toml.ts";
import { hexToRgba, type Rgba, rgbaToHex } from "../pixels/color.ts";
import { type Box, boundsOf, boxOf, type Point, type Size } from "../pixels/geometry.ts";
import { cropImage, type Image } from "../pixels/image.ts";
import { type BodyPlan, KEPT_LABEL, labelOf } from "./body-plan.ts";
import { type Direction, type Facing, facingAtYaw, twinOf } from "./facing.ts";
import { checkCoverage, type LabelFile, labelFileName, parseLabelFile } from "./label-file.ts";
import type { Manifest } from "./manifest.ts";
import type { DrawnFrame, Head } from "./model.ts";
import { parsePlanesFile } from "./planes-file.ts";
import { cellBox, shadePixels } from "./source-sheet.ts";
import type { ColorRole } from "./tone.ts";

/** The files of `labels/` and `planes/`, each named for its frame's number. */
export interface FrameFiles {
  readonly labels: readonly TextFile[];
  readonly planes?: readonly TextFile[];
}

interface Sources extends FrameFiles {
  readonly manifest: Manifest;
  readonly document: TomlDocument;
  readonly picture?: Image;
  readonly plan: BodyPlan;
}

/** Puts frames together from a folder's files. Steps with the same file, pixels and facing get the same frame. */
export class FrameReader {
  private readonly sources: Sources;
  private readonly cell: Size;
  private readonly labelFiles: Map<number, TextFile>;
  private readonly planeFiles: Map<number, TextFile>;
  private readonly roles: Map<Rgba, ColorRole>;
  private readonly framesByFile = new Map<TextFile, DrawnFrame[]>();
  private readonly parsed = new Map<TextFile, LabelFile>();

  constructor(sources: Sources) {
    this.sources = sources;
    this.cell = { width: sources.manifest.cell[0], height: sources.manifest.cell[1] };
    this.labelFiles = byNumber(sources.labels);
    this.planeFiles = byNumber(sources.planes ?? []);
    this.roles = new Map(Object.entries(sources.manifest.tones).map(([hex, role]) => [hexToRgba(hex), role]));
  }

  /**
   * @param turn how far through its strip the step is, 0–1, which gives a turn-around's facing by default.
   * @param path where the manifest names the frame.
   */
  read(
    number: number,
    direction: Direction,
    turn: number,
    path: KeyPath,
  ): { frame: DrawnFrame; source?: Point } {
    const { manifest, picture, plan } = this.sources;
    const fileNumber = this.labelFiles.has(number) ? number : manifest.shared[number];
    const file = this.labelFiles.get(fileNumber);
    if (!file)
      throw this.fault(path, `frame ${number} has no file labels/${labelFileName(fileNumber ?? number)}`);

    const labels = remembered(this.parsed, file, () => parseLabelFile(file, this.cell, plan));
    const facing = direction === "all" ? (labels.head?.facing ?? facingAtYaw(turn * 360)) : direction;
    const cell = picture && this.cellOf(picture, number, path);
    const drawn = cell && cropImage(picture, cell).pixels;

    const earlier = this.framesByFile.get(file) ?? [];
    let frame = earlier.find(
      (other) => other.facing === facing && (!drawn || areEqual(other.drawn ?? drawn, drawn)),
    );
    if (!frame) {
      frame = this.assemble(labels, facing, drawn, this.planeFiles.get(fileNumber));
      this.framesByFile.set(file, [...earlier, frame]);
    }
    return { frame, source: cell && { x: cell.x, y: cell.y } };
  }

  unusedFiles(): Problem[] {
    const unused = this.sources.labels.filter((file) => !this.parsed.has(file));
    const message = "no frame uses this file; a label file is named for its frame's number, as in 012.txt";
    return unused.map(({ path }) => ({ file: path, line: 1, message }));
  }

  private assemble(
    labels: LabelFile,
    facing: Facing,
    drawn: Uint32Array | undefined,
    planes?: TextFile,
  ): DrawnFrame {
    const shaded = drawn && shadePixels(drawn, (color) => this.roleOf(color));
    const tone = shaded?.tone ?? labels.tone;
    checkCoverage(labels, tone);

    const place = { file: labels.path, line: labels.rows[0].line };
    if (!drawn && labels.label.includes(KEPT_LABEL)) {
      throw new InputError({
        ...place,
        message: "`K` keeps a pixel as drawn, but the template has no source.png",
      });
    }
    const exact = planes && parsePlanesFile(planes, tone);
    const feature = shaded?.feature ?? exact?.feature;
    return {
      width: this.cell.width,
      height: this.cell.height,
      facing,
      tone,
      label: labels.label,
      drawn,
      head: this.headOf(labels, facing),
      ...exact,
      feature,
    };
  }

  /** The header's head at the manifest's size. Where either is silent, the head's own pixels say. */
  private headOf({ head, label }: LabelFile, bodyFacing: Facing): Head {
    const { manifest, plan } = this.sources;
    const headLabel = labelOf(plan, plan.headParts[0]);
    const bounds = boundsOf(this.cell, (index) => label[index] === headLabel) ?? boxOf(this.cell);
    const facing = head?.facing ?? bodyFacing;
    const size = manifest.head[facing] ?? manifest.head[twinOf(facing)];
    if (!size) return { ...bounds, facing, ...head };
    const [across, down] = (head?.turns ?? 0) % 2 === 1 ? size.toReversed() : size;
    return { ...bounds, facing, ...head, width: across, height: down };
  }

  private cellOf(picture: Image, number: number, path: KeyPath): Box {
    const { cell, source } = this.sources.manifest;
    const box = cellBox(picture, { cell, offset: [0, 0], spacing: [0, 0], ...source }, number);
    if (!box)
      throw this.fault(
        path,
        `frame ${number} is past the end of source.png (${picture.width}×${picture.height})`,
      );
    return box;
  }

  private roleOf(color: Rgba): ColorRole {
    const role = this.roles.get(color);
    if (role) return role;
    const hex = rgbaToHex(color);
    throw this.fault(
      ["tones"],
      `source.png has the colour ${hex}, which has no tone; add "${hex}" = "base" to [tones]`,
    );
  }

  private fault(path: KeyPath, message: string): InputError {
    return new InputError(this.sources.document.problemAt(path, message));
  }
}

function byNumber(files: readonly TextFile[]): Map<number, TextFile> {
  const numbered = files.flatMap((file): [number, TextFile][] => {
    const digits = /(?:^|[\\/])(\d+)\.\w+$/.exec(file.path)?.[1];
    return digits === undefined ? [] : [[Number(digits), file]];
  });
  return new Map(numbered);
}
