import { definedEntries } from "../../../base/lists.ts";

export type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const ESCAPES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\n": "&#10;",
  "\t": "&#9;",
};
const PROPERTY_TYPES: Readonly<Record<string, string>> = { boolean: "bool", number: "float" };

/** An element whose children are elements already. An undefined attribute is left out. */
export function element(name: string, attributes: Attributes, children: readonly string[] = []): string {
  const pairs = definedEntries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  const opening = `<${name}${pairs.join("")}`;
  if (children.length === 0) return `${opening}/>`;
  return `${opening}>\n${children.join("\n").replace(/^/gm, " ")}\n</${name}>`;
}

/** A `.tsx` or `.tmx` file. */
export function tiledDocument(
  root: "tileset" | "map",
  attributes: Attributes,
  children: readonly string[],
): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element(root, { version: "1.8", ...attributes }, children)}\n`;
}

/** Tiled's custom properties, as a list of one element or of none. */
export function properties(values: Attributes): string[] {
  const children = definedEntries(values).map(([name, value]) =>
    element("property", { name, type: PROPERTY_TYPES[typeof value], value }),
  );
  return children.length > 0 ? [element("properties", {}, children)] : [];
}

export function animation(frames: readonly { tileid: number; duration: number }[]): string {
  const children = frames.map((frame) => element("frame", frame));
  return element("animation", {}, children);
}

/** XML has no way at all to write most control characters, so they become U+FFFD. */
function escaped(text: string): string {
  const unsafe = /[&<>"\p{Control}\p{Noncharacter_Code_Point}\u2028\u2029]/gu;
  return text.toWellFormed().replace(unsafe, (character) => ESCAPES[character] ?? "\ufffd");
}
