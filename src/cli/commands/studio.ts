import { serveStudio, writeStudio } from "../../node/studio/studio.ts";
import type { WriteOptions } from "../../node/writing/outputs.ts";
import { type DefineCommand, examples, forceOption, wholeNumber } from "../command.ts";
import { count } from "../terminal.ts";

interface Options extends WriteOptions {
  readonly port?: number;
  readonly out?: string;
  readonly open: boolean;
}

export const define: DefineCommand = (command, tell) => {
  command
    .description("dress, draw, import, fit and export in the browser")
    .argument("[folder]", "the folder of your files; nothing outside it is touched", ".")
    .option(
      "--port <number>",
      "the port to serve on; default: 7420, or another that is free",
      wholeNumber(0, 65535),
    )
    .option("--no-open", "print the address, and open no browser")
    .option("--out <folder>", "write a static site there, which keeps work in the browser")
    .addOption(forceOption())
    .addHelpText("after", examples("studio", "studio my-game/art", "studio --out site/studio"))
    .action(async (folder: string, { port, out, open, force }: Options) => {
      if (out !== undefined) {
        const site = writeStudio(out, { force });
        const lines = [
          `wrote ${count(site.files.length, "file")} to ${out}; put the folder on any web server`,
        ];
        return tell({ json: site, lines, warnings: site.warnings });
      }
      const { url } = await serveStudio(folder, port);
      tell({ json: { url }, lines: [`the studio is at ${url} (Ctrl+C stops)`] });
      // A script that starts the server wants no window, and the address is there if none opens.
      if (open && process.stdout.isTTY) await (await import("open")).default(url).catch(() => {});
      await new Promise(() => {});
    });
};
