/** The loops over whole pictures that seam/pixels.py defines. A picture's shape is height, width, channels. */

/** @typedef {{data: Uint8Array | Uint8ClampedArray, shape: number[]}} Picture */
/** @typedef {{data: Uint8Array | Float32Array}} Values */

/**
 * @param {Picture} picture
 * @param {{data: Float64Array}} back the homography from the view to the picture
 * @param {{data: Uint8Array}} outside
 * @param {Picture} view
 */
export function warp({ data: from, shape: [height, width] }, back, outside, { data: to, shape }) {
  const [a, b, c, d, e, f, g, h, i] = back.data;
  const [rows, columns] = shape;
  const line = width * 3;
  /** @param {number} x @param {number} y @param {number} channel */
  const near = (x, y, channel) =>
    x >= 0 && y >= 0 && x < width && y < height ? from[y * line + x * 3 + channel] : outside.data[channel];
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const scale = 1 / (g * column + h * row + i);
      const x = (a * column + b * row + c) * scale;
      const y = (d * column + e * row + f) * scale;
      if (x >= 0 && y >= 0 && x < width - 1 && y < height - 1) {
        const left = x | 0;
        const top = y | 0;
        const across = x - left;
        const down = y - top;
        for (let upper = top * line + left * 3, end = upper + 3; upper < end; upper++) {
          const high = from[upper] + (from[upper + 3] - from[upper]) * across;
          const low = from[upper + line] + (from[upper + line + 3] - from[upper + line]) * across;
          to[at++] = high + (low - high) * down + 0.5;
        }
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
export function shrink({ data: from, shape: [height, width, depth] }, factor, { data: to, shape }) {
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
