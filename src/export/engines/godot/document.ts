import { definedEntries } from "../../../base/lists.ts";
import type { Point } from "../../../pixels/geometry.ts";

export type GodotVersion = 3 | 4;

/** Values as Godot writes them, in the order that they are set. An undefined one is left out. */
export type Properties = Readonly<Record<string, string | number | boolean | undefined>>;

/** The value of `texture_filter` that keeps pixels square. */
export const NEAREST_FILTER = 1;

export function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&")}"`;
}

export function vector({ x, y }: Point): string {
  return `Vector2(${rounded(x)}, ${rounded(y)})`;
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `Rect2(${x}, ${y}, ${width}, ${height})`;
}

export function list(values: readonly (string | number | boolean)[]): string {
  return `[${values.join(", ")}]`;
}

export function dictionary(entries: Properties): string {
  return `{${definedEntries(entries)
    .map(([key, value]) => `${quoted(key)}: ${value}`)
    .join(", ")}}`;
}

/** A `.tres` or `.tscn` file being written. Ids come from names or from order, so they are the same in every build. */
export class GodotDocument {
  readonly version: GodotVersion;
  private readonly external: string[] = [];
  private readonly internal: string[] = [];
  private readonly nodes: string[] = [];

  constructor(version: GodotVersion) {
    this.version = version;
  }

  /** A `StringName` in Godot 4, and a plain string before it. */
  name(text: string): string {
    return this.version === 4 ? `&${quoted(text)}` : quoted(text);
  }

  /** Refers to a file beside this one, and returns the value that stands for it. */
  addFile(type: string, path: string, key: string): string {
    const id = this.idOf(key, this.external);
    this.external.push(`[ext_resource type="${type}" path=${quoted(path)} id=${id}]`);
    return `ExtResource(${id})`;
  }

  addTexture(path: string, key: string): string {
    return this.addFile(this.version === 4 ? "Texture2D" : "Texture", path, key);
  }

  /** Godot 4's pairing of a picture with its normal map. */
  addLitTexture(key: string, color: string, normal: string | undefined): string {
    return this.addResource("CanvasTexture", key, {
      diffuse_texture: color,
      normal_texture: normal,
      texture_filter: NEAREST_FILTER,
    });
  }

  /** For what glows, which no light may darken. */
  addUnshadedMaterial(): string {
    return this.addResource("CanvasItemMaterial", "unshaded", { light_mode: 1 });
  }

  addResource(type: string, key: string, properties: Properties): string {
    const id = this.idOf(key, this.internal);
    this.internal.push(section(`sub_resource type="${type}" id=${id}`, properties));
    return `SubResource(${id})`;
  }

  /** @param path from the root, which is the first node added. */
  addNode(type: string, path: string, properties: Properties = {}): void {
    const names = path.split("/");
    const parent = this.nodes.length === 0 ? "" : ` parent=${quoted(names.slice(0, -1).join("/") || ".")}`;
    this.nodes.push(
      section(`node name=${quoted(names[names.length - 1])} type="${type}"${parent}`, properties),
    );
  }

  asScene(): string {
    return this.text("gd_scene", this.nodes);
  }

  asResource(type: string, properties: Properties): string {
    return this.text(`gd_resource type="${type}"`, [section("resource", properties)]);
  }

  /** Godot 4 takes only ASCII letters, digits and `_` in an id, so any other character is spelt as its number. */
  private idOf(key: string, earlier: readonly string[]): string {
    if (this.version === 3) return String(earlier.length + 1);
    return quoted(key.replace(/\W/g, (character) => `_x${character.charCodeAt(0).toString(16)}`));
  }

  private text(kind: string, ending: readonly string[]): string {
    const steps = this.external.length + this.internal.length + 1;
    const heading = `[${kind} load_steps=${steps} format=${this.version - 1}]`;
    return `${[heading, this.external.join("\n"), ...this.internal, ...ending].join("\n\n")}\n`;
  }
}

function section(heading: string, properties: Properties): string {
  return [`[${heading}]`, ...definedEntries(properties).map(([key, value]) => `${key} = ${value}`)].join(
    "\n",
  );
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
