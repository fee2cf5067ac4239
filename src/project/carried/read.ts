import { collecting, InputError, type Place, type Problem, type Report } from "../../base/problem.ts";
import type { TextFile } from "../../base/text-file.ts";
import { type CarriedRecipe, readCarried } from "../../export/carried/carried-recipe.ts";
import type { Rgba } from "../../pixels/color.ts";
import type { Item } from "../../recipe/model.ts";
import type { Painting } from "../../recipe/painting/model.ts";
import { parsePaintingName } from "../../recipe/painting/name.ts";
import { readPainting } from "../../recipe/painting/read.ts";
import { readItem } from "../../skin/read.ts";
import { type Choice, chosenAnimations, describeChoice } from "../../template/choice.ts";
import type { Template } from "../../template/model.ts";
import type { Host } from "../host/host.ts";
import { bundledBuildNames } from "../loading/rigs.ts";
import { readSheetPalette } from "./palette.ts";

/** A `sheet.png` opened as a recipe. Nothing here reads a file by a name that the sheet gives. */
export class SheetRecipe {
  private readonly host: Host;
  readonly path: string;
  /** The palette that it was locked to. */
  readonly palette?: readonly Rgba[];
  readonly carried: CarriedRecipe;

  /** @param inside what it holds, if it is not a file but a part of another sheet. */
  constructor(host: Host, path: string, inside?: Pick<SheetRecipe, "carried" | "palette">) {
    this.host = host;
    this.path = path;
    const { carried, palette } = inside ?? contentsOf(host, path);
    this.carried = carried;
    this.palette = palette;
  }

  /** The recipe that it rides, as a sheet of its own. @throws InputError if that was not made on a bundled build. */
  mount(): SheetRecipe {
    const { mount: carried } = this.carried;
    if (carried?.template.isBundled && bundledBuildNames(this.host).includes(carried.template.name))
      return new SheetRecipe(this.host, `${this.path}/mount.png`, { carried, palette: this.palette });
    const message = `this sheet's mount was made on the template ${JSON.stringify(carried?.template.name)}, which it does not carry; write a recipe that \`extends\` the sheet and names the \`mount\``;
    throw new InputError({ file: this.path, message });
  }

  get file(): TextFile {
    return { path: this.path, text: this.carried.recipe };
  }

  get poses(): TextFile[] {
    return this.carried.poses.map(({ name, text }) => this.inner(`poses/${name}`, text));
  }

  /** @throws InputError if the sheet was not made on a build that is bundled here. */
  bundledTemplate(): { reference: string; place: Place } {
    const { name, isBundled } = this.carried.template;
    const place = { file: this.path };
    if (isBundled && bundledBuildNames(this.host).includes(name)) return { reference: name, place };
    const message = `this sheet was made on the template ${JSON.stringify(name)}, which it does not carry; give its folder with --template`;
    throw new InputError({ ...place, message });
  }

  item(name: string, report: Report): Item | undefined {
    const entry = this.carried.items.find((other) => other.name === name);
    return entry && readItem(this.inner(`items/${name}`, entry.text), name, report);
  }

  /** A warning, if some of the frames that are wanted are not among those that it was made with. */
  gapsIn(template: Template, wanted: Choice): Problem[] {
    const stripsIn = (choice: Choice): string[] =>
      (collecting([], () => chosenAnimations({ ...template, template }, choice)) ?? []).flatMap(
        ({ name, strips }) => strips.map(({ direction }) => `${name}/${direction}`),
      );
    const { anims, facings } = this.carried;
    if (!anims && !facings) return [];
    const carried = new Set(stripsIn({ anims, facings }));
    if (stripsIn(wanted).every((strip) => carried.has(strip))) return [];
    const message = `this sheet carries only what draws ${describeChoice(this.carried)}, so other frames may lack details, poses and paintings; for those, use the recipe that it was built from`;
    return [{ file: this.path, message }];
  }

  paintings(report: Report): Painting[] {
    return this.carried.paintings.flatMap(({ name, text }) => {
      const file = this.inner(`paintings/${name}`, text);
      const named = parsePaintingName(name);
      if (named?.direction) return collecting(report.errors, () => readPainting(file, named)) ?? [];
      report.errors.push({ file: file.path, message: "a painting is named like walk--side--2" });
      return [];
    });
  }

  /** The path is only for messages: nothing on disk can lie inside a picture. */
  private inner(name: string, text: string): TextFile {
    return { path: `${this.path}/${name.replace(/\.\.|\p{Control}/gu, "_")}.toml`, text };
  }
}

function contentsOf(host: Host, path: string): Pick<SheetRecipe, "carried" | "palette"> {
  const bytes = host.readBytes(path);
  return { carried: readCarried(path, bytes, host.zlib), palette: readSheetPalette(host, path, bytes) };
}
