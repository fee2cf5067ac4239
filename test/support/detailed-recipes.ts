import { FACINGS } from "../../src/template/facing.ts";

// Unlike characters that are drawn with rules and head grids alone, so that no item matches them.

const grid = (...rows: string[]): string => `"""\n${rows.join("\n")}\n"""`;
const rules = (...lines: string[]): string =>
  `rules = [\n${lines.map((line) => `  { ${line} },\n`).join("")}]`;

/** The colours of her long hair and of her shaved right side. */
export const UNDERCUT = { hair: "#d0407c", stubble: "#6e5c66" };

/** An undercut, a visor, a chrome right hand, glowing joints, cuffs, a collar at the back and toe caps. */
export const NETRUNNER = `
${rules(
  'type = "surface", part = "torso", around = [-22, 22], color = "vest"',
  'type = "edge", part = "torso", touching = "legs", sides = ["down"], color = "trim.base"',
  'type = "rows", part = "torso", from = "top", n = 1, facings = ["up", "up_side", "up_side_l"], color = "trim.base"',
  'type = "region", part = "torso", anchor = "back", n = 2, top = 2, facings = ["side", "side_l"], color = "trim.base"',
  'type = "surface", part = "torso", along = [0.35, 0.65], around = 180, color = "glow.base"',
  'type = "edge", part = "arm_l", touching = "hand_l", color = "trim.base"',
  'type = "surface", part = "arm_r", along = [0.5, 1], color = "chrome"',
  'type = "band", part = "arm_r", at = 0.5, color = "glow.base"',
  'type = "surface", part = "legs", along = 0.5, around = [-70, 70], color = "glow.base"',
  'type = "surface", part = "feet", along = [0.65, 1], color = "cap.base"',
)}
[palette]
skin = "#d9a074"
hair = "${UNDERCUT.hair}"
stubble = "${UNDERCUT.stubble}"
jacket = "#39466e"
vest = "#20222c"
trim = "#f67a26"
jeans = "#55505e"
shoes = "#8a2c38"
cap = "#f0ece4"
chrome = "#b8c4d4"
glow = "#3ff0ff"
[parts]
body = "jacket"
"head+neck+hands" = "skin"
legs = "jeans"
feet = "shoes"
"fx+hand_r" = "chrome"
[head]
size = [14, 11]
legend = { k = "hair.ink", i = "hair.highlight", H = "hair.base", D = "hair.shade", u = "stubble.base", U = "stubble.shade", v = "glow.base" }
[head.grids]
down = ${grid(".", "........kkkkkk", "......kkHiiHHHkk", ".....kDHiHHHHHHHk", "....uuDHHHHHDHHHHk", "....uuuDDHHHHDHHDk", "....uuu..DDHHDHHDk", "....uu.....DD.DHDk", "....U.........DHDk", "....vvvvvvvvvvvHDk", ".....vvvvvvvvvDHDk", "..............kDk", "...............k")}
down_side = ${grid(".", "........kkkkkk", "......kkHiiHHHkk", ".....kDDHHiHHHHHk", "....uuuuDDHHHDHHHk", "....uuuuuuDDHHDHDk", "....uuuuu...DDHHDk", "....uuuu......DHDk", "....UUu........DDk", "....UU.vvvvvvvvvDk", "........vvvvvvvvk")}
side = ${grid(".", ".......kkkkkkk", ".....kkHiiiHHHkk", "....kHHHHHHHHHHHk", "...kHDDDDDDDDHHHDk", "...kDuuuuuuuuDDHDk", "...kDuuuuuuu...Dk", "...kDuuuuuu", "...kDuuuu", "...kDUUU..vvvvvv", "....kUU....vvvvv")}
up_side = ${grid(".", "......kkkkkkk", "....kkHiiHHHHkk", "...kHHiHHHHHHHDk", "..kHHHHHHHDDDDu", "..kHHHHHHDuuuuuu", "..kHHDHHDuuuuuuu", "..kHHDHHDuuuuuuu", "..kDHDHDDuuuuuu", "..kDHDHDUUUUU..v", "..kDDDDDUUUU", "...kDDDk", "....kkk")}
up = ${grid(".", "......kkkkkk", "....kkHiiHHHkk", "...kHHiHHHHHHDk", "..kHHHHHHHHHHDuu", "..kHHHHHDHHHDuuu", "..kHHDHHDHHDuuuu", "..kHHDHHDHHDuuuu", "..kDHDHHDHDDuuuu", "..kDHDHDDHDUUUUU", "..kDDDHDDDDUUUU", "...kDDDDDDk", "....kkkkkk")}
up_side_l = ${grid(".", ".......kkkkkkk", ".....kkHiiHHHHkk", "....kHHiHHHHHHHDk", "...kHHHHHHHHHHHDk", "..kHHHHHHDHHHHDu", "..kHHHDHHDHHHHDu", "..kHHHDHHDHHHDDu", "..kDHHDHHDHHDDuu", "..kDHHDHDDHHDDUU", "..kDDHDHDDHDDDU", "...kDDDDDDDDDk", "....kkkkkkkkk")}
side_l = ${grid(".", "......kkkkkkk", "....kkHiiiHHHkk", "...kHHHHHHHHHHHk", "..kHHHHHHHHHHHHDk", "..kDHHDHHHDHHHHDk", "...kDDHHHHDHHHDDk", "......DHHHDHHHDDk", ".......DHHDHHDDDk", "....vvvDHHDHHDDDk", "....vvvDHDDHDDDk", ".......kDDDDDDk", "........kkkkkk")}
down_side_l = ${grid(".", ".......kkkkkkk", ".....kkHiiHHHHkk", "....kHHiHHHHHHHHk", "....uDHHHHDHHHHHDk", "....uDDHHHHDHHHHDk", "....u..DDHHDHHHHDk", ".........DD.DHHHDk", "............DHHDDk", "....vvvvvvvvDHHDDk", "....vvvvvvvvDHDDk", "............kDDk", ".............kk")}
`;

