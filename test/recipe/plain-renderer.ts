/**
 * The recipe language written a second time, as plainly as possible: grids of objects, no compiling and no
 * caches. The property test holds the real renderer against it.
 */
const INK = "#2f2522";
const LETTERS = {
  head: "H",
  neck: "N",
  torso: "T",
  arm_r: "R",
  arm_l: "L",
  hand_r: "r",
  hand_l: "l",
  fx: "X",
};
const GROUPS = {
  arms: "RL",
  hands: "rl",
  legs: "PQ",
  feet: "pq",
  upper: "NTRL",
  body: "NTRLrlPQpq",
  none: ".",
};
const SLOTS = { " ": ["base"], ".": ["base"], s: ["shade", "base"], l: ["light", "shade", "base"] };
const ALL_SIDES = ["up", "down", "left", "right"];

const lettersOf = (expression) =>
  expression.split("+").flatMap((name) => [...(LETTERS[name] ?? GROUPS[name] ?? name)]);
const round = (value) => (value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value));

function resolve(recipe, reference, tone) {
  if (reference === "clear") return null;
  if (reference.startsWith("#")) return reference;
  const [name, slot] = reference.split(".");
  const ramp = recipe.palette[name];
  const tried = slot ? [slot] : { ...SLOTS, b: ["blush", "light", "base"], "#": ["ink"] }[tone];
  return tried.map((key) => ramp[key]).find(Boolean) ?? INK;
}

class Frame {
  constructor(rows, facing) {
    this.sign = facing.endsWith("_l") ? -1 : 1;
    this.facing = facing;
    this.rows = rows.map((row, y) => {
      const [tones, labels] = row.split("|");
      return [...tones].map((tone, x) => ({
        x,
        y,
        tone,
        label: labels[x],
        color: tone === " " ? null : INK,
      }));
    });
    this.pixels = this.rows.flat();
  }
  part(letters) {
    return this.pixels.filter(({ label }) => letters.includes(label));
  }
  beside({ x, y }, side) {
    const dx = { left: -1, right: 1, front: this.sign, back: -this.sign }[side] ?? 0;
    return this.rows[y + ({ up: -1, down: 1 }[side] ?? 0)]?.[x + dx];
  }
  isExposed(pixel, isEmpty = ({ tone }) => tone === " ") {
    return ALL_SIDES.map((side) => this.beside(pixel, side)).some((other) => !other || isEmpty(other));
  }
  inkExposed(pixels) {
    const open = pixels.filter((pixel) => pixel.tone !== "#" && this.isExposed(pixel));
    for (const pixel of open) Object.assign(pixel, { tone: "#", color: INK });
  }
}

const EMPTY = { tone: " ", label: ".", color: null };
const contentOf = ({ tone, label, color }) => ({ tone, label, color });
const isOnTheLeft = (frame, anchor) => anchor === "left" || anchor === (frame.sign > 0 ? "back" : "front");

function stripe(frame, rows, rule, offsets) {
  const baseOf = (row) => {
    if ((rule.anchor ?? "center") === "center") return round((row[0].x + row.at(-1).x) / 2);
    return isOnTheLeft(frame, rule.anchor) ? row[0].x : row.at(-1).x;
  };
  const bases = rows.map(baseOf).sort((a, b) => a - b);
  const middle = (bases.length - 1) / 2;
  const median = Math.trunc((bases[Math.floor(middle)] + bases[Math.ceil(middle)]) / 2);
  const kept = rows.slice(rule.skip ?? 0).slice(0, rule.top || undefined);
  return kept.slice(-(rule.bottom ?? 0)).flatMap((row) => {
    const base = rule.straight ? median : baseOf(row);
    return row.filter(({ x }) => offsets.some((offset) => base + offset * frame.sign === x));
  });
}

const SELECT = {
  all: (_, rows) => rows.flat(),
  edge: (frame, rows, { touching, sides = ALL_SIDES }) =>
    rows
      .flat()
      .filter((pixel) =>
        sides.some((side) => lettersOf(touching).includes(frame.beside(pixel, side)?.label)),
      ),
  rows: (_, rows, { from, n = 1 }) => (from === "top" ? rows.slice(0, n) : rows.slice(-n)).flat(),
  region: (frame, rows, { anchor = "back", n = 1, skip = 0, top }) =>
    rows
      .slice(skip)
      .slice(0, top)
      .flatMap((row) => (isOnTheLeft(frame, anchor) ? row.slice(0, n) : row.slice(-n))),
  stripe: (frame, rows, rule) => {
    const given = rule.offsets ?? rule.offset ?? 0;
    const isTable = typeof given === "object" && !Array.isArray(given);
    return stripe(frame, rows, rule, [isTable ? (given[frame.facing] ?? given["*"] ?? 0) : given].flat());
  },
  band: (frame, rows, rule) => {
    const { at = 0.5, n = 1, w = 1, offset = 0 } = rule;
    const y = rows[0][0].y + round(at * (rows.at(-1)[0].y - rows[0][0].y));
    const offsets = Array.from({ length: w }, (_, k) => offset + k - Math.floor(w / 2));
    const pixels = rule.anchor ? stripe(frame, rows, { ...rule, top: 0 }, offsets) : rows.flat();
    return pixels.filter((pixel) => pixel.y >= y && pixel.y < y + n);
  },
};

