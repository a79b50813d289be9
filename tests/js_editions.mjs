// Does for Node what editions.js does for the page. Import it before anything in web/.
import { readFileSync } from "node:fs";

globalThis.KEYSPOTTER_EDITIONS = JSON.parse(readFileSync(new URL("../data/editions.json", import.meta.url)));
