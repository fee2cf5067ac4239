import { swapTask } from "../../node/tasks/swap.ts";
import { type DefineCommand, examples } from "../command.ts";

export const define: DefineCommand = (command, tell) => {
  command
    .description("exchange left and right in a template's frames")
    .argument("<dir>", "a template's folder")
    .argument("<address...>", "frames, as in walk/side/2")
    .option("--arms", "swap the arms and hands")
    .option("--legs", "swap the legs and feet")
    .option("--limbs <names>", "swap pairs of another body plan, as in forelegs,ears")
    .addHelpText("after", examples("swap templates/hero walk/side/2 --legs"))
    .action(
      async (
        folder: string,
        addresses: string[],
        options: { arms?: boolean; legs?: boolean; limbs?: string },
      ) => {
        const limbs = [
          ...new Set([
            ...(["arms", "legs"] as const).filter((pair) => options[pair]),
            ...(options.limbs?.split(",") ?? []),
          ]),
        ];
        if (limbs.length === 0)
          command.error("error: say what to swap: --arms, --legs or both, or --limbs", { exitCode: 2 });
        tell(await swapTask(folder, addresses, limbs));
      },
    );
};
