const WIDTH = 30;
const ERASE_LINE = "\r\u001b[K";

/** Runs a job that has a label under a progress bar on stderr, if that is a terminal. */
export async function withProgress<T>(
  label: string | undefined,
  job: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  const { stderr } = process;
  if (label === undefined || !stderr.isTTY) return job(() => {});
  try {
    return await job((done, total) => {
      const count = `${done}/${total}`;
      // A line that wrapped could not be erased.
      const width = Math.max(0, Math.min(WIDTH, (stderr.columns || 80) - label.length - count.length - 3));
      const bar = "█".repeat(Math.round((done / Math.max(1, total)) * width)).padEnd(width, "░");
      stderr.write(`${ERASE_LINE}${label} ${bar} ${count}`);
    });
  } finally {
    stderr.write(ERASE_LINE);
  }
}
