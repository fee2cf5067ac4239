// Prints the runtime's figures in docs/benchmarks.md: npx tsx test/runtime/measure.ts
import { gzipSync } from "node:zlib";
import { pack } from "../../src/hosts/node/index.ts";
import { launchChromium, newPage } from "../support/browser.ts";
import { bundleRuntime } from "./bundle.ts";

const RUNS = 9;
const CHOICES = {
  "one strip": { anims: ["walk"], facings: ["side"] },
  "idle and walk": { anims: ["idle", "walk"] },
  "every frame": {},
};

const kilobytes = ({ length }: { length: number }): string => `${Math.round(length / 1000)} kB`;

const { code } = await bundleRuntime();
console.log(`runtime: ${kilobytes(code)} minified, ${kilobytes(gzipSync(code))} gzipped`);
const { bytes } = await pack(["knight"], { wear: ["all"] });
console.log(`pack of idle and walk: ${kilobytes((await pack(["knight"], { anims: ["walk"] })).bytes)}`);
console.log(`pack of every animation and item: ${kilobytes(bytes)}`);

const browser = await launchChromium();
try {
  const { page } = await newPage(browser);
  await page.addScriptTag({ content: code });
  const milliseconds = await page.evaluate(`(async () => {
    const bytes = Uint8Array.fromBase64("${Buffer.from(bytes).toString("base64")}");
    const canvas = document.createElement("canvas");
    async function median(job) {
      const times = [];
      for (let run = 0; run < ${RUNS}; run++) {
        const start = performance.now();
        await job(run);
        times.push(performance.now() - start);
      }
      return Math.round(times.sort((a, b) => a - b)[times.length >> 1]);
    }
    const knight = (await spriteskin.loadPack(bytes)).figure();
    const rows = { "loading the pack": { load: await median(() => spriteskin.loadPack(bytes)) } };
    for (const [name, choice] of Object.entries(${JSON.stringify(CHOICES)})) {
      rows[name] = {
        frames: Object.values(knight.sheet(choice).json.anims).flatMap(Object.values).flat().length,
        wear: await median(() => knight.wear("axe").sheet(choice).drawOn(canvas)),
        recolor: await median((run) => knight.recolor({ livery: "#33" + run + "0c0" }).sheet(choice).drawOn(canvas)),
      };
    }
    return rows;
  })()`);
  console.table(milliseconds);
} finally {
  await browser.close();
}
