import { serveStudio, writeStudio } from "../../../hosts/node/studio/studio.ts";
import { argument, flag, text } from "../../../project/tasks/option.ts";
import { defineTask } from "../../../project/tasks/task.ts";
import { siteOptions, siteOutcome } from "../site.ts";

export const studioCommand = defineTask({
  about: "dress, draw, import, fit and export in the browser",
  options: {
    folder: argument(text("folder", "the folder of your files; nothing outside it is touched"), "."),
    open: flag("open it in a browser, as it does from a terminal", "print the address, and open no browser"),
    ...siteOptions(7420),
  },
  examples: ["studio", "studio my-game/art", "studio --out site/studio"],
  async run(_, { folder, port, out, open, force }, { tell }) {
    if (out !== undefined) return siteOutcome(writeStudio(out, { force }), out);
    const { url } = await serveStudio(folder, port);
    tell({ json: { url }, lines: [`the studio is at ${url} (Ctrl+C stops)`] });
    // A script that starts the server wants no window, and the address is there if none opens.
    if (open ?? process.stdout.isTTY) await (await import("open")).default(url).catch(() => {});
    return new Promise(() => {});
  },
});