/** A tabard with a cross, gold edges, one red pauldron, knee cops, spurs, and even hair under a circlet. */
export const HERALD = `
${rules(
  'type = "surface", part = "torso", around = [-50, 50], color = "tabard"',
  'type = "surface", part = "torso", around = [130, 230], color = "tabard"',
  'type = "stripe", part = "torso", facings = ["down", "down_side", "down_side_l"], color = "red.base"',
  'type = "surface", part = "torso", along = 0.35, around = [-50, 50], color = "red.base"',
  'type = "rows", part = "torso", n = 1, color = "leather.base"',
  'type = "surface", part = "arm_l", along = [0, 0.4], color = "red"',
  'type = "edge", part = "arms", touching = "hands", color = "gold.base"',
  'type = "surface", part = "legs", along = [0.6, 1], color = "leather"',
  'type = "surface", part = "legs", along = 0.55, color = "gold.base"',
  'type = "surface", part = "feet", along = [0, 0.3], color = "gold.base"',
)}
[palette]
skin = "#8a5a3c"
hair = "#e4dcc8"
mail = "#7c8894"
tabard = "#f0ead8"
red = "#b82c34"
gold = "#e8b83c"
hose = "#2f6a48"
leather = "#5c3a28"
[parts]
body = "mail"
"head+neck" = "skin"
legs = "hose"
"feet+hands" = "leather"
fx = "tabard"
[head]
size = [14, 11]
legend = { k = "hair.ink", H = "hair.base", D = "hair.shade", g = "gold.base", r = "red.base" }
[head.grids]
down = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHDDHHHHDk", "...kHHHHDDDDHHHDk", "...kgggggrrgggggk", "...kHD........DDk", "...kD..........Dk", "...kD..........Dk")}
down_side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHDDHHDk", "...kHHHHHHDDDDHDk", "...kgggggggrrgggk", "...kHHHD.......Dk", "...kHHD", "...kDD")}
side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kgggggggggggrk", "...kHHHHHHD", "...kHHHHHD", "...kDHHDD", "....kDDD")}
up_side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kggggggggggggk", "...kHHHHHHHHHDD", "...kHHHHHHHHDD", "...kDHHDHHDDD", "....kDDDDDDD")}
up = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kggggggggggggk", "...kHHHHHHHHHHDDk", "...kHHHHHHHHHHDDk", "...kDHHDHHHDHDDDk", "....kDDDDDDDDDDk")}
`;

