/** NumPy's arrays, seen from JavaScript where they lie in Python's memory. */

/** @typedef {{getBuffer: () => Tensor & {release: () => void}}} NumPyArray */
/** @typedef {{data: Uint8Array | Float32Array | Float64Array | BigInt64Array, shape: number[]}} Tensor */

/**
 * Python's memory moves when it grows, so `use` must not call Python, nor keep what it is given.
 * @template T
 * @param {NumPyArray[]} arrays
 * @param {(...tensors: any[]) => T} use
 */
export function seeing(arrays, use) {
  const buffers = arrays.map((array) => array.getBuffer());
  try {
    return use(...buffers);
  } finally {
    buffers.forEach((buffer) => buffer.release());
  }
}
