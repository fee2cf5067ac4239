/**
 * Pairs a strip's frames with the ones that came in, keeping their order, so that the pairs differ as little
 * as can be. Only the longer list has any left over, and the first frame that came in always has a partner.
 * @returns for each frame that came in, its partner's position, or undefined if it is a new frame.
 */
export function alignFrames(
  incoming: number,
  existing: number,
  difference: (incoming: number, existing: number) => number,
): (number | undefined)[] {
  if (incoming === existing) return Array.from({ length: incoming }, (_, position) => position);
  const isGrowing = incoming > existing;
  const [shorter, longer] = isGrowing ? [existing, incoming] : [incoming, existing];

  // best[skipped] is the cheapest way to pair the frames so far, having passed over that many of the longer list.
  let best = [{ cost: 0, partners: [] as number[] }];
  for (let position = 0; position < shorter; position++) {
    const earlier = best;
    const mostSkipped = isGrowing && position === 0 ? 0 : longer - shorter;
    best = Array.from({ length: mostSkipped + 1 }, (_, skipped) => {
      const from = earlier.slice(0, skipped + 1).reduce((a, b) => (b.cost < a.cost ? b : a));
      const partner = position + skipped;
      const cost = isGrowing ? difference(partner, position) : difference(position, partner);
      return { cost: from.cost + cost, partners: [...from.partners, partner] };
    });
  }
  const { partners } = best.reduce((a, b) => (b.cost < a.cost ? b : a));
  if (!isGrowing) return partners;
  return Array.from({ length: incoming }, (_, position) =>
    partners.includes(position) ? partners.indexOf(position) : undefined,
  );
}