/** A striped shirt under braces, odd socks, a side stripe, a watch, soles, and hair dyed on its left half. */
export const SKATER = `
${rules(
  'type = "surface", part = "torso", along = [0.2, 0.6], count = 2, color = "white.base"',
  'type = "surface", part = "torso", along = [0.8, 1], color = "shorts"',
  'type = "surface", part = "torso", along = [0, 0.8], around = 35, mirror = true, color = "dark.base"',
  'type = "surface", part = "arms", along = [0.45, 1], color = "skin"',
  'type = "edge", part = "arm_l", touching = "hand_l", color = "dark.base"',
  'type = "surface", part = "leg_r", along = [0.6, 1], color = "lime"',
  'type = "surface", part = "leg_l", along = [0.6, 1], color = "white"',
  'type = "surface", part = "legs", along = [0, 0.55], around = 90, mirror = true, color = "white.base"',
  'type = "rows", part = "feet", n = 1, color = "white.base"',
)}
[palette]
skin = "#f0c4a0"
hair = "#3a3050"
lime = "#8cd040"
shirt = "#d84838"
white = "#f4f0e8"
shorts = "#3c68b0"
dark = "#30283c"
[parts]
body = "shirt"
"head+neck+hands" = "skin"
legs = "shorts"
feet = "dark"
fx = "white"
[head]
size = [14, 11]
legend = { k = "hair.ink", H = "hair.base", D = "hair.shade", L = "lime.base", M = "lime.shade" }
[head.grids]
down = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHLLLLkk", "...kHHHHHHLLLLLMk", "...kHHHHHHLLLLLMk", "...kHHDHHDMLLMLMk", "...kHD.DD..MM.MMk", "...kD..........Mk", "...kD..........Mk")}
down_side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHLLkk", "...kHHHHHHHHHLLMk", "...kHHHHHHHHHLLMk", "...kHHHHHDHHDMLMk", "...kHHHD..DD..MMk", "...kHHD", "...kDD")}
side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHHDk", "...kHHHHHHHDHHDDk", "...kHHHHHHD.DD", "...kHHHHHD", "...kDHHDD", "....kDDD")}
up_side = ${grid(".", ".", "......kkkkkkkk", "....kkLLHHHHHHkk", "...kLLLHHHHHHHHDk", "...kLLLHHHHHHHHDk", "...kLLLHHHHHHHDDk", "...kLLMHHHHHHDD", "...kLLMHHHHHDD", "...kMLMDHHDDD", "....kMMDDDDD")}
up = ${grid(".", ".", "......kkkkkkkk", "....kkLLLLHHHHkk", "...kLLLLLLHHHHHDk", "...kLLLLLLHHHHHDk", "...kLLLLLLHHHHDDk", "...kLLLLLLHHHHDDk", "...kLLLLLMHHHHDDk", "...kMLLMLMDHHDDDk", "....kMMMMMDDDDDk")}
up_side_l = ${grid(".", ".", "......kkkkkkkk", "....kkLLLLLLHHkk", "...kLLLLLLLLLHHDk", "...kLLLLLLLLLHHDk", "...kMLLLLLLLLHHDk", ".....MLLLLLLMHHDk", "......MLLLLLMHHDk", ".......MMLLMMDHDk", "........MMMMMDDk")}
side_l = ${grid(".", ".", "......kkkkkkkk", "....kkLLLLLLLLkk", "...kLLLLLLLLLLLMk", "...kLLLLLLLLLLLMk", "...kMMLLMLLLLLLMk", "......MM.MLLLLLMk", "..........MLLLLMk", "...........MMLLMk", "............MMMk")}
down_side_l = ${grid(".", ".", "......kkkkkkkk", "....kkHHLLLLLLkk", "...kHHHLLLLLLLLMk", "...kHHHLLLLLLLLMk", "...kHHDMLLMLLLLMk", "...kDD..MM..MLLMk", ".............MLMk", "..............MMk")}
`;

