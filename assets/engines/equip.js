// Swaps gear in a running game, from the files that `spriteskin build --format layers` writes.

/** The slices to draw for some layers, from the back, each as `{ layer, slice }`. One layer must be the body. */
export function visibleSlices(layers) {
  const stance = stanceOf(layers);
  const shown = layers.filter(
    (layer) => !layers.some((other) => other !== layer && other.hides.includes(layer.slot)),
  );
  const pairs = shown.flatMap((layer) => {
    const others = shown.filter((other) => other !== layer);
    const isHiddenBy = (other, part) =>
      other.replaces.includes(part) ||
      (layer.slot &&
        other.order > layer.order &&
        other.covers.includes(part) &&
        !layer.replaces.includes(part));
    const trim = trimOf(layer, others);
    return layer.slices
      .filter((slice) => slice.trim === trim || slice.z >= PAINTED)
      .filter((slice) => !others.some((other) => isHiddenBy(other, slice.part)))
      .map((slice) => ({
        layer,
        slice: { ...slice, frames: { ...slice.frames, ...slice.framesIn?.[stance] } },
      }));
  });
  return pairs.sort((a, b) => a.slice.z - b.slice.z);
}

/** `animation/facing` → how it plays, in the stance that some layers take. */
export function playedStrips(layers) {
  const body = layers.find((layer) => layer.strips);
  return { ...body?.strips, ...body?.stripsIn?.[stanceOf(layers)] };
}

/** The stance that the layers ask for, or else as much of it as every one of them is drawn in. */
function stanceOf(layers) {
  const [right, left] = ["held/right", "held/left"].map(
    (place) => layers.find((layer) => layer.place === place)?.stance ?? "",
  );
  const worn = layers
    .filter((layer) => layer.stance && layer.slot !== "held")
    .sort((a, b) => b.order - a.order);
  const keys = [`${right}|${left}`, `${right}|`, `|${left}`, "|"].flatMap((hands) => [
    `${worn[0]?.stance ?? ""}|${hands}`,
    `|${hands}`,
  ]);
  return (
    keys.find((key) => layers.every((layer) => layer.anims || layer.stances?.includes(key))) ?? EMPTY_HANDED
  );
}

/** Every layer is drawn in this stance, and an old one in no other. */
const EMPTY_HANDED = "||";

/** What was painted by hand is drawn from this z up, and has no trimmed versions. */
const PAINTED = 600;

/** The version of a layer that is cut nearest to where the deepest hat over it asks. */
function trimOf(layer, others) {
  const wanted = Math.max(...others.map((other) => other.trims[layer.slot] ?? -Infinity));
  const rows = layer.slices.flatMap((slice) => slice.trim ?? []);
  if (wanted === -Infinity || rows.length === 0) return undefined;
  return rows.reduce((best, row) => (Math.abs(row - wanted) < Math.abs(best - wanted) ? row : best));
}

/** In a Phaser scene's `preload`: loads layers from a folder, by name. */
export function loadLayers(scene, folder, names) {
  for (const name of names) {
    scene.load.json(`${folder}/${name}`, `${folder}/${name}.json`);
    scene.load.image(`${folder}/${name}`, `${folder}/${name}.png`);
  }
}

/** A figure for Phaser. Its `container` stands on the foot pivot; move that. */
export class Figure {
  /** @param keys `folder/name` of the body, and of whatever it starts with. */
  constructor(scene, x, y, ...keys) {
    this.scene = scene;
    this.container = scene.add.container(x, y);
    this.keys = new Map();
    for (const key of keys) this.equip(key);
    const advance = (_, ms) => this.advance(ms);
    scene.events.on("update", advance);
    this.container.once("destroy", () => scene.events.off("update", advance));
  }

  /** Puts a layer on, in place of whatever is worn there. A weapon brings its stance. */
  equip(key) {
    const layer = this.scene.cache.json.get(key);
    const texture = this.scene.textures.get(key);
    for (const [number, [x, y, width, height]] of layer.cels.entries()) {
      if (!texture.has(`cel${number}`)) texture.add(`cel${number}`, 0, x, y, width, height);
    }
    for (const other of this.keys.keys()) if (other.place === layer.place) this.keys.delete(other);
    this.keys.set(layer, key);
    this.restack();
  }

  /** @param place a slot, such as `headwear`, or `held/right`. */
  unequip(place) {
    const places = [place, `${place}/under`];
    for (const layer of this.keys.keys()) if (places.includes(layer.place)) this.keys.delete(layer);
    this.restack();
  }

  /** @param strip such as `walk/side`. Only another animation starts afresh, so turning keeps the step. */
  play(strip) {
    if (strip.split("/")[0] !== this.strip?.split("/")[0]) this.time = 0;
    this.strip = strip;
    this.advance(0);
  }

  /** Pixels a second at which the feet of the strip that is playing do not slide. */
  get velocity() {
    const { timing, frame } = this;
    if (timing?.travel) {
      const perSecond = this.hasEnded ? 0 : 1000 / timing.ms[frame];
      return { x: timing.travel[frame][0] * perSecond, y: timing.travel[frame][1] * perSecond };
    }
    const [x, y] = timing?.velocity ?? [0, 0];
    return { x, y };
  }

  get timing() {
    return this.strips?.[this.strip];
  }

  advance(ms) {
    const { timing } = this;
    if (!timing) return;
    const length = timing.ms.reduce((sum, one) => sum + one);
    this.time = timing.loop ? (this.time + ms) % length : Math.min(this.time + ms, length - 1);
    this.hasEnded = !timing.loop && this.time === length - 1;
    let end = 0;
    this.frame = timing.ms.findIndex((one) => {
      end += one;
      return this.time < end;
    });
    for (const { layer, slice, image } of this.parts) {
      const cel = slice.frames[this.strip]?.[this.frame] ?? -1;
      image.setVisible(cel >= 0);
      if (cel >= 0) image.setFrame(`cel${cel}`).setPosition(layer.cels[cel][4], layer.cels[cel][5]);
    }
  }

  restack() {
    this.container.removeAll(true);
    this.strips = playedStrips([...this.keys.keys()]);
    this.parts = visibleSlices([...this.keys.keys()]).map(({ layer, slice }) => {
      const image = this.scene.add.image(0, 0, this.keys.get(layer)).setOrigin(0).setVisible(false);
      this.container.add(image);
      return { layer, slice, image };
    });
    this.advance(0);
  }
}
