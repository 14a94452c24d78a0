// Reads what each entry point exports, from the declarations that the build emits.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { isInterfaceDeclaration, isVariableDeclaration, type Node } from "typescript/ast";
import { API, type Project, SymbolFlags, type Symbol as TsSymbol, TypeFormatFlags } from "typescript/sync";
import manifest from "../../package.json" with { type: "json" };

export interface Export {
  name: string;
  kind: "function" | "class" | "constant" | "type";
  /** Its doc comment, or nothing. */
  doc: string;
  /** Its declaration, with the comments on its members. */
  code: string;
}

export interface Entry {
  specifier: string;
  exports: Export[];
}

const WHOLE_TYPE = TypeFormatFlags.NoTruncation | TypeFormatFlags.InTypeAlias;

function kindOf({ flags }: TsSymbol): Export["kind"] {
  if (flags & SymbolFlags.Class) return "class";
  if (flags & SymbolFlags.Function) return "function";
  return flags & SymbolFlags.Variable ? "constant" : "type";
}

const textOf = (node: Node): string => node.getSourceFile().text.slice(node.pos, node.end);

function ownCode(node: Node): string {
  const text = textOf(node).replace(/^(\s*\/\*[^]*?\*\/)*\s*(export )?(declare )?/, "");
  return isVariableDeclaration(node) ? `const ${text};` : text.replace(/^\s*(\/\*\*.*\*\/\s*)?(private |#private).*\n/gm, "");
}

/** Members from interfaces that no entry point names, which a reader could not look up. */
function hiddenMembers(project: Project, symbol: TsSymbol, publicNames: ReadonlySet<string>): string[] {
  const { checker } = project;
  return checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)).flatMap(({ declarations }) => {
    const member = declarations[0]?.resolve(project);
    return member && isInterfaceDeclaration(member.parent) && !publicNames.has(member.parent.name.text) ? [textOf(member)] : [];
  });
}

function codeOf(project: Project, symbol: TsSymbol, publicNames: ReadonlySet<string>): string {
  const nodes = symbol.declarations.map((handle) => handle.resolve(project)!);
  const code = nodes.map(ownCode).join("\n");
  if (/\bv\.Infer/.test(code)) {
    const type = project.checker.getDeclaredTypeOfSymbol(symbol);
    return `type ${symbol.name} = ${project.checker.typeToString(type, undefined, WHOLE_TYPE).replaceAll(" | undefined", "")};`;
  }
  if (!isInterfaceDeclaration(nodes[0]) || !nodes[0].heritageClauses) return code;
  return code.replace(/\s*\}$/, () => `${hiddenMembers(project, symbol, publicNames).join("")}\n}`);
}

function entriesOf(project: Project, files: [specifier: string, file: string][]): Entry[] {
  const { checker, program } = project;
  const symbols = files.map(([, file]) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!).map((symbol) => ({
      name: symbol.name,
      symbol: symbol.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol,
    })),
  );
  const publicNames = new Set(symbols.flat().map(({ name }) => name));
  return files.map(([specifier], at) => ({
    specifier,
    exports: symbols[at]
      .map(({ name, symbol }) => ({
        name,
        kind: kindOf(symbol),
        doc: symbol.getDocumentationComment(checker),
        // A function may be exported under another name than its own.
        code: codeOf(project, symbol, publicNames).replace(/^function \w+/, `function ${name}`),
      }))
      .sort((first, second) => first.name.localeCompare(second.name, "en")),
  }));
}

/** Every entry point of package.json, with its exports in alphabetical order. */
export function readApi(): Entry[] {
  mkdirSync("scratch", { recursive: true });
  const folder = resolve(mkdtempSync("scratch/api-"));
  const api = new API();
  try {
    const flags = ["-p", "tsconfig.build.json", "--noCheck", "--declaration", "--emitDeclarationOnly", "--outDir", folder];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags], { stdio: "inherit" });
    const files = Object.entries(manifest.exports)
      .map(([path, target]) => [manifest.name + path.slice(1), typeof target === "string" ? target : target.default])
      .filter(([, target]) => target.endsWith(".js"))
      .map(([specifier, target]): [string, string] => [
        specifier,
        resolve(folder, target.replace(/^\.\/dist\/(.*)\.js$/, "$1.d.ts")),
      ]);
    const config = resolve(folder, "tsconfig.json");
    writeFileSync(config, JSON.stringify({ extends: "../../tsconfig.json", include: files.map(([, file]) => file) }));
    return entriesOf(api.createSnapshot({ openProjects: [config] }).getProjects()[0], files);
  } finally {
    api.close();
    rmSync(folder, { recursive: true });
  }
}
