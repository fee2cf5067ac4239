/** A failure as a disk reports it, with a system code such as `ENOENT`. */
export function diskError(code: string): Error {
  return Object.assign(new Error(code), { code });
}
