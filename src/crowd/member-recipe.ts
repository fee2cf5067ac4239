import { joinBlocks, tomlLines, tomlSection } from "../base/toml-text.ts";
import { NOTHING } from "../recipe/read-wear.ts";
import { PAIRED_SLOTS, type Slot } from "../recipe/slots.ts";
import type { CameraName } from "../template/camera.ts";
import type { MemberColors } from "./colors.ts";
import { type Member, SHARED_RAMPS } from "./member.ts";
import { clothedSlotsOf, skinOf } from "./people.ts";

/** Which of a person's ramps an item's `main` takes. In any other slot it is the outer one. */
const MAIN_RAMPS: Partial<Record<Slot, keyof MemberColors>> = {
  top: "top",
  bottom: "bottom",
  neck: "trim",
  footwear: "trim",
};

/** @param keys with `extends`, `template` and `items` as the recipe should name them. */
export function memberRecipe(
  member: Member,
  keys: { extends?: string; template: string; camera?: CameraName; items?: string },
): string {
  const used = new Set<string>(["skin"]);
  const entries = member.wear.map(({ item, side }) => {
    const colors = [...item.colors.keys()].flatMap((slot) => {
      const ramp =
        slot === "main" ? (MAIN_RAMPS[item.slot] ?? "outer") : SHARED_RAMPS.find((name) => name === slot);
      if (ramp) used.add(ramp);
      return ramp ? [[slot, ramp] as const] : [];
    });
    return tomlSection("[[wear]]", {
      item: item.name,
      side: side === item.side ? undefined : side,
      colors: colors.length > 0 ? new Map(colors) : undefined,
    });
  });
  const { people, face } = member;
  if (people?.recipe.palette.has("hair")) used.add("hair");
  // Written again as one colour, a people's skin would lose its own shades.
  if (people && member.colors.skin === skinOf(people)) used.delete("skin");
  // A people that names no colour for its eyes has them as its head does.
  const hasEyeColor = people?.recipe.eyes.has("color") ?? true;
  const emptied = (people ? clothedSlotsOf(people) : [])
    .filter((slot) => !member.wear.some(({ item }) => item.slot === slot && !PAIRED_SLOTS.includes(slot)))
    .map((slot) => tomlSection("[[wear]]", { item: NOTHING, slot }));
  return joinBlocks([
    member.role === undefined ? [] : [`# Role: ${JSON.stringify(member.role)}`],
    tomlLines({
      extends: keys.extends,
      name: people && member.name,
      template: keys.template,
      camera: keys.camera,
      items: keys.items || undefined,
    }),
    tomlSection("[palette]", new Map(Object.entries(member.colors).filter(([name]) => used.has(name)))),
    ...(hasEyeColor ? [tomlSection("[eyes]", { color: member.colors.eyes })] : []),
    ...(Object.keys(face).length > 0 ? [tomlSection("[face]", face)] : []),
    ...emptied,
    ...entries,
  ]);
}
