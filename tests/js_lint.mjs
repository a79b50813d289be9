// Lints each [path, code] on standard input as if it were that file, for test_js_layers.py.
import { text } from "node:stream/consumers";

import { ESLint } from "eslint";

const eslint = new ESLint();
const broken = [];
for (const [filePath, code] of JSON.parse(await text(process.stdin))) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  broken.push(messages.map(({ ruleId }) => ruleId));
}
console.log(JSON.stringify(broken));
