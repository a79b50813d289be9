/** A worker with the site's Python in it, which runs whatever code a test sends. */

import { Packs } from "./keys/worker/packs.js";
import { Python } from "./keys/worker/python.js";

const started = (async () => {
  const packs = await new Packs().open();
  const python = await new Python().start(await packs.read("reader", () => {}));
  await python.add(await packs.read("clues", () => {}));
  return python;
})();

onmessage = async ({ data: { code, photo } }) => {
  try {
    const python = await started;
    python.photo =
      photo && (await createImageBitmap(new Blob([Uint8Array.from(atob(photo), (c) => c.charCodeAt(0))])));
    postMessage({ result: python.pyodide.runPython(code) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
