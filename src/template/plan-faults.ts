import { unknownName } from "../base/suggest.ts";
import type { KeyPath } from "../base/toml.ts";
import { hexToRgba, type Rgba } from "../pixels/color.ts";
import { EFFECT_PART, twinName } from "./body-plan.ts";
import type { PlanDeclaration } from "./plan-schema.ts";
import { BUILT_IN_PLANS, UNDECIDED_COLOR } from "./plans.ts";

/** Something wrong with a declared plan, and the path of the value at fault. */
export interface PlanFault {
  readonly path: KeyPath;
  readonly message: string;
}

/** What a declaration's shape cannot say: that its names lead somewhere, and that nothing is used twice. */
export function faultsOfDeclaration(declaration: PlanDeclaration): PlanFault[] {
  const isTaken = BUILT_IN_PLANS.some(({ name }) => name === declaration.name);
  const message = `\`${declaration.name}\` is a built-in body plan; give this one another name`;
  return [
    ...(isTaken ? [{ path: ["name"], message }] : []),
    ...unknownParts(declaration),
    ...faultsOfTree(declaration),
    ...faultsOfPairs(declaration),
    ...repeatedLetters(declaration),
    ...repeatedColors(declaration),
  ];
}

function unknownParts({ parts, groups = {}, head, feet, strikers }: PlanDeclaration): PlanFault[] {
  const known = Object.keys(parts);
  const check = (name: string | undefined, path: KeyPath): PlanFault[] =>
    name === undefined || known.includes(name) ? [] : [{ path, message: unknownName("part", name, known) }];
  const checkList = (names: readonly string[] | undefined, ...path: KeyPath): PlanFault[] =>
    (names ?? []).flatMap((name, index) => check(name, [...path, index]));
  return [
    ...known.flatMap((name) => check(parts[name].parent, ["parts", name, "parent"])),
    ...Object.entries({ head, feet, strikers }).flatMap(([key, names]) => checkList(names, key)),
    ...Object.entries(groups).flatMap(([name, members]) =>
      known.includes(name)
        ? { path: ["groups", name], message: `\`${name}\` is a part already; give the group another name` }
        : checkList(members, "groups", name),
    ),
  ];
}

function faultsOfTree({ parts }: PlanDeclaration): PlanFault[] {
  const names = Object.keys(parts);
  const [root, ...otherRoots] = names.filter((name) => parts[name].parent === undefined);
  if (root === undefined)
    return [{ path: ["parts"], message: "one part, such as the torso, should have no `parent`" }];
  const growsFromItself = (name: string): boolean => {
    let ancestor: string | undefined = name;
    return names.some(() => {
      ancestor = ancestor === undefined ? undefined : parts[ancestor]?.parent;
      return ancestor === name;
    });
  };
  return [
    ...otherRoots.map((name) => ({
      path: ["parts", name],
      message: `only one part may have no \`parent\`, and \`${root}\` has none; add \`parent = "${root}"\``,
    })),
    ...names.filter(growsFromItself).map((name) => ({
      path: ["parts", name, "parent"],
      message: `\`${name}\` grows from itself; its parents should lead to \`${root}\``,
    })),
  ];
}

function faultsOfPairs({ parts }: PlanDeclaration): PlanFault[] {
  return Object.entries(parts).flatMap(([name, { either }]): PlanFault[] => {
    const twin = twinName(name);
    if (!Object.hasOwn(parts, twin)) {
      const message = `\`${name}\` is one of a mirror pair, but there is no \`${twin}\`; add it, or drop the ending`;
      return [{ path: ["parts", name], message }];
    }
    if (either === undefined) return [];
    const path = ["parts", name, "either"];
    if (twin === name)
      return [{ path, message: "`either` is for a mirror pair, whose names end in `_r` and `_l`" }];
    const agrees = hexToRgba(parts[twin].either ?? either) === hexToRgba(either);
    return agrees || name.endsWith("_r")
      ? []
      : [{ path, message: `\`${twin}\` has another \`either\` colour; give it once for the pair` }];
  });
}

function repeatedLetters({ parts }: PlanDeclaration): PlanFault[] {
  const owners = new Map([
    ["K", "pixels kept as drawn"],
    [EFFECT_PART.letter, `\`${EFFECT_PART.name}\``],
  ]);
  return Object.entries(parts).flatMap(([name, { letter }]) => {
    const owner = owners.get(letter);
    owners.set(letter, owner ?? `\`${name}\``);
    const message = `the letter \`${letter}\` stands for ${owner} already; choose another`;
    return owner ? { path: ["parts", name, "letter"], message } : [];
  });
}

function repeatedColors({ parts }: PlanDeclaration): PlanFault[] {
  const owners = new Map<Rgba, string>([
    [UNDECIDED_COLOR, '"work it out"'],
    [EFFECT_PART.color, `\`${EFFECT_PART.name}\``],
  ]);
  return Object.entries(parts).flatMap(([name, part]) =>
    (["color", "either"] as const).flatMap((key) => {
      const hex = part[key];
      if (hex === undefined) return [];
      const meaning = key === "color" ? `\`${name}\`` : `either \`${name.replace(/_[rl]$/, "")}\``;
      const owner = owners.get(hexToRgba(hex)) ?? meaning;
      owners.set(hexToRgba(hex), owner);
      const message = `the colour ${hex} stands for ${owner} already; choose another`;
      return owner === meaning ? [] : { path: ["parts", name, key], message };
    }),
  );
}
