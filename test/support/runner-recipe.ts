const grid = (...rows) => `"""\n${rows.join("\n")}\n"""`;

/** Hair, a visor, trim and a chrome right arm, with grids drawn for a 14×11 head and fitted to any other. */
export const RUNNER = `
emissive = ["lens"]
[palette]
skin = "#e0a67c"
hair = "#c2347c"
jacket = "#3f4d78"
trim = "#f67a26"
jeans = "#4a4658"
chrome = "#b8c4d4"
lens = { base = "#3ff0ff" }
[parts]
body = "jacket"
"head+neck+hands" = "skin"
legs = "jeans"
"feet+fx+arm_r+hand_r" = "chrome"
[[rules]]
type = "edge"
part = "torso"
touching = "legs"
sides = ["down"]
color = "trim.base"
[[rules]]
type = "stripe"
part = "torso"
facings = ["down", "down_side", "down_side_l"]
color = "trim.base"
[[rules]]
type = "all"
part = "hand_l"
anims = ["attack"]
color = "#ff0000"
[head]
size = [14, 11]
legend = { k = "hair.ink", H = "hair.base", D = "hair.shade", v = "lens.base" }
[head.grids]
down = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kHHDHHHDHHDDDk", "...kHD.D.D..D.DDk", "...kD..........Dk", "....vvvvvvvvvvvv", ".....vvvvvvvvvv")}
down_side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kHHHHHDHHDHDDk", "...kHHDD..D..D.k", "...kHD", "...kDD.vvvvvvvvv", "........vvvvvvvv")}
side = ${grid(".", ".", ".....kkkkkkkkk", "...kkHHHHHHHHHkk", "..kHHHHHHHHHHHHDk", "..kHHHHHHHHHHHDDk", "..kHHHHHHHHDHDDk", "..kHHHHHDD..D", "..kDHHDD", "...kDDD...vvvvvv", "....kk.....vvvvv")}
up_side = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kHHHHHHHHHHDDk", "...kHHHHHHHHHDDk", "...kHHHHHHHHDD", "...kDHHHHHHDD..v", "...kDDHHDDDD", "....kDDDDDD")}
up = ${grid(".", ".", "......kkkkkkkk", "....kkHHHHHHHHkk", "...kHHHHHHHHHHHDk", "...kHHHHHHHHHHDDk", "...kHHHHHHHHHHDDk", "...kHHHHHHHHHDDDk", "...kHHHHHHHHHDDDk", "...kDHHHHHHHDDDDk", "....DDHHDHDDDDDD", ".....DDDDDDDDDD")}
`;
