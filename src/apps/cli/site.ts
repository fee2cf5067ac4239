import type { Option } from "../../project/tasks/option.ts";
import { text, wholeNumber } from "../../project/tasks/option.ts";
import type { Outcome } from "../../project/tasks/outcome.ts";
import { count } from "../../project/tasks/outcome.ts";
import { force } from "../../project/tasks/shared-options.ts";
import type { WrittenSite } from "../../project/writing/site.ts";

/** The options of a command that serves a page, or writes it as a site. */
export function siteOptions(usualPort: number): {
  port: Option<number | undefined>;
  out: Option<string | undefined>;
  force: typeof force;
} {
  return {
    port: wholeNumber(
      "number",
      `the port to serve on; default: ${usualPort}, or another that is free`,
      0,
      65535,
    ),
    out: text("folder", "write a static site there, and serve nothing"),
    force,
  };
}

export function siteOutcome(site: WrittenSite, out: string): Outcome {
  const line = `wrote ${count(site.files.length, "file")} to ${out}; put the folder on any web server`;
  return { json: site, lines: [line], warnings: site.warnings };
}
