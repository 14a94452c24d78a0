// One pack and one install serve every test here, and the examples run against that install.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { generatePlanet, loadPlanet } from "ecosphere";
import { earthRelief } from "ecosphere/earth";
import { decode } from "fast-png";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import manifest from "../../package.json";
import { launchChromium } from "../../scripts/chromium.mjs";
import { compile, copySource, install, pack, run, runTool } from "./consumer.js";

const SLOW_MS = 900_000;
const LOOPBACK = { host: "127.0.0.1", port: 0 };
const folder = realpathSync(mkdtempSync(join(tmpdir(), "ecosphere-package-")));
const [source, game] = [join(folder, "source"), join(folder, "game")];
let tarball;
let earthHash;

beforeAll(async () => {
  await copySource(source);
  tarball = await pack(source);
  await install(game, tarball, ["bitecs", "excalibur", "miniplex", "three", "@types/three", "@types/node"]);
  cpSync("examples", join(game, "examples"), { recursive: true });
  await compile(game, ["examples"], {
    moduleResolution: "bundler",
    module: "esnext",
    skipLibCheck: true,
    rootDir: "examples",
    outDir: "built",
  });
  earthHash = (await generatePlanet({ level: 4, relief: earthRelief() })).stateHash();
}, SLOW_MS);
afterAll(() => rmSync(folder, { recursive: true }));

describe("the package", () => {
  async function takeFirstSteps(project) {
    cpSync("tests/package/first-steps.mjs", join(project, "first-steps.mjs"));
    const { items, ...rest } = JSON.parse(await run(project, "node", "first-steps.mjs"));
    expect(items[0].count).toBeGreaterThan(0);
    expect(rest).toEqual({ freshHash: earthHash, isKept: true, refusal: "invalid-settings" });
    await run(project, "npx", "--no", "ecosphere", "map", "--seed", "tern", "--level", "4", "--out", "map.png");
    expect(decode(readFileSync(join(project, "map.png"))).width).toBeGreaterThan(500);
  }

  test("generates, harvests, saves and draws a map when installed from its tarball", () => takeFirstSteps(game));

  test("does the same when installed from a git URL, without Excalibur", { timeout: SLOW_MS }, async () => {
    await install(join(folder, "from-git"), `git+file://${source}`);
    await takeFirstSteps(join(folder, "from-git"));
  });

  test("passes publint and attw", async () => {
    expect(await runTool(folder, "publint", "run", "--strict", tarball)).toContain("All good");
    expect(await runTool(folder, "attw", "--profile", "esm-only", "--no-definitely-typed", tarball)).toContain(
      "ecosphere/worker",
    );
  });

  test.each([
    ["nodenext", "nodenext"],
    ["bundler", "esnext"],
  ])("has types that a strict compiler accepts under %s resolution", async (moduleResolution, module) => {
    // Excalibur's own typings import each other without extensions, which only "bundler" follows.
    const isChecked = (path) => !path.endsWith(".json") && (path !== "./excalibur" || moduleResolution === "bundler");
    const lines = Object.keys(manifest.exports)
      .filter(isChecked)
      .map((path, at) => `export * as entry${at} from "ecosphere${path.slice(1)}";`);
    const misuse = '// @ts-expect-error\nawait (await import("ecosphere")).generatePlanet({ level: "high" });';
    writeFileSync(join(game, "entries.ts"), [...lines, misuse].join("\n"));
    const include = ["entries.ts", "examples/bitecs", "examples/mod", "examples/server"];
    expect(await compile(game, include, { moduleResolution, module, noEmit: true })).toBe("");
  });
});

