import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import globals from "globals";

/** The layers of web/, lowest first. A module imports only from its own folder and from lower layers. */
const LAYERS = [
  ["lib", "engine", "store.js"],
  ["game", "backend"],
  ["app.js", "worker", "device"],
  ["photo"],
  ["words", "board"],
  ["clues", "live"],
  ["turns", "teach"],
  ["table", "review"],
  ["play", "spymaster", "odds", "games"],
  ["screens.js", "offline.js"],
  ["main.js"],
];

const inWeb = (names) => names.map((name) => `./web/${name}`);
const PARTS = LAYERS.flat();

const layerZones = LAYERS.flatMap((layer, level) =>
  layer.map((part) => ({
    target: `./web/${part}`,
    from: inWeb(LAYERS.slice(level).flat()).filter((other) => other !== `./web/${part}`),
    message: "Import only from a lower layer: see LAYERS in eslint.config.js.",
  })),
).filter(({ from }) => from.length);

const backendZone = {
  target: inWeb(PARTS.filter((part) => part !== "backend")),
  from: "./web/backend",
  except: ["./backend.js", "./connect.js"],
  message: "Go through app.backend.",
};

const ASK_THE_BACKEND = "Only web/backend/ knows where the core runs. Use app.backend, and its `can`.";
const ROUTE = "/(^|\\W)api\\W|^site.json$/";

/** Words from photos and users must stay text. */
const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));
const secret = (property) => ({ property, message: "The key is the Spymaster screen's alone." });
const KEY = ["secrets", "changeSecrets"].map(secret);

export default [
  { ignores: ["*", "!web", "!tests", "!assistant", "!benchmarks", "!eslint.config.js"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...MARKUP],
    },
  },
  {
    files: ["web/**/*.js"],
    languageOptions: { globals: globals.browser },
    plugins: { "import-x": importX },
    settings: { "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "import-x/no-cycle": "error",
      "import-x/no-restricted-paths": ["error", { zones: [...layerZones, backendZone] }],
    },
  },
  {
    files: ["web/**/*.js"],
    ignores: ["web/backend/**", "web/worker/**", "web/store.js", "web/sw.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["fetch", "XMLHttpRequest", "WebSocket", "Worker"].map((name) => ({
          name,
          message: ASK_THE_BACKEND,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        ...[
          `Literal[value=${ROUTE}]`,
          `TemplateElement[value.raw=${ROUTE}]`,
          "Identifier[name=hasServer]",
        ].map((selector) => ({ selector, message: ASK_THE_BACKEND })),
      ],
    },
  },
  {
    files: ["web/**/*.js"],
    ignores: ["web/spymaster/**"],
    rules: { "no-restricted-properties": ["error", ...MARKUP, ...KEY, secret("standingByKey")] },
  },
  { files: ["web/odds/**/*.js"], rules: { "no-restricted-properties": ["error", ...MARKUP, ...KEY] } },
  {
    files: ["web/**/*.js"],
    ignores: [...PARTS.map((part) => `web/${part}${part.endsWith(".js") ? "" : "/**"}`), "web/sw.js"],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: "Program", message: "Give this a layer in eslint.config.js." },
      ],
    },
  },
  { files: ["web/worker/**"], languageOptions: { globals: { FileStore: "readonly" } } },
  {
    files: ["web/sw.js"],
    languageOptions: {
      sourceType: "script",
      globals: { ...globals.serviceworker, FileStore: "readonly", RELEASE: "readonly" },
    },
  },
  { files: ["assistant/**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["benchmarks/*.js", "tests/browser/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
];
