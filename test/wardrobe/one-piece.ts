const unvisited = new Uint8Array(256 * 256);
const owners = new Uint8Array(unvisited.length);
const stack = new Int32Array(unvisited.length);
const [FIGURE, EFFECT] = [1, 2];

/**
 * Whether everything but effects is one 8-connected piece, in which no item's gear hangs by another's alone.
 * It runs on every frame of every outfit, so it allocates nothing.
 * @param ownerOf painter → a number for its item, or 0.
 */
export function isOnePiece({ material, origin, painter, base: { label }, width, height }, effects, ownerOf) {
  const stride = width + 1;
  if ((height + 3) * stride > unvisited.length) throw new Error(`a frame of ${width}×${height} is too large`);
  unvisited.fill(0, 0, (height + 3) * stride);
  let left = 0;
  for (let y = 0, index = 0; y < height; y++) {
    for (let at = (y + 1) * stride + 1, end = at + width; at < end; at++, index++) {
      if (material[index] === 0) continue;
      const isOnBody = origin[index] >= 0;
      const isEffect = isOnBody && (effects >>> label[origin[index]]) & 1;
      unvisited[at] = isEffect ? EFFECT : FIGURE;
      owners[at] = isOnBody ? 0 : ownerOf[painter[index]];
      if (!isEffect && (left++ === 0 || isOnBody)) stack[0] = at;
    }
  }
  unvisited[stack[0]] = 0;
  left--;
  for (let size = 1; size > 0; ) {
    const at = stack[--size];
    for (let row = at - stride; row <= at + stride; row += stride) {
      for (let next = row - 1; next <= row + 1; next++) {
        if (unvisited[next] === 0 || (owners[at] && owners[next] && owners[at] !== owners[next])) continue;
        if (unvisited[next] === FIGURE) left--;
        unvisited[next] = 0;
        stack[size++] = next;
      }
    }
  }
  return left === 0;
}
