// Bundles each entry point of the package into dist/. Node loads a few large modules much faster than hundreds of small ones.
import { readFileSync } from "node:fs";
import manifest from "./package.json" with { type: "json" };

const targetsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry).flatMap(targetsOf));
const WORKER_SCRIPTS = ["worker/thread", "worker/thread.node"];
const entries = targetsOf([manifest.exports, manifest.bin ?? {}]).flatMap((path) => path.match(/dist\/(.+)\.js$/)?.[1] ?? []);

// Alea is bundled because it is not an ES module, and Vite's development server gives a package's worker its imports as they are.
const ALEA_NOTICE = `/*! Includes alea.\n${readFileSync("node_modules/alea/LICENSE", "utf8")}*/`;
const postBanner = ({ moduleIds }) => (moduleIds.some((id) => /node_modules.alea/.test(id)) ? ALEA_NOTICE : "");

// An engine reads a large table several times faster as JSON than as code.
const tablesAsJson = {
  name: "tables-as-json",
  load: {
    filter: { id: /assets.(plants|animals|fungi|biomes|things|items)\.json$/ },
    handler(id) {
      const json = JSON.stringify(JSON.parse(readFileSync(id, "utf8")));
      return { code: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});`, moduleType: "js" };
    },
  },
};

export default {
  input: Object.fromEntries([...entries, ...WORKER_SCRIPTS].map((name) => [name, `src/${name}.ts`])),
  external: /^(?!alea$)[^./]/,
  resolve: { mainFields: ["main"] },
  plugins: [tablesAsJson],
  platform: "neutral",
  output: { dir: "dist", chunkFileNames: "shared/[name].js", cleanDir: true, comments: false, postBanner },
};
