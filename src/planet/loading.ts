// Builds a planet from its saved parts. Genesis never runs: whatever a save lacks keeps its default.
import { resolveSettings, SETTINGS, type Settings } from "../catalogue/settings/index.js";
import { resolveTables, type Tables } from "../catalogue/tables.js";
import type { Column, Fields, Json } from "../components/fields.js";
import { shown } from "../errors.js";
import { isColumn, isRecord } from "../save/content.js";
import { bytesOfFile, readFile, type Save, type SaveFile } from "../save/file.js";
import { type Parents, parentsOf } from "../save/prediction.js";
import { damaged } from "../save/refusals.js";
import { type Pace, unpackSection } from "../save/section.js";
import { buildMeshes } from "../sphere/icosphere.js";
import { createState, type PlanetState } from "../state.js";
import { restoreLedgerPage } from "../systems/ledger/pages.js";
import { defaultSchedule } from "../systems/schedule.js";
import type { Schedule } from "../systems/system.js";
import type { StageReport } from "./genesis.js";
import { createPace } from "./pace.js";
import { CELL_COMPONENTS, isThumbnail } from "./parts.js";
import { createPlanet, type Planet } from "./planet.js";

/** How to load a planet. */
export interface LoadOptions {
  /** The systems that it lives by, in place of `defaultSchedule()`. Systems are code, so no save holds them. */
  schedule?: Pick<Schedule, "live">;
  /** Called with the share that has been loaded. */
  onProgress?: (fraction: number) => void;
  /** Cancels the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** How to get the fields of each saved part, by its name. */
export type SavedParts = Map<string, (parents: Parents, pace: Pace) => Fields | Promise<Fields>>;

export const LOAD_SLICE_MS = 12;

/** Node inflates on other threads, so some parts can be decoded while others inflate. */
const PARTS_AT_ONCE = 8;

const TABLES = Object.keys({ biomes: 0, species: 0, things: 0, items: 0 } satisfies Record<keyof Tables, 0>);

/** For the parts that have no column of cells. */
export const noParents = (): Parents => new Int32Array(0);

function restoreSettings(saved: Fields): Settings {
  try {
    return resolveSettings(Object.fromEntries(Object.entries(saved).filter(([name]) => Object.hasOwn(SETTINGS, name)))).settings;
  } catch (cause) {
    throw damaged(`its settings are not valid (${(cause as Error).message})`, cause);
  }
}

function restoreTables(saved: Fields): Tables {
  const isWhole = TABLES.every((name) => name in saved);
  const tables: Fields = isWhole ? saved : { ...(resolveTables(resolveSettings().inputs) as unknown as Fields), ...saved };
  for (const name of TABLES) {
    const table = tables[name];
    if (!Array.isArray(table) || !table.every(isRecord)) throw damaged(`its table of ${name} is not a list of records`);
  }
  return tables as unknown as Tables;
}

/** A column whose type has changed since the save is converted. A cell's column must keep its length. */
function restoreField(fresh: Column | Json | undefined, saved: Column | Json, name: string, isOfCells: boolean): Column | Json {
  const misfit = `section ${shown(name)} does not have the shape that it should`;
  if (!isColumn(fresh)) {
    if (Array.isArray(fresh) && !Array.isArray(saved)) throw damaged(misfit);
    return saved;
  }
  if (!isColumn(saved) || (isOfCells && saved.length !== fresh.length)) throw damaged(misfit);
  return saved.constructor === fresh.constructor ? saved : new (fresh.constructor as new (from: Column) => Column)(saved);
}

function ownerOf(state: PlanetState, group: string, owner: string): object | undefined {
  if (group === "stores" && Object.hasOwn(state.stores, owner)) return state.stores[owner as never];
  const component = CELL_COMPONENTS.find((name) => name === owner);
  return group === "cells" && component ? state.components[component] : undefined;
}

function restorePart(state: PlanetState, name: string, fields: Fields): void {
  const [group, owner] = name.split("/");
  const target = ownerOf(state, group, owner) as Fields | undefined;
  if (target) {
    for (const field in fields) target[field] = restoreField(target[field], fields[field], name, group === "cells");
  } else if (group === "extensions") {
    state.extensions.set(name.slice(group.length + 1), fields);
  } else if (group === "ledger") {
    try {
      restoreLedgerPage(state, fields);
    } catch (cause) {
      throw damaged(`section ${shown(name)} is not a patch of this planet`, cause);
    }
  }
}

function restoreClock({ minutes = 0 }: Fields): number {
  if (typeof minutes === "number" && Number.isSafeInteger(minutes) && minutes >= 0) return minutes;
  throw damaged(`its clock reads ${shown(minutes)}`);
}

export async function restorePlanet(
  parts: SavedParts,
  { schedule = defaultSchedule(), onProgress, signal }: LoadOptions,
  stages?: readonly StageReport[],
): Promise<Planet> {
  const pace = createPace(LOAD_SLICE_MS, signal);
  let parents = noParents();
  let partsRead = 0;
  async function read(name: string): Promise<Fields> {
    await pace.pause();
    onProgress?.(Math.min(1, partsRead++ / parts.size));
    return (await parts.get(name)?.(parents, pace)) ?? {};
  }
  const namesIn = (group: string): string[] => [...parts.keys()].filter((name) => name.startsWith(`${group}/`));

  if (parts.size === 0) throw damaged("it has no sections");
  const settings = restoreSettings(await read("settings"));
  const tables: Fields = {};
  for (const name of namesIn("tables")) Object.assign(tables, await read(name));
  const meshes = await pace.run(buildMeshes(settings.level));
  parents = await pace.run(parentsOf(meshes));
  const state = await pace.run(createState(settings, restoreTables(tables), meshes[settings.level]));
  state.minutes = restoreClock(await read("clock"));
  const names = ["cells", "stores", "extensions", "ledger"].flatMap(namesIn);
  for (let first = 0; first < names.length; first += PARTS_AT_ONCE) {
    const batch = names.slice(first, first + PARTS_AT_ONCE);
    for (const [at, fields] of (await Promise.all(batch.map(read))).entries()) {
      restorePart(state, batch[at], fields);
      await pace.pause();
    }
  }

  const planet = createPlanet(state, schedule.live, stages);
  planet.hostData = (await read("host")).hostData as Json | undefined;
  const { thumbnail } = await read("thumbnail");
  if (isThumbnail(thumbnail)) planet.thumbnail = thumbnail;
  onProgress?.(1);
  return planet;
}

export function planetOfSave({ sections }: Save, options: LoadOptions): Promise<Planet> {
  return restorePlanet(
    new Map(sections.map((section) => [section.name, (parents, pace) => unpackSection(section, parents, pace)])),
    options,
  );
}

export async function readSave(file: SaveFile, signal?: AbortSignal): Promise<Save> {
  return createPace(LOAD_SLICE_MS, signal).run(readFile(await bytesOfFile(file)));
}

/**
 * Opens a save file, pausing often so that a page stays responsive. A file that cannot be opened whole is refused with
 * the code "save-damaged", "save-foreign", "save-too-new" or "limit-exceeded".
 */
export async function loadPlanet(file: SaveFile, options: LoadOptions = {}): Promise<Planet> {
  return planetOfSave(await readSave(file, options.signal), options);
}
