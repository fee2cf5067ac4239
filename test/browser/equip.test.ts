import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { frameImage } from "../../src/index.ts";
import { launchChromium, newPage, serveFolder } from "../support/browser.ts";
import { scratch, spriteskin } from "../support/cli.ts";
import { dressed, frameAt, wear } from "../support/wearing.ts";
import { PHASER_VERSIONS, phaserBuild } from "./phasers.ts";

const PAGE = `<script src="phaser.js"></script><script type="module">
import { Figure, loadLayers } from "./out/first/layers/equip.js";
const scene = {
  preload() {
    loadLayers(this, "out/first/layers", ["body", "ponytail", "bomber", "sword"]);
    loadLayers(this, "out/second/layers", ["cap", "axe", "chrome-arm"]);
  },
  create() {
    window.figure = new Figure(this, 50, 80, ...["body", "ponytail", "bomber", "sword"].map((name) => "out/first/layers/" + name));
    this.scene.pause();
  },
};
window.game = new Phaser.Game({ type: Phaser.WEBGL, preserveDrawingBuffer: true, width: 100, height: 100, pixelArt: true, transparent: true, audio: { noAudio: true }, scene });
</script>`;

test.each(PHASER_VERSIONS)(
  "in Phaser %s, gear from another export is swapped in, and the figure is the flat frame at the right time",
  async (version) => {
    const path = scratch({
      "index.html": PAGE,
      "first.toml": wear("ponytail", "bomber", "sword"),
      "second.toml": wear("cap", "axe", "chrome-arm"),
    });
    copyFileSync(phaserBuild(version, "phaser.min.js"), path("phaser.js"));
    await spriteskin(
      "build",
      path("first.toml"),
      path("second.toml"),
      "--format",
      "layers",
      "--anims",
      "walk",
      "--facings",
      "side",
      "--out",
      path("out"),
    );
    const flat = await dressed(wear("ponytail", "bomber", "cap", "axe", "chrome-arm"));
    const [first, second] = flat.animations.find(({ name }) => name === "walk").strips[0].steps;

    const [browser, site] = await Promise.all([launchChromium(), serveFolder(path())]);
    try {
      const { page, errors } = await newPage(browser);
      await page.goto(site.url);
      await page.waitForFunction("window.figure");
      const area = [50 - flat.pivot.x, 80 - flat.pivot.y, flat.width, flat.height];
      const drawn = await page.evaluate(
        async ([ms, box]) => {
          for (const name of ["cap", "axe", "chrome-arm"]) figure.equip(`out/second/layers/${name}`);
          figure.play("walk/side");
          figure.advance(ms);
          await new Promise((resolve) => game.events.once("postrender", resolve));
          const copy = new OffscreenCanvas(100, 100).getContext("2d");
          copy.drawImage(game.canvas, 0, 0);
          return [...new Uint32Array(copy.getImageData(...box).data.buffer)];
        },
        [first.ms + second.ms + 1, area],
      );
      expect(await page.evaluate("figure.velocity")).toEqual({ x: 25, y: 0 });
      expect(errors).toEqual([]);
      expect(drawn).toEqual([...frameImage(flat, frameAt(flat, "walk/side/2")).pixels]);
    } finally {
      await Promise.all([browser.close(), site.close()]);
    }
  },
);
