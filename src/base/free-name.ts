/** The name that is wanted, or else the first of `walk_2`, `walk_3` and so on that is not taken. */
export function freeName(wanted: string, isTaken: (name: string) => boolean, joint = "_"): string {
  let name = wanted;
  for (let number = 2; isTaken(name); number++) name = `${wanted}${joint}${number}`;
  return name;
}
