import * as z from "zod";
import { COMMANDS } from "../../src/apps/cli/command-list.ts";
import { groupBy } from "../../src/base/lists.ts";
import type { Option } from "../../src/project/tasks/option.ts";
import { flagOf, type Task } from "../../src/project/tasks/task.ts";
import type { JsonSchema } from "./keys.ts";
import { code, listed, page, table } from "./markdown.ts";
import { NAMED_TYPES, typeWords } from "./type-words.ts";

type Command = readonly [name: string, task: Task];
type NamedOption = readonly [name: string, option: Option];

/** An option that this many commands take is described once. */
const WIDELY_TAKEN = 12;
const HEADINGS = ["Argument or option", "Type and range", "Default", "Description"];

const ABOUT = `Run each command as \`npx spriteskin\` and its name. Add \`--help\` to see its part of this page in the terminal, or \`--json\` to get its result as one JSON document. The exit code is 0 for success, 1 for bad input and 2 for bad usage.

Write a list with commas, as in \`--anims idle,walk\`, unless its placeholder ends in \`...\`, when its entries are separate words. A *facing* is ${listed(NAMED_TYPES.facing.map(code), "or")}.`;

export async function commandPage(): Promise<string> {
  const commands = await allCommands();
  const flags = commands.flatMap(([, { options }]) => Object.entries(options)).filter(isFlag);
  const common = [...groupBy(flags, identity).values()]
    .filter(({ length }) => length >= WIDELY_TAKEN)
    .map(([first]) => first);
  const contents = commands.map(([name, { about }]) => [
    `[${code(name)}](#${name.replace(" ", "-")})`,
    sentence(about),
  ]);
  return page("Commands", "the declarations of the tasks", [
    ABOUT,
    table(["Command", "Description"], contents),
    "## Common options",
    "Each command's section says which of these it takes.",
    table(HEADINGS, common.flatMap(rowsOf)),
    ...commands.flatMap((command) => section(command, new Set(common.map(identity)))),
  ]);
}

async function allCommands(): Promise<Command[]> {
  const commands: Command[] = [];
  for (const [name, load] of Object.entries(COMMANDS)) {
    const task = await load();
    if (!("tasks" in task)) commands.push([name, task]);
    else for (const [word, one] of Object.entries(task.tasks)) commands.push([`${name} ${word}`, one]);
  }
  return commands;
}

function section([name, task]: Command, common: ReadonlySet<string>): string[] {
  const options = Object.entries(task.options);
  const isCommon = (option: NamedOption): boolean => common.has(identity(option));
  const taken = options.filter(isCommon).map(([own]) => code(flagOf(own)));
  const usage = options.filter((option) => !isFlag(option) || option[1].isNeeded).map(written);
  return [
    `## ${code(name)}`,
    sentence(task.about),
    fenced("text", [["Usage: spriteskin", name, ...usage, "[options]"].join(" ")]),
    table(HEADINGS, options.filter((option) => !isCommon(option)).flatMap(rowsOf)),
    taken.length > 0 ? `It also takes these [common options](#common-options): ${listed(taken, "and")}.` : "",
    task.notes ? fenced("text", [task.notes]) : "",
    fenced(
      "sh",
      task.examples.map((line) => `spriteskin ${line}`),
    ),
  ];
}

function rowsOf([name, option]: NamedOption): string[][] {
  const { usual = "", word, opposite, excludes = [] } = option;
  const schema = z.toJSONSchema(option.schema, { io: "input", unrepresentable: "any" }) as JsonSchema;
  const [help, stated = ""] = option.about.split("; default: ");
  // Help lists the choices, which have a column here.
  const { enum: choices } = [schema.items ?? schema].flat()[0];
  const about = choices?.every((choice) => help.includes(String(choice))) ? help.split(": ")[0] : help;
  const clashes = excludes.map((other) => code(flagOf(other)));
  const row = [
    code(written([name, option])),
    word === undefined ? "switch" : valueWords(schema, option),
    option.isNeeded ? "**Required**" : String(usual) === "" ? stated : code(usual),
    sentence(about) + (clashes.length > 0 ? ` It cannot be used with ${listed(clashes, "or")}.` : ""),
  ];
  return opposite ? [row, [code(flagOf(`no-${name}`)), "switch", "", sentence(opposite)]] : [row];
}

/** An option that parses its own text, such as `2/4`, is a string to whoever types it. `false` is its `--no-` form. */
function valueWords(schema: JsonSchema, { fromText }: Option): string {
  const words = typeWords(schema).replace(", or `false`", "");
  return fromText && /table|any|\[/.test(words) ? "string" : words;
}

function written([name, { word, isArgument, isNeeded }]: NamedOption): string {
  if (isArgument) return isNeeded ? `<${word}>` : `[${word}]`;
  return word === undefined ? flagOf(name) : `${flagOf(name)} <${word}>`;
}

function isFlag([, { isArgument }]: NamedOption): boolean {
  return !isArgument;
}

function identity([name, { about, usual }]: NamedOption): string {
  return JSON.stringify([name, about, usual]);
}

function sentence(help: string): string {
  return `${help[0].toUpperCase()}${help.slice(1)}.`;
}

function fenced(language: string, lines: readonly string[]): string {
  return [`\`\`\`${language}`, ...lines, "```"].join("\n");
}
