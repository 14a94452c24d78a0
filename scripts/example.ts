// Runs one of examples/ against the source: `npm run example three`. One with a page is served, and any other is run.
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "vite";

const names = readdirSync("examples").filter((folder) => existsSync(`examples/${folder}/main.ts`));
const [name] = process.argv.splice(2, 1);

if (!names.includes(name)) {
  console.error(`Usage: npm run example <${names.join(" | ")}>`);
  process.exitCode = 2;
} else if (existsSync(`examples/${name}/index.html`)) {
  const root = `examples/${name}`;
  const optimizeDeps = { entries: ["index.html", "../../src/index.ts"] };
  const server = await createServer({
    configFile: "vite.config.ts",
    root,
    cacheDir: `../../node_modules/.vite-${name}`,
    optimizeDeps,
  });
  (await server.listen()).printUrls();
} else {
  await import(`../examples/${name}/main.ts`);
}
