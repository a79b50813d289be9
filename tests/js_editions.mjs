// Does for Node what editions.js does for the page. Import it before anything in web/.
import { readFileSync } from "node:fs";

const read = (name) => JSON.parse(readFileSync(new URL(`../data/${name}.json`, import.meta.url)));
globalThis.KEYSPOTTER_EDITIONS = { ...read("editions"), ...read("languages") };
