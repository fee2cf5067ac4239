/** Hidden, so that no listing of a folder's files ever includes one. */
export function temporaryName(): string {
  return `.spriteskin-${Math.random().toString(36).slice(2)}.tmp`;
}

export function isTemporaryName(name: string): boolean {
  return /^\.spriteskin-\w+\.tmp$/.test(name);
}
