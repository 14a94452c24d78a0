// Writes docs/api.md from the doc comments and the schema of the settings.
import { writeFileSync } from "node:fs";
import * as v from "valibot";
import { resolveSettings, SETTINGS } from "../../src/catalogue/settings/index.js";
import { type Entry, type Export, readApi } from "./read.js";

const GROUPS: Record<Export["kind"], string> = { function: "Functions", class: "Classes", constant: "Constants", type: "Types" };

/** A row for each setting, and for each field of one that has fields. */
function settingRows(schemas: v.ObjectEntries, defaults: object, prefix = ""): string[] {
  return Object.entries(schemas).flatMap(([name, optional]) => {
    const schema = ("wrapped" in optional ? optional.wrapped : optional) as v.GenericSchema;
    const fallback = (defaults as Record<string, object | undefined>)[name];
    const meaning = v.getDescription(schema) ?? "";
    if ("entries" in schema) return settingRows(schema.entries as v.ObjectEntries, fallback ?? {}, `${prefix}${name}.`);
    const accepts = "message" in schema && typeof schema.message === "string" ? schema.message : "";
    return `| \`${prefix}${name}\` | ${fallback === undefined ? "" : `\`${JSON.stringify(fallback)}\``} | ${accepts} | ${meaning} |`;
  });
}

const anchorOf = (heading: string): string => heading.toLowerCase().replaceAll("/", "");

function sectionOf({ specifier, exports }: Entry): string[] {
  const groups = Object.entries(GROUPS)
    .map(([kind, title]) => ({ title, members: exports.filter((one) => one.kind === kind) }))
    .filter(({ members }) => members.length > 0);
  return [
    `## ${specifier}`,
    ...groups.map(({ title, members }) => `**${title}:** ${members.map(({ name }) => `\`${name}\``).join(", ")}`),
    ...groups.flatMap(({ members }) =>
      members.flatMap(({ name, doc, code }) => [`### ${name}`, doc, `\`\`\`ts fragment\n${code}\n\`\`\``]),
    ),
  ];
}

const entries = readApi();
const blocks = [
  "# API",
  "`npm run docs:api` writes this page from the doc comments. A planet's calls are under [Planet](#planet) and the interfaces that it extends.",
  ["Settings", ...entries.map(({ specifier }) => specifier)].map((heading) => `- [${heading}](#${anchorOf(heading)})`).join("\n"),
  "## Settings",
  "These are the plain settings of `generatePlanet`. [PlanetSettings](#planetsettings) adds its maps and tables.",
  ["| Setting | Default | Accepts | Meaning |", "| - | - | - | - |", ...settingRows(SETTINGS, resolveSettings().settings)].join(
    "\n",
  ),
  ...entries.flatMap(sectionOf),
];
writeFileSync("docs/api.md", `${blocks.join("\n\n")}\n`);