describe("the example for", () => {
  const outputOf = (name) => run(game, "node", `built/${name}/main.js`);

  test("bitECS gathers, and leaves only the player", async () => {
    expect(await outputOf("bitecs")).toMatch(/100 m: \{\s+\w+: [1-9][^]*[1-9]\d* objects are near[^]*holds 1 entity/);
  });

  test("miniplex mows a meadow, which grows back", async () => {
    const [before, mown, later] = (await outputOf("miniplex")).match(/\d+/g).map(Number);
    expect([before > 10, mown, later > before / 2]).toEqual([true, 0, true]);
  });

  test("a mod harvests its own item in its own biome, and keeps its component through a save", async () => {
    const output = await outputOf("mod");
    expect(output).toMatch(/^Heath[:,] [^]*item: 'honeybells'/);
    const [loadedMm, laterMm] = output.match(/[\d.]+(?= mm$)/gm).map(Number);
    expect([loadedMm > 1, laterMm > 1.5 * loadedMm]).toEqual([true, true]);
  });

  async function startServer() {
    const child = spawn(process.execPath, ["built/server/main.js", "served.eco", "0"], {
      cwd: game,
      stdio: ["ignore", "pipe", "inherit"],
    });
    onTestFinished(() => void child.kill("SIGKILL"));
    const [line] = await once(child.stdout, "data");
    const ask = async (path, method = "GET") => (await fetch(/http:\S+/.exec(line)[0] + path, { method })).json();
    return { ask, stop: (signal) => (child.kill(signal), once(child, "exit")) };
  }

  test("a server keeps a harvest through a kill and its clock through a stop, and leaves a damaged file alone", async () => {
    const file = join(game, "served.eco");
    const first = await startServer();
    const { id, place } = (await first.ask("near")).find(({ type, quantity }) => type === "grass" && quantity > 0);
    expect(await first.ask("near?lat=north")).toEqual({ error: expect.stringContaining("lat") });
    expect(await first.ask(`harvest?id=${id}`, "POST")).toMatchObject({ ok: true });
    await first.stop("SIGKILL");

    const second = await startServer();
    expect(await second.ask(`near?lat=${place.lat}&lon=${place.lon}`)).toContainEqual(
      expect.objectContaining({ id, quantity: 0 }),
    );
    const { minutes } = await loadPlanet(readFileSync(file));
    await expect.poll(async () => (await second.ask("")).date.minute, { timeout: 60_000 }).toBeGreaterThan(minutes);
    expect(await second.stop("SIGTERM")).toEqual([0, null]);
    expect((await loadPlanet(readFileSync(file))).minutes).toBeGreaterThan(minutes);

    const damaged = readFileSync(file).subarray(0, 1000);
    writeFileSync(file, damaged);
    await expect(run(game, "node", "built/server/main.js", "served.eco", "0")).rejects.toThrow("save-damaged");
    expect(readFileSync(file).equals(damaged)).toBe(true);
  });

  /** Opens what a Vite server serves, once the example has told where the player stands. */
  async function play(server) {
    const browser = await launchChromium();
    onTestFinished(() => browser.close().then(() => server.close()));
    const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.setDefaultTimeout(240_000);
    const says = async (pattern) => {
      const isSaid = async () => errors.length > 0 || pattern.test(await page.getByRole("status").textContent());
      await expect.poll(isSaid, { timeout: 240_000, interval: 250 }).toBe(true);
      expect(errors).toEqual([]);
    };
    await page.goto(server.resolvedUrls.local[0]);
    await says(/: .*\.$/);
    return { page, says };
  }
  const configOf = (name) => ({ configFile: false, root: join(game, "examples", name), logLevel: "error" });

  test("Excalibur runs on Vite's development server with no configuration, gathers, and finds its save again", async () => {
    const { page, says } = await play(await (await createServer({ ...configOf("excalibur"), server: LOOPBACK })).listen());
    const savedMinutes = () =>
      page.evaluate(
        "import('/@id/ecosphere/storage').then((s) => s.openSaves('ecosphere-excalibur-example').list()).then((l) => l[0]?.minutes)",
      );
    await page.keyboard.press("t");
    await says(/of year 1$/);
    await page.keyboard.press("e");
    await says(/^Got \d+ /);
    await expect.poll(savedMinutes, { timeout: 120_000 }).toBeGreaterThanOrEqual(30 * 1440);
    await page.reload();
    await says(/: .*\.$/);
    await page.keyboard.press("t");
    await says(/^March of year 1$/);
  });

  test("three.js, built by Vite with its worker and Earth, draws land under a sky and can be walked", async () => {
    await build(configOf("three"));
    const { page, says } = await play(await preview({ ...configOf("three"), preview: LOOPBACK }));
    const look = async () => decode(await page.screenshot({ style: "p { display: none }" }));
    const { data, channels } = await look();
    const pixels = Array.from({ length: data.length / channels }, (_, at) => data.subarray(channels * at, channels * at + 3));
    expect(pixels.filter(([, green, blue]) => green > blue + 15).length / pixels.length).toBeGreaterThan(0.2);
    expect(new Set(pixels.map(String)).size).toBeGreaterThan(500);
    await page.keyboard.down("w");
    await expect.poll(async () => Buffer.compare((await look()).data, data), { timeout: 240_000 }).not.toBe(0);
    await says(/./);
  });
});
