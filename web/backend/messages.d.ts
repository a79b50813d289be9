// What passes between the page and its worker. Only the type checker reads this file.

import type { Progress } from "./backend.js";

export type ToWorker =
  | { deck: object }
  | { id: number; name: string; fields: Record<string, unknown> }
  | { id: number; allowed: boolean }
  | { id: number; cancel: true };

export type FromWorker = { id: number } & (
  | { heard: true }
  | { progress: Progress | null }
  | { question: string }
  | { result: unknown }
  | { error: { code: string; message: string } }
  | { crash: string }
);
