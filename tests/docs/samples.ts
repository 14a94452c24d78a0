// The manual's TypeScript samples, each written out as a module. A block marked "ts fragment" is not one.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { afterAll } from "vitest";

const NEEDS_BROWSER = /from "(ecosphere\/(storage|excalibur|worker)|excalibur)"|\bdocument\./;

export function samplesIn(page, text) {
  return [...text.matchAll(/^( *)```(?:ts|typescript)\r?\n([^]*?)^\1```/gm)].map(({ 2: code, index }) => {
    const line = text.slice(0, index).split("\n").length;
    return { name: `${page}:${line}`, file: `${basename(page, ".md")}-${line}.ts`, code, needsBrowser: NEEDS_BROWSER.test(code) };
  });
}

export const PAGES = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter(
  (page) => page.endsWith(".md") && existsSync(page),
);

/** The folder lies inside the checkout, where the package's names resolve to its source. It goes when the test file ends. */
export function writeSamples() {
  mkdirSync("scratch", { recursive: true });
  const folder = resolve(mkdtempSync("scratch/samples-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const samples = PAGES.flatMap((page) => samplesIn(page, readFileSync(page, "utf8")));
  for (const { file, code } of samples) writeFileSync(join(folder, file), `${code}\nexport {};\n`);
  return { folder, samples };
}