const RESHAPE = {
  grow(frame, letters, { sides = ALL_SIDES, n = 1, color }, recipe) {
    for (let repeat = 0; repeat < n; repeat++) {
      const snapshot = frame.part(letters);
      const converted = [];
      for (const side of sides) {
        for (const pixel of snapshot.filter((other) => frame.beside(other, side)?.tone === " ")) {
          Object.assign(frame.beside(pixel, side), contentOf(pixel));
          if (pixel.tone !== "#") continue;
          converted.push(Object.assign(pixel, { tone: ".", color: resolve(recipe, color, ".") }));
        }
      }
      frame.inkExposed(converted);
    }
  },
  shrink(frame, letters, { sides = ALL_SIDES, n = 1 }) {
    for (const side of Array(n).fill(sides).flat()) {
      const doomed = frame.part(letters).filter((pixel) => (frame.beside(pixel, side)?.tone ?? " ") === " ");
      for (const pixel of doomed) Object.assign(pixel, EMPTY);
      frame.inkExposed(frame.part(letters));
    }
  },
  shift(frame, letters, { dx = 0, dy = 0, over = [] }) {
    const lifted = frame.part(letters).map((pixel) => ({ ...pixel }));
    for (const pixel of frame.part(letters)) Object.assign(pixel, EMPTY);
    for (const pixel of lifted) {
      const target = frame.rows[pixel.y + dy]?.[pixel.x + dx * frame.sign];
      if ([".", ...letters, ...over.flatMap(lettersOf)].includes(target?.label))
        Object.assign(target, contentOf(pixel));
    }
    frame.inkExposed(frame.part(letters));
    if (letters.includes("H"))
      frame.head = { ...frame.head, x: frame.head.x + dx * frame.sign, y: frame.head.y + dy };
  },
};

function applyRule(frame, letters, rule, recipe) {
  if (rule.type in RESHAPE) return RESHAPE[rule.type](frame, letters, rule, recipe);
  const part = frame.part(letters);
  if (rule.only_if_ink && part.some(({ tone }) => tone !== "#")) return;
  const mask = part.filter(({ tone }) => rule.ink || tone !== "#");
  const rows = frame.rows
    .map((row) => row.filter((pixel) => mask.includes(pixel)))
    .filter((row) => row.length > 0);
  const lacksInk = rule.color in recipe.palette && !recipe.palette[rule.color].ink;
  for (const pixel of rows.length > 0 ? SELECT[rule.type](frame, rows, rule) : []) {
    pixel.color = resolve(recipe, rule.color, pixel.tone === "#" && lacksInk ? "s" : pixel.tone);
  }
}

function drawGrid(frame, recipe, head) {
  const { grids } = recipe.head;
  // Every recipe here has a `side_l` grid, which these two borrow.
  const borrowed = ["side", "up_side_l"].includes(frame.facing) ? grids.side_l : "";
  const isMirrored = frame.facing === "side" && grids.side === undefined;
  for (const [gy, row] of (grids[frame.facing] ?? borrowed).split("\n").entries()) {
    for (const [gx, character] of [...row].entries()) {
      const pixel = frame.rows[head.y + gy - 3]?.[head.x + (isMirrored ? head.width + 2 - gx : gx - 3)];
      if (character === "." || !"HN.".includes(pixel?.label)) continue;
      Object.assign(pixel, { color: resolve(recipe, recipe.head.legend[character], pixel.tone), character });
    }
  }
}

function drawOutline(frame, recipe) {
  const { color, keep = "", parts = {} } = recipe.outline;
  const isKept = ({ character }) => character && (keep === "*" || keep.includes(character));
  const shows = (pixel) =>
    pixel.tone === "#" && pixel.color && frame.isExposed(pixel, (other) => !other.color);
  const outline = frame.pixels.filter((pixel) => shows(pixel) && !isKept(pixel));
  for (const pixel of outline) pixel.color = resolve(recipe, color, ".");
  for (const [expression, reference] of Object.entries(parts)) {
    for (const pixel of outline.filter(
      ({ label, character }) => !character && lettersOf(expression).includes(label),
    )) {
      pixel.color = resolve(recipe, reference, ".");
    }
  }
}

/** Rows of hex colours, with null where the frame is transparent. */
export function renderPlainly(recipe, rows, { facing, animation, head }) {
  const frame = Object.assign(new Frame(rows, facing), { head });
  for (const [expression, name] of Object.entries(recipe.parts)) {
    for (const pixel of frame.part(lettersOf(expression))) {
      if (pixel.tone !== "#" || recipe.palette[name].ink) pixel.color = resolve(recipe, name, pixel.tone);
    }
  }
  const expanded = recipe.rules.flatMap((rule) =>
    rule.each ? [...new Set(lettersOf(rule.part))].map((letter) => ({ ...rule, part: letter })) : rule,
  );
  for (const written of expanded) {
    const rule = { ...written, ...written.per_facing?.[facing] };
    if (written.facings?.includes(facing) === false || rule.anims?.includes(animation) === false) continue;
    applyRule(frame, lettersOf(rule.part), rule, recipe);
  }
  drawGrid(frame, recipe, frame.head);
  if (recipe.outline) drawOutline(frame, recipe);
  return frame.rows.map((row) => row.map(({ color }) => color));
}
