import { Accessor, GLB_BUFFER, type GLTF, MathUtils, PlatformIO } from "@gltf-transform/core";
import { InputError } from "../../base/problem.ts";
import { remembered } from "../../base/remembered.ts";
import { sum } from "../../base/statistics.ts";
import { MOTION_LIMITS } from "../limits.ts";
import { type Gltf, gltfSchema } from "./schema.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Gives a file that a glTF names, or throws. */
export type ReadBeside = (uri: string) => Uint8Array;

/** Hands the library one file, and fetches nothing that the file names. */
class OneFile extends PlatformIO {
  static readonly NAME = "file";
  private readonly bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    super();
    this.bytes = bytes;
  }

  protected readURI(uri: string, type: "view"): Promise<Bytes>;
  protected readURI(uri: string, type: "text"): Promise<string>;
  protected async readURI(uri: string): Promise<Uint8Array | string> {
    return uri === OneFile.NAME ? this.bytes : new Uint8Array();
  }

  protected resolve(): string {
    return "";
  }

  protected dirname(): string {
    return "";
  }
}

/** A .glb or .gltf file, checked. Only the numbers that are asked for are decoded. */
export class Container {
  readonly json: Gltf;
  private readonly file: string;
  private readonly io: OneFile;
  private readonly resources: Record<string, Uint8Array>;

  private constructor(file: string, io: OneFile, json: Gltf, resources: Record<string, Uint8Array>) {
    this.file = file;
    this.io = io;
    this.json = json;
    this.resources = resources;
  }

  static async open(file: string, bytes: Uint8Array): Promise<Container> {
    const io = new OneFile(bytes);
    const { json, resources } = await io.readAsJSON(OneFile.NAME).catch(() => {
      const message = "this is not a glTF 2 file, or it is cut short; export it again as .glb or .gltf";
      throw new InputError({ file, message });
    });
    const { data, error } = gltfSchema.safeParse(json);
    if (data) return new Container(file, io, data, resources);
    const [{ path, message }] = error.issues;
    throw new InputError({ file, message: `cannot be read as glTF, at \`${path.join(".")}\`: ${message}` });
  }

  damaged(what: string): InputError {
    return new InputError({ file: this.file, message: `the file is damaged: ${what}; export it again` });
  }

  /** An entry of one of the file's lists, which another entry has named. */
  entry<T>(list: readonly T[], index: number, kind: string): T {
    if (index >= list.length) throw this.damaged(`it names ${kind} ${index}, which it does not have`);
    return list[index];
  }

  /** By accessor. */
  async numbersOf(wanted: ReadonlySet<number>, readBeside: ReadBeside): Promise<Map<number, Float32Array>> {
    const accessors = [...wanted].map((index) => this.entry(this.json.accessors, index, "accessor"));
    const counts = accessors.map(({ count, sparse, type }) => (count + (sparse?.count ?? 0)) * sizeOf(type));
    if (sum(counts) > MOTION_LIMITS.numbers) {
      const message = `its clips hold more numbers than the limit of ${MOTION_LIMITS.numbers}; export fewer at a time`;
      throw new InputError({ file: this.file, message });
    }
    const views = new Map<number, number>();
    const renumbered = <T extends { bufferView?: number }>(stored: T): T => ({
      ...stored,
      bufferView:
        stored.bufferView === undefined ? undefined : remembered(views, stored.bufferView, () => views.size),
    });
    const kept = accessors.map(({ sparse, ...accessor }) => ({
      ...renumbered(accessor),
      sparse: sparse && { ...sparse, indices: renumbered(sparse.indices), values: renumbered(sparse.values) },
    }));
    const bufferViews = [...views.keys()].map((index) => this.filledView(index, readBeside));
    for (const accessor of accessors) this.checkFits(accessor);
    const json = { asset: { version: "2.0" }, buffers: this.json.buffers, bufferViews, accessors: kept };
    const document = await this.io
      .readJSON({ json: json as GLTF.IGLTF, resources: this.resources as Record<string, Bytes> })
      .catch(() => {
        throw this.damaged("its keys cannot be decoded");
      });
    const decoded = document.getRoot().listAccessors();
    return new Map([...wanted].map((index, at) => [index, this.floatsOf(decoded[at])]));
  }

  /** The library would read past the end of a buffer, and say nothing. */
  private filledView(index: number, readBeside: ReadBeside): Gltf["bufferViews"][number] {
    const view = this.entry(this.json.bufferViews, index, "buffer view");
    if (Object.keys(view.extensions).some((name) => name.endsWith("_meshopt_compression"))) {
      const message =
        "its clips are compressed with meshopt; export it without that, or unpack it with `npx @gltf-transform/cli copy IN.glb OUT.glb`";
      throw new InputError({ file: this.file, message });
    }
    const { uri } = this.entry(this.json.buffers, view.buffer, "buffer");
    if (uri && this.resources[uri].length === 0) this.resources[uri] = readBeside(uri);
    if (view.byteOffset + view.byteLength > (this.resources[uri || GLB_BUFFER]?.length ?? 0))
      throw this.damaged("its data is cut short");
    return view;
  }

  private checkFits({ bufferView, byteOffset, count, type, componentType }: Gltf["accessors"][number]): void {
    const width = BYTES_OF_COMPONENT[componentType];
    if (!width) throw this.damaged(`its keys are of an unknown type, ${componentType}`);
    if (bufferView === undefined) return;
    const size = sizeOf(type) * width;
    const { byteLength, byteStride = size } = this.json.bufferViews[bufferView];
    if (byteOffset + (count - 1) * byteStride + size > byteLength)
      throw this.damaged("its keys are cut short");
  }

  private floatsOf(accessor: Accessor): Float32Array {
    const floats = new Float32Array(accessor.getArray() ?? []);
    if (!floats.every(Number.isFinite)) throw this.damaged("some of its keys are not numbers");
    const type = accessor.getComponentType();
    return accessor.getNormalized()
      ? floats.map((value) => MathUtils.decodeNormalizedInt(value, type))
      : floats;
  }
}

const BYTES_OF_COMPONENT: Readonly<Record<number, number | undefined>> = {
  5120: 1,
  5121: 1,
  5122: 2,
  5123: 2,
  5125: 4,
  5126: 4,
};

const sizeOf = (type: GLTF.AccessorType): number => Accessor.getElementSize(type);
