// What the workers get from plain scripts. Only the type checker reads this file.

declare var FileStore: typeof Store;
declare var RELEASE: { files: string[]; hashes: string[]; packs: Record<string, Item[]> };
