// A planet as a list of named parts, each of which becomes one section of a save. It knows no column or field by name.
import type { Fields, Json } from "../components/fields.js";
import { EcosphereError } from "../errors.js";
import type { Steps } from "../math/steps.js";
import { type Content, contentOf } from "../save/content.js";
import { type Parents, parentsOf } from "../save/prediction.js";
import { buildMeshes } from "../sphere/icosphere.js";
import { derived, type PlanetState } from "../state.js";
import { ledgerPages } from "../systems/ledger/pages.js";
import { finishTick, tickerOf } from "../systems/ticks.js";

export const CELL_COMPONENTS = ["Terrain", "Climate", "Biome", "Life"] as const;

export interface Part {
  name: string;
  /** Differs whenever the part does. A part without one has to be read to tell. */
  revision?: number;
  read(): Content;
}

/** What travels in a save beside the world. Neither counts toward `stateHash`. */
export interface Luggage {
  /** The host's own plain data, such as where the player stands. Any object passes the compiler, since an interface is never `Json`. */
  hostData: Json | object | undefined;
  /** A small picture of the world, as a `data:` URL of a PNG, JPEG or WebP. */
  thumbnail: string | undefined;
}

/** Anything else in an `<img>` could make a stranger's save call out to the network. */
export const isThumbnail = (value: unknown): value is string =>
  typeof value === "string" && /^data:image\/(png|jpeg|webp);base64,[\w+/=]*$/.test(value);

const part = (name: string, fields: () => object, isForeign = false): Part => ({
  name,
  read: () => contentOf(name, fields() as Fields, isForeign),
});

const partsByField = (group: string, owner: () => object): Part[] =>
  Object.keys(owner()).map((field) => part(`${group}/${field}`, () => ({ [field]: (owner() as Fields)[field] })));

/** The large parts, which seldom change: each table, each column of the cells, and each field of the stores. */
export function bulkParts(state: PlanetState): Part[] {
  return [
    ...partsByField("tables", () => state.tables),
    ...CELL_COMPONENTS.flatMap((name) => partsByField(`cells/${name}`, () => state.components[name])),
    ...Object.keys(state.stores).flatMap((name) => partsByField(`stores/${name}`, () => state.stores[name as never])),
  ];
}

/** The rest of the world, which is quick to read. Any open tick is finished first, so the parts are of one moment. */
export function livelyParts(state: PlanetState): Part[] {
  if (tickerOf(state).isInSystem)
    throw new EcosphereError("busy", "A planet cannot be saved or hashed from inside a live system.");
  finishTick(state);
  const pages = ledgerPages(state).map((page) => ({
    ...part(`ledger/${page.name}`, () => page.read()),
    revision: page.revision,
  }));
  return [
    part("settings", () => state.settings),
    part("clock", () => ({ minutes: state.minutes })),
    ...[...state.extensions].map(([name, fields]) => part(`extensions/${name}`, () => fields, true)),
    ...pages,
  ];
}

export function luggageParts({ hostData, thumbnail }: Luggage): Part[] {
  return [part("host", () => ({ hostData: hostData as Json }), true), part("thumbnail", () => ({ thumbnail }))];
}

export const worldParts = (state: PlanetState): Part[] => [...livelyParts(state), ...bulkParts(state)];

const createParentsCache = (): { parents?: Parents } => ({});

/** What the codec predicts a planet's columns from. */
export function* cellParents(state: PlanetState): Steps<Parents> {
  const cache = derived(state, createParentsCache);
  return (cache.parents ??= yield* parentsOf([...(yield* buildMeshes(state.grid.level - 1)), state.grid]));
}
