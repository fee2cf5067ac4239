import { Argument, type Command, Option as Flag, InvalidArgumentError } from "commander";
import { nodeHost } from "../../hosts/node/node-host.ts";
import type { Option } from "../../project/tasks/option.ts";
import type { Front, Task, TaskGroup } from "../../project/tasks/task.ts";
import { flagOf, runTask, UsageError } from "../../project/tasks/task.ts";
import { withProgress } from "./progress.ts";

/** Makes a command of a task, with its arguments, flags and help. */
export function defineCommand(command: Command, task: Task | TaskGroup, tell: Front["tell"]): void {
  command.description(task.about);
  if ("tasks" in task) {
    for (const [name, one] of Object.entries(task.tasks)) defineCommand(command.command(name), one, tell);
    addHelp(command, { examples: Object.values(task.tasks).map(({ examples }) => examples[0]) });
    return;
  }

  const options = Object.entries(task.options);
  for (const [name, option] of options) addOption(command, name, option);
  addHelp(command, task);
  command.action(async () => {
    const named = options
      .filter(([, { isArgument }]) => isArgument)
      .map(([name], at) => [name, command.processedArgs[at]]);
    const given = { ...command.opts(), ...Object.fromEntries(named) };
    try {
      tell(
        await withProgress(task.activity, (onProgress) =>
          runTask(task, nodeHost, given, { onProgress, tell }),
        ),
      );
    } catch (error) {
      if (error instanceof UsageError) command.error(`error: ${error.message}`);
      throw error;
    }
  });
}

function addOption(command: Command, name: string, option: Option): void {
  const { word, usual = "", isNeeded = false, opposite } = option;
  const about = String(usual) === "" ? option.about : `${option.about}; default: ${usual}`;
  const parse = (written: string, earlier: unknown): unknown => {
    const { data, error } = option.schema.safeParse(option.fromText?.(written, earlier as never) ?? written);
    if (error) throw new InvalidArgumentError(error.issues[0].message);
    return data;
  };
  if (option.isArgument)
    command.addArgument(new Argument(isNeeded ? `<${word}>` : `[${word}]`, about).argParser(parse));
  else if (word === undefined) command.option(flagOf(name), about);
  else
    command.addOption(
      new Flag(`${flagOf(name)} <${word}>`, about).argParser(parse).makeOptionMandatory(isNeeded),
    );
  if (opposite) command.option(flagOf(`no-${name}`), opposite);
}

function addHelp(command: Command, { examples, notes }: Pick<Task, "examples" | "notes">): void {
  command.option("--json", "print one JSON document");
  if (notes) command.addHelpText("after", `\n${notes}`);
  command.addHelpText("after", `\nExample:\n${examples.map((line) => `  spriteskin ${line}`).join("\n")}`);
}
