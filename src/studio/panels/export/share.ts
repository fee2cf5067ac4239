/** Opens the character in the page's address, if there is one. */
export async function openSharedLink(): Promise<boolean> {
  return false;
}
