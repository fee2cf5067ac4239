/** All that can be reached from `starts`, the nearest first. For the pixels of a mask, `regionsOf` is faster. */
export function reachableFrom<T>(starts: Iterable<T>, neighboursOf: (node: T) => Iterable<T>): Set<T> {
  const reached = new Set(starts);
  // A Set also visits what is added while it is walked.
  for (const node of reached) for (const next of neighboursOf(node)) reached.add(next);
  return reached;
}

/** Some nodes in the groups that hang together. Neighbours that are not among them are passed over. */
export function connectedGroups<T>(nodes: Iterable<T>, neighboursOf: (node: T) => readonly T[]): T[][] {
  const left = new Set(nodes);
  const groups: T[][] = [];
  for (const first of left) {
    left.delete(first);
    groups.push([
      ...reachableFrom([first], (node) => neighboursOf(node).filter((next) => left.delete(next))),
    ]);
  }
  return groups;
}
