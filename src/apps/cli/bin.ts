#!/usr/bin/env node
import { run } from "./run.ts";
import { tuneEngine } from "./tune-engine.ts";

// A reader that has seen enough, such as `head`, closes the pipe; that is not a failure.
process.stdout.on("error", () => process.exit());

const args = process.argv.slice(2);
tuneEngine(args);

process.exitCode = await run(args, {
  out: (text) => process.stdout.write(text),
  err: (text) => process.stderr.write(text),
});
