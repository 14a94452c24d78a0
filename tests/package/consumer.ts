// Projects outside the checkout that depend on the package, as its users' do.
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

const NOT_SOURCE = [".git", "node_modules", "dist", "site", "scratch", "tests"];
// What npm and vitest set for this project must not reach another.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local_prefix)|NODE_ENV|GIT_)/.test(name)),
);

/** Runs a program to its end and gives its output, which a failure includes. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: { ...env, NO_COLOR: "1" } })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

/** Runs one of the checkout's own tools. */
export const runTool = (cwd, name, ...args) => run(cwd, resolve("node_modules/.bin", name), ...args);

/** Commits the checkout as it stands to a new repository, so that building it disturbs no other test. */
export async function copySource(folder) {
  for (const name of readdirSync(".")) if (!NOT_SOURCE.includes(name)) cpSync(name, join(folder, name), { recursive: true });
  await run(folder, "git", "init", "--quiet");
  await run(folder, "git", "add", "--all");
  await run(
    folder,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.invalid",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "--quiet",
    "--message=Copy",
  );
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
}

export async function pack(source) {
  await run(source, "npm", "pack");
  return join(
    source,
    readdirSync(source).find((name) => name.endsWith(".tgz")),
  );
}

/** Installs the package in an empty project, beside other libraries at the versions that the checkout has. */
export async function install(folder, spec, others: string[] = []) {
  const pinned = others.map((name) => `${name}@${JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8")).version}`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", spec, ...pinned);
}

export function compile(folder, include, options) {
  const compilerOptions = { strict: true, target: "es2023", types: ["node"], ...options };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, include }));
  return runTool(folder, "tsc");
}