/** Hard for a fit: ramps of its own, one outline colour, big boots, an eyepatch, a strap, a piped V neck and checks. */
export const PIRATE = `
${rules(
  'type = "grow", part = "feet", sides = ["front"]',
  'type = "surface", part = "torso", along = [0, 0.6], around = [-45, 45], around_end = [-5, 5], color = "shirt", rim = "gold.base"',
  'type = "surface", part = "torso", along = [0.1, 0.9], around = 120, around_end = 240, width = 2, color = "boots.base"',
  'type = "band", part = "torso", at = 0.9, color = "sash"',
  'type = "pattern", part = "legs", pattern = "checks", size = 2, color = "shirt.shade", along = [0, 0.6]',
  'type = "rows", part = "arms", from = "top", n = 1, each = true, color = "gold.base"',
  'type = "region", part = "arms", anchor = "left", n = 1, skip = 2, each = true, color = "coat.shade"',
  'type = "band", part = "legs", at = 0.85, each = true, color = "gold.shade"',
  'type = "region", part = "feet", anchor = "front", n = 1, each = true, facings = ["side", "side_l"], color = "gold.base"',
)}
[palette]
skin = { base = "#c88858", shade = "#985838", light = "#b87048", blush = "#c86850", ink = "#482820" }
coat = { base = "#287878", shade = "#184858", ink = "#102830" }
shirt = { base = "#f0e8d0", shade = "#b8a890", ink = "#484038" }
sash = { base = "#c83030", shade = "#802028", ink = "#401018" }
gold = { base = "#f8c838", shade = "#c08020" }
hose = { base = "#684878", shade = "#403058", ink = "#201830" }
boots = { base = "#583828", shade = "#382018", ink = "#201010" }
steel = { base = "#c0c8d0", shade = "#788090", ink = "#303848" }
[parts]
body = "coat"
"head+neck+hands" = "skin"
legs = "hose"
feet = "boots"
"hand_l+fx" = "steel"
[outline]
color = "#100810"
[head]
size = [14, 11]
legend = { k = "sash.ink", R = "sash.base", S = "sash.shade", w = "shirt.base", e = "boots.ink" }
[head.grids]
down = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRRwRRRRRwRRSk", "...kRRRRRwRRRRRSk", "...kSSSSSSSSSSSSk", ".", ".....eeee", ".....eeee", ".....eeee", "......ee")}
down_side = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRRRwRRRRRwRSk", "...kRRRRRRwRRRRSk", "...kSSSSSSSSSSSSk", ".", ".......eeee", ".......eeee", ".......eeee", "........ee")}
side = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRRwRRRRwRRRSk", "...kRRRRRwRRRRRSk", "...kSSSSSSSSSSSSk", "..kRSk", "..kRk......eeee", "...k.......eeee", "...........eeee", "............ee")}
up_side = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRRwRRRRwRRRSk", "...kRRRRRwRRRRRSk", "...kSSSSSSSSSSSSk", ".....kRRk", ".....kRSk", "......kk")}
up = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRRwRRRRwRRRSk", "...kRRRRRwRRRRRSk", "...kSSSSSSSSSSSSk", "........kRRk", "........kRSk", ".........kk")}
side_l = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRRwRRRRwRRRSk", "...kRRRRRwRRRRRSk", "...kSSSSSSSSSSSSk", "..............kSRk", "...............kRk", "................k")}
down_side_l = ${grid(".", ".", "......kkkkkkkk", "....kkRRRRRRRRkk", "...kRwRRRRRwRRRSk", "...kRRRRwRRRRRRSk", "...kSSSSSSSSSSSSk", ".", "....eee", "....eee", "....eee", ".....ee")}
`;

export const DETAILED = { netrunner: NETRUNNER, herald: HERALD, skater: SKATER, pirate: PIRATE };

export const FIVE_VIEWS = FACINGS.slice(0, 5);
export const LEFT_VIEWS = FACINGS.slice(5);

export function withoutLeftGrids(recipe: string): string {
  return recipe.replaceAll(/^\w+_l = """.*?"""\n/gms, "");
}
