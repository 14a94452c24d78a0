// Bundles each entry point of the package into dist/. Node loads a few large modules much faster than hundreds of small ones.
import manifest from "./package.json" with { type: "json" };

const targetsOf = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry).flatMap(targetsOf));
const WORKER_SCRIPTS = ["worker/thread", "worker/thread.node"];
const entries = targetsOf([manifest.exports, manifest.bin ?? {}]).flatMap((path) => path.match(/dist\/(.+)\.js$/)?.[1] ?? []);

export default {
  input: Object.fromEntries([...entries, ...WORKER_SCRIPTS].map((name) => [name, `src/${name}.ts`])),
  external: /^[^./]/,
  platform: "neutral",
  output: { dir: "dist", chunkFileNames: "shared/[name].js", cleanDir: true, comments: false },
};
