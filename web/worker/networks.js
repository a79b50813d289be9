/**
 * Runs networks on onnxruntime-web's WebAssembly module directly, because Python needs the answer at once and
 * the public API only promises it. These exports are not public: the version is pinned, and tests hold them.
 */

/** @import { Tensor } from "./arrays.js" */

const POINTER = 4;
const [LOG_ERRORS, OPTIMISE_ALL, ON_CPU] = [3, 99, 1];
/** ONNX's numbers for the types that our networks take. */
const TYPES = new Map(
  /** @type {[Function, number][]} */ ([
    [Float32Array, 1],
    [Uint8Array, 2],
    [BigInt64Array, 7],
  ]),
);

export class Networks {
  #ort;
  /** What to free when the call under way ends. @type {(() => unknown)[]} */
  #tidying = [];

  /** @param {any} ort the Emscripten module */
  constructor(ort) {
    this.#ort = ort;
    this.#check(ort._OrtInit(1, LOG_ERRORS) === 0);
  }

  get heapBytes() {
    return this.#ort.HEAPU8.length;
  }

  /** @param {Uint8Array} onnx @returns {number} */
  open(onnx) {
    const ort = this.#ort;
    return this.#tidily(() => {
      // No arena and no memory pattern: each would hold memory for one network that the next could use.
      const options = ort._OrtCreateSessionOptions(
        OPTIMISE_ALL,
        false,
        false,
        0,
        false,
        0,
        0,
        LOG_ERRORS,
        0,
        0,
      );
      this.#tidying.push(() => ort._OrtReleaseSessionOptions(options));
      return this.#check(ort._OrtCreateSession(this.#copy(onnx), onnx.length, options));
    });
  }

  /**
   * @param {number} session
   * @param {(take: (name: string, tensor: Tensor) => void) => void} giveInputs
   * @param {string[]} names of the outputs
   * @param {(name: string, tensor: Tensor) => void} useOutput must copy what it needs
   */
  run(session, giveInputs, names, useOutput) {
    const ort = this.#ort;
    this.#tidily(() => {
      /** @type {Map<string, number>} */
      const inputs = new Map();
      giveInputs((name, tensor) => inputs.set(name, this.#tensor(tensor)));
      const outputs = this.#numbers(names.map(() => 0));
      const [inputNames, values] = [this.#texts([...inputs.keys()]), this.#numbers([...inputs.values()])];
      const fault = ort._OrtRun(
        session,
        inputNames,
        values,
        inputs.size,
        this.#texts(names),
        names.length,
        outputs,
        0,
      );
      this.#check(fault === 0);
      const handles = this.#read(outputs, names.length);
      this.#tidying.push(() => handles.forEach((handle) => ort._OrtReleaseTensor(handle)));
      handles.forEach((handle, i) => useOutput(names[i], this.#floats(handle)));
    });
  }

  /** @param {Tensor} tensor */
  #tensor({ data, shape }) {
    const ort = this.#ort;
    const [type, place, sizes] = [TYPES.get(data.constructor), this.#copy(data), this.#numbers(shape)];
    const handle = this.#check(
      ort._OrtCreateTensor(type, place, data.byteLength, sizes, shape.length, ON_CPU),
    );
    this.#tidying.push(() => ort._OrtReleaseTensor(handle));
    return handle;
  }

  /** @param {number} handle @returns {Tensor} */
  #floats(handle) {
    const ort = this.#ort;
    const answers = this.#numbers([0, 0, 0, 0]);
    const places = [0, 1, 2, 3].map((i) => answers + i * POINTER);
    this.#check(ort._OrtGetTensorData(handle, ...places) === 0);
    const [type, place, sizes, rank] = this.#read(answers, places.length);
    const shape = this.#read(sizes, rank);
    ort._OrtFree(sizes);
    if (type !== TYPES.get(Float32Array)) throw new TypeError("A network's outputs must be float32.");
    const length = shape.reduce((product, size) => product * size, 1);
    return { data: new Float32Array(ort.HEAPU8.buffer, place, length), shape };
  }

  /** Into the runtime's memory. @param {ArrayBufferView} data @returns {number} */
  #copy({ buffer, byteOffset, byteLength }) {
    const ort = this.#ort;
    const place = ort._malloc(byteLength || 1);
    if (!place) throw new RangeError("Out of memory.");
    this.#tidying.push(() => ort._free(place));
    this.#refresh();
    ort.HEAPU8.set(new Uint8Array(buffer, byteOffset, byteLength), place);
    return place;
  }

  /** @param {number[]} numbers */
  #numbers(numbers) {
    return this.#copy(Uint32Array.from(numbers));
  }

  /** @param {string[]} texts */
  #texts(texts) {
    return this.#numbers(texts.map((text) => this.#copy(new TextEncoder().encode(`${text}\0`))));
  }

  /** @param {number} place @param {number} count */
  #read(place, count) {
    this.#refresh();
    return [...new Uint32Array(this.#ort.HEAPU8.buffer, place, count)];
  }

  /** The module renews its views of a memory that has grown only when one of its own functions reads it. */
  #refresh() {
    this.#ort.getValue(0, "i8");
  }

  /** @template T @param {T} result false or 0 after a failure */
  #check(result) {
    if (result) return result;
    const answers = this.#numbers([0, 0]);
    this.#ort._OrtGetLastError(answers, answers + POINTER);
    throw new Error(this.#ort.UTF8ToString(this.#read(answers, 2)[1]));
  }

  /** @template T @param {() => T} work */
  #tidily(work) {
    try {
      return work();
    } finally {
      for (const tidy of this.#tidying.splice(0).reverse()) tidy();
    }
  }
}
