// Builds a planet's table of species from the built-in catalogue and a host's records.
import * as v from "valibot";
import animals from "../../assets/animals.json" with { type: "json" };
import fungi from "../../assets/fungi.json" with { type: "json" };
import plants from "../../assets/plants.json" with { type: "json" };
import { EcosphereError, shown } from "../errors.js";
import { checked, oneOf, suggestion } from "./check.js";
import { type LifeInputs, MOST_SPECIES } from "./settings/life.js";
import { completeSpecies } from "./species-defaults.js";
import { SPECIES_SCHEMAS, type SpeciesRecord } from "./species-schema.js";
import { KINDS, type Species } from "./species.js";
import type { Tables } from "./tables.js";

const FILES = { flora: plants, fauna: animals, funga: fungi };
const HAS_KIND = v.object({ kind: oneOf(KINDS) }, ({ expected }) => (expected === "Object" ? "an object" : "given"));

/** The tables that species refer to. */
type Others = Omit<Tables, "species">;

/** A new copy of the built-in catalogue, to filter or alter and hand back as the `species` setting. */
export function builtInSpecies(): Species[] {
  // A test checks these files, which spares every planet the cost.
  return KINDS.flatMap((kind) => FILES[kind].map((given) => completeSpecies({ kind, ...given } as unknown as SpeciesRecord)));
}

/** The keys of the biomes that the built-in catalogue stocks. */
export function cataloguedBiomes(): Set<string> {
  const keys = new Set<string>();
  for (const kind of KINDS) {
    for (const species of FILES[kind]) for (const key in species.biomes) keys.add(key);
  }
  return keys;
}

function refuse(message: string): never {
  throw new EcosphereError("invalid-catalogue", message);
}

function checkRecord(given: unknown, place: string, biomeKeys: string[], { items }: Others): SpeciesRecord {
  const key = (given as { key?: unknown } | null)?.key;
  const subject = typeof key === "string" ? `Species ${shown(key)}` : place;
  const { kind } = checked(HAS_KIND, given, subject, "invalid-catalogue");
  const species = checked<SpeciesRecord>(SPECIES_SCHEMAS[kind], given, subject, "invalid-catalogue");
  for (const biome in species.biomes) {
    if (!biomeKeys.includes(biome))
      refuse(`${subject}: biomes names ${shown(biome)}, which is no biome. ${suggestion(biome, biomeKeys)}`);
  }
  if (species.kind !== "fauna" && species.crop) {
    const crops = items.filter(({ part }) => part).map((item) => item.key);
    checked(v.object({ crop: v.object({ item: oneOf(crops) }) }), species, subject, "invalid-catalogue");
  }
  if (species.kind === "flora" && species.matureYears >= species.lifespanYears) {
    refuse(`${subject}: matureYears must be less than lifespanYears.`);
  }
  return species;
}

function checkRecords(records: readonly unknown[], listName: string, others: Others): Species[] {
  // A built-in record stays valid when handed back beside a biome table that lacks some of its biomes.
  const biomeKeys = [...new Set([...others.biomes.map(({ key }) => key), ...cataloguedBiomes()])];
  const seen = new Set<string>();
  return Array.from(records, (given, at) => {
    const species = checkRecord(given, `${listName}[${at}]`, biomeKeys, others);
    if (seen.has(species.key)) refuse(`Species ${shown(species.key)}: key is used twice in ${listName}.`);
    seen.add(species.key);
    return species.retired ? { ...completeSpecies(species), retired: true } : completeSpecies(species);
  });
}

/** Each change takes the place of the record with its key, or else goes at the end. */
function withChanges(table: readonly Species[], changes: readonly Species[]): Species[] {
  const byKey = new Map([...table, ...changes].map((species) => [species.key, species]));
  if (byKey.size > MOST_SPECIES) throw new EcosphereError("limit-exceeded", `A planet holds at most ${MOST_SPECIES} species.`);
  return [...byKey.values()];
}

/** The species of a planet, from the built-in catalogue and a host's changes to it. */
export function resolveSpecies({ species, extraSpecies }: LifeInputs, others: Others): Species[] {
  const table = species ? checkRecords(species, "species", others) : builtInSpecies();
  const whole = extraSpecies ? withChanges(table, checkRecords(extraSpecies, "extraSpecies", others)) : table;
  const twice = others.things.find((thing) => whole.some(({ key }) => key === thing.key));
  return twice ? refuse(`${shown(twice.key)} is the key of both a species and a thing.`) : whole;
}

/** A planet's table with a host's changes. Every record keeps its index, and one that a new catalogue lacks is retired. */
export function reviseSpecies(table: readonly Species[], inputs: LifeInputs, others: Others): Species[] {
  const kept = inputs.species ? table.map((species) => ({ ...species, retired: true })) : table;
  const revised = withChanges(kept, resolveSpecies({ ...inputs, species: inputs.species ?? [] }, others));
  table.forEach(({ key, kind }, index) => {
    if (revised[index].kind !== kind) refuse(`Species ${shown(key)}: kind must stay "${kind}" on a planet that already has it.`);
  });
  return revised;
}
