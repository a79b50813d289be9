/** The loops over whole pictures that seam/pixels.py defines. A picture's shape is height, width, channels. */

/** @typedef {{data: Uint8Array, shape: number[]}} Picture */
/** @typedef {{data: Uint8Array | Float32Array}} Values */

/**
 * @param {Picture} picture
 * @param {{data: Float64Array}} back the homography from the view to the picture
 * @param {{data: Uint8Array}} outside
 * @param {Picture} view
 */
export function warp({ data: from, shape: [height, width] }, back, outside, { data: to, shape }) {
  const matrix = back.data;
  const [rows, columns] = shape;
  const line = width * 3;
  /** @param {number} x @param {number} y @param {number} channel */
  const near = (x, y, channel) =>
    x >= 0 && y >= 0 && x < width && y < height ? from[y * line + x * 3 + channel] : outside.data[channel];
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const scale = 1 / (matrix[6] * column + matrix[7] * row + matrix[8]);
      const x = (matrix[0] * column + matrix[1] * row + matrix[2]) * scale;
      const y = (matrix[3] * column + matrix[4] * row + matrix[5]) * scale;
      if (x >= 0 && y >= 0 && x < width - 1 && y < height - 1) {
        // In whole numbers, which are twice as fast: 256ths of a pixel.
        const fineX = (x * 256) | 0;
        const fineY = (y * 256) | 0;
        const across = fineX & 255;
        const down = fineY & 255;
        const d = across * down;
        const c = (down << 8) - d;
        const b = (across << 8) - d;
        const a = 65536 - b - c - d;
        const up = (fineY >> 8) * line + (fineX >> 8) * 3;
        const low = up + line;
        to[at++] = (from[up] * a + from[up + 3] * b + from[low] * c + from[low + 3] * d + 32768) >> 16;
        to[at++] =
          (from[up + 1] * a + from[up + 4] * b + from[low + 1] * c + from[low + 4] * d + 32768) >> 16;
        to[at++] =
          (from[up + 2] * a + from[up + 5] * b + from[low + 2] * c + from[low + 5] * d + 32768) >> 16;
      } else {
        const isAtEdge = x > -1 && y > -1 && x < width && y < height;
        for (let channel = 0; channel < 3; channel++)
          to[at++] = isAtEdge ? blended(near, x, y, channel) + 0.5 : outside.data[channel];
      }
    }
  }
}

/**
 * The slow way, for the few pixels that are partly outside.
 * @param {(x: number, y: number, channel: number) => number} near
 * @param {number} x @param {number} y @param {number} channel
 */
function blended(near, x, y, channel) {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const along = (/** @type {number} */ row) =>
    near(left, row, channel) * (left + 1 - x) + near(left + 1, row, channel) * (x - left);
  return along(top) * (top + 1 - y) + along(top + 1) * (y - top);
}

/**
 * The mean of each `factor` by `factor` pixels, as RGB. A block at the edge may be smaller.
 * @param {Picture} picture RGB or RGBA
 * @param {number} factor
 * @param {Picture} small
 */
export function shrink(picture, factor, small) {
  const [[height, width], [rows, columns]] = [picture.shape, small.shape];
  // The two cases that every live frame meets have quicker loops of their own.
  if (factor === 1) copyColours(picture, small);
  else if (factor === 2 && height >= 2 * rows && width >= 2 * columns) halve(picture, small);
  else averageBlocks(picture, factor, small);
}

/** @param {Picture} picture @param {Picture} copy */
function copyColours({ data: from, shape: [, , depth] }, { data: to }) {
  for (let source = 0, at = 0; source < from.length; source += depth) {
    to[at++] = from[source];
    to[at++] = from[source + 1];
    to[at++] = from[source + 2];
  }
}

/** @param {Picture} picture @param {Picture} small */
function halve({ data: from, shape: [, width, depth] }, { data: to, shape: [rows, columns] }) {
  const line = width * depth;
  for (let row = 0, at = 0; row < rows; row++) {
    for (let up = 2 * row * line, end = at + columns * 3; at < end; up += 2 * depth) {
      const low = up + line;
      to[at++] = (from[up] + from[up + depth] + from[low] + from[low + depth] + 2) >> 2;
      to[at++] = (from[up + 1] + from[up + depth + 1] + from[low + 1] + from[low + depth + 1] + 2) >> 2;
      to[at++] = (from[up + 2] + from[up + depth + 2] + from[low + 2] + from[low + depth + 2] + 2) >> 2;
    }
  }
}

/** @param {Picture} picture @param {number} factor @param {Picture} small */
function averageBlocks({ data: from, shape: [height, width, depth] }, factor, { data: to, shape }) {
  const [rows, columns] = shape;
  for (let row = 0, at = 0; row < rows; row++) {
    const top = row * factor;
    const high = Math.min(factor, height - top);
    for (let column = 0; column < columns; column++) {
      const left = column * factor;
      const wide = Math.min(factor, width - left);
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let y = top; y < top + high; y++) {
        for (let source = (y * width + left) * depth, n = wide; n > 0; n--, source += depth) {
          red += from[source];
          green += from[source + 1];
          blue += from[source + 2];
        }
      }
      const share = 1 / (high * wide);
      to[at++] = red * share + 0.5;
      to[at++] = green * share + 0.5;
      to[at++] = blue * share + 0.5;
    }
  }
}

/** @param {Picture} picture @param {Values} table @param {Values} found */
export function lookUp({ data: from }, { data: table }, { data: to }) {
  for (let at = 0; at < from.length; at += 3) {
    to[at] = table[from[at] * 3];
    to[at + 1] = table[from[at + 1] * 3 + 1];
    to[at + 2] = table[from[at + 2] * 3 + 2];
  }
}
