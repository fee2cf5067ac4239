import type { Problem } from "../../base/problem.ts";
import { unknownName } from "../../base/suggest.ts";
import type { KeyPath, TomlDocument } from "../../base/toml.ts";
import type { BodyPlan } from "../../template/body-plan.ts";
import { type StampSets, stampNames } from "../stamps.ts";

/** Collects the names in a skeleton's file that refer to nothing. */
export class NameChecker {
  readonly problems: Problem[] = [];
  readonly parts: readonly string[];
  readonly stamps: StampSets;
  private readonly document: TomlDocument;

  constructor(document: TomlDocument, plan: BodyPlan, stamps: StampSets) {
    this.document = document;
    this.parts = plan.parts.map(({ name }) => name);
    this.stamps = stamps;
  }

  report(path: KeyPath, message: string): void {
    this.problems.push(this.document.problemAt(path, message));
  }

  /** Returns whether the name is known. */
  expect(path: KeyPath, kind: string, name: string, known: readonly string[]): boolean {
    if (!known.includes(name)) this.report(path, unknownName(kind, name, known));
    return known.includes(name);
  }

  /** What one side of a pair means by a name: that side's, if there is one. A fault is reported for the right side only. */
  find(path: KeyPath, kind: string, name: string, side: string, known: readonly string[]): string {
    if (known.includes(name + side)) return name + side;
    if (side !== "_l") this.expect(path, kind, name, known);
    return name;
  }

  part(path: KeyPath, name: string): void {
    this.expect(path, "part", name, this.parts);
  }

  stamp(filePath: KeyPath, file: string, path: KeyPath, name: string): void {
    if (this.expect(filePath, "stamp file", file, Object.keys(this.stamps)))
      this.expect(path, "stamp", name, stampNames(this.stamps, file));
  }
}
