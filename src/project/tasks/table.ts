type Cell = string | number | boolean | null | undefined;

/** Rows as aligned columns under their keys. Columns that hold fractions show four decimals. */
export function tableLines(rows: readonly object[]): string[] {
  const keys = Object.keys(rows[0] ?? {});
  const columns = keys.map((key) => {
    const values = rows.map((row) => (row as Record<string, Cell>)[key]);
    const isNumeric = values.some((value) => typeof value === "number");
    const hasFractions = values.some((value) => typeof value === "number" && !Number.isInteger(value));
    const texts = [key.replaceAll("_", " "), ...values.map((value) => cellText(value, hasFractions))];
    const width = Math.max(...texts.map(({ length }) => length));
    return texts.map((text) => (isNumeric ? text.padStart(width) : text.padEnd(width)));
  });
  return (columns[0] ?? []).map((_, line) =>
    columns
      .map((column) => column[line])
      .join("  ")
      .trimEnd(),
  );
}

/** @example signed(0.01234) // "+0.0123" */
export function signed(change: number): string {
  return `${change < 0 ? "" : "+"}${change.toFixed(4)}`;
}

function cellText(value: Cell, hasFractions: boolean): string {
  if (typeof value === "boolean") return value ? "yes" : "";
  return typeof value === "number" && hasFractions ? value.toFixed(4) : String(value ?? "-");
}
