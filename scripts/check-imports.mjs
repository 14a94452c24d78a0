// Checks that each folder of src/ imports only what lies beneath it. docs/architecture.md explains the layers.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

const FOUNDATION = ["errors", "math", "sphere", "components", "catalogue", "assets"];
const SIMULATION = [...FOUNDATION, "state", "ecology", "worldgen", "ground", "systems"];
const MAY_IMPORT = {
  errors: [],
  math: ["errors"],
  sphere: ["errors", "math"],
  components: [],
  catalogue: ["errors", "assets"],
  state: FOUNDATION,
  ecology: [...FOUNDATION, "state"],
  worldgen: [...FOUNDATION, "state", "ecology"],
  ground: [...FOUNDATION, "state", "ecology"],
  systems: SIMULATION,
  save: FOUNDATION,
  planet: [...SIMULATION, "save"],
  index: [...SIMULATION, "save", "planet"],
  earth: ["index", "assets"],
  storage: ["index", "save", "planet", "errors", "math"],
  worker: ["index", "save", "planet", "systems", "errors", "math"],
  hosts: ["index", "errors"],
  maps: ["index", "errors", "math", "catalogue", "assets"],
  cli: ["index", "maps", "earth", "assets"],
  game: ["ecosphere", "assets"],
};
const MAY_IMPORT_EXCALIBUR = /^src\/(game\/|hosts\/excalibur)/;

const layerOf = (path) => (path.startsWith("src/") ? path.split("/")[1].split(".")[0] : path.split("/")[0]);

function isAllowed(file, specifier) {
  const layer = layerOf(file);
  if (specifier === "excalibur") return MAY_IMPORT_EXCALIBUR.test(file);
  if (specifier.startsWith("node:")) return layer === "cli" || file.endsWith(".node.ts");
  if (/^ecosphere($|\/)/.test(specifier)) return MAY_IMPORT[layer].includes("ecosphere");
  if (!specifier.startsWith(".")) return true;
  // Node needs the extension. The type checker does not ask for it: Excalibur's typings need "bundler" resolution.
  if (!/\.\w+(\?\w+)?$/.test(specifier)) return false;
  const target = layerOf(posix.join(posix.dirname(file), specifier));
  return target === layer || MAY_IMPORT[layer].includes(target);
}

const files = readdirSync("src", { recursive: true })
  .map((name) => `src/${name.replaceAll("\\", "/")}`)
  .filter((file) => /\.tsx?$/.test(file));
const faults = files.flatMap((file) =>
  [...readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport\(?\s*)"([^"]+)"/g)]
    .filter(([, specifier]) => !isAllowed(file, specifier))
    .map(([, specifier]) => `${file} may not import ${specifier}`),
);
console.log(faults.join("\n") || `The imports of ${files.length} files run in the right direction.`);
process.exitCode = faults.length > 0 ? 1 : 0;
