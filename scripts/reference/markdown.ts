export function code(value: unknown): string {
  return `\`${value}\``;
}

/** @example listed(["a", "b", "c"], "or") // "a, b or c" */
export function listed(words: readonly string[], joiner: "and" | "or"): string {
  return words.length < 2 ? words.join() : `${words.slice(0, -1).join(", ")} ${joiner} ${words.at(-1)}`;
}

/** Nothing, if there are no rows. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  if (rows.length === 0) return "";
  return [line(headings), `|${"---|".repeat(headings.length)}`, ...rows.map(line)].join("\n");
}

/** @param source where a contributor should make a change. */
export function page(title: string, source: string, blocks: readonly string[]): string {
  const notice = `<!-- \`npm run reference\` writes this page from ${source}. -->`;
  const filled = blocks.map((block) => block.trim()).filter((block) => block !== "");
  return `${[`# ${title}`, notice, ...filled].join("\n\n")}\n`;
}
