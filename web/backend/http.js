/** Requests to the Keyspotter server. Every failure becomes a BackendError that can be shown as it is. */

import { BackendError } from "./backend.js";

const PATIENCE_MS = 60_000;

/**
 * GETs, or POSTs `body` as a form or as JSON. The reply is JSON, or a Blob for a picture.
 * Aborting `signal` rejects with the code "cancelled".
 * @param {string} path relative to the page, such as "api/odds"
 * @param {FormData | object} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function request(path, body, signal) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  signal?.addEventListener("abort", abort);
  try {
    signal?.throwIfAborted();
    const response = await fetch(path, { ...encode(body), signal: stop.signal });
    const isPicture = response.headers.get("Content-Type")?.startsWith("image/");
    const reply = await (isPicture ? response.blob() : response.json()).catch(() => null);
    stop.signal.throwIfAborted();
    if (response.ok && reply) return reply;
    if (typeof reply?.error?.message === "string")
      throw new BackendError(reply.error.code, reply.error.message);
    throw new BackendError(
      "server",
      `The server gave no usable answer (HTTP ${response.status}). Try again.`,
    );
  } catch (error) {
    if (signal?.aborted) throw new BackendError("cancelled", "Cancelled.");
    if (error instanceof BackendError) throw error;
    throw new BackendError(
      "unreachable",
      "The computer that runs Keyspotter is not answering. Check that it is awake and on the same Wi-Fi.",
    );
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/** @param {FormData | object} [body] @returns {RequestInit} */
function encode(body) {
  if (!body) return {};
  if (body instanceof FormData) return { method: "POST", body };
  return { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
}
