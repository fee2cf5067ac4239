import { run } from "../../src/apps/cli/run.ts";
import { imagePath } from "./tools.ts";

export async function drawProps(): Promise<void> {
  await run(["props", "show", "rooftop", "--scale", "2", "--out", imagePath("props.png")], {
    out: () => {},
    err: console.error,
  });
}
