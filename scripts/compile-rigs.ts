// Composes each bundled build once, and stores each bundled rig as JSON, so that a user's first run reads no TOML for them.

import { basename } from "node:path";
import { nodeHost } from "../src/hosts/node/node-host.ts";
import { packagePath } from "../src/hosts/node/package-root.ts";
import { encodeStore, storeName } from "../src/project/loading/composed-store.ts";
import { bundledRigFolders, readRigFiles } from "../src/project/loading/rigs.ts";
import { Wardrobe } from "../src/project/loading/wardrobe.ts";
import { writeFile } from "../src/project/writing/unguarded.ts";
import { HELD } from "../src/recipe/slots.ts";
import { Composer } from "../src/rig/compose.ts";
import { readRig } from "../src/rig/read/rig.ts";
import { handsOf } from "../src/skin/rig-request.ts";

/** A build of this scale would be a quarter of the package. */
const COMPOSED_ON_DEMAND = 2;

const held = new Wardrobe(nodeHost).all().filter(({ slot }) => slot === HELD);
const write = (name: string, content: string | Uint8Array): void =>
  writeFile(nodeHost, packagePath("dist", "rigs", name), content);

for (const folder of new Set(bundledRigFolders(nodeHost).values())) {
  const rig = readRig(readRigFiles(nodeHost, folder));
  // Places in files are only for messages, and would tell of the machine that compiled the rig.
  write(
    `${basename(folder)}.json`,
    JSON.stringify(rig, (key, value) => (key === "file" ? "" : value)),
  );
  for (const [build, { scale }] of Object.entries(rig.builds)) {
    if (scale >= COMPOSED_ON_DEMAND) continue;
    const composer = new Composer(rig, build, {});
    const usual = composer.variantsOf({});
    write(storeName(build), encodeStore(usual, nodeHost.zlib));
    // Each stance is composed for the hand that its items are made for.
    for (const stance of Object.keys(rig.stances)) {
      const item = held.find((one) => one.stance?.value === stance);
      if (!item) continue;
      const changed = composer
        .variantsOf({ hands: handsOf([{ item, slot: HELD, side: item.side }]) })
        .filter(([variant]) => !usual.some(([other]) => other === variant));
      write(storeName(build, stance), encodeStore(changed, nodeHost.zlib, usual));
    }
  }
}
