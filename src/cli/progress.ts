/** Runs a long job under a progress bar on stderr, if that is a terminal. */
export async function withProgress<T>(
  label: string,
  job: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  if (!process.stderr.isTTY) return job(() => {});
  const width = 30;
  const eraseLine = "\r\u001b[K";
  try {
    return await job((done, total) => {
      const bar = "█".repeat(Math.round((done / total) * width)).padEnd(width, "░");
      process.stderr.write(`${eraseLine}${label} ${bar} ${done}/${total}`);
    });
  } finally {
    process.stderr.write(eraseLine);
  }
}
