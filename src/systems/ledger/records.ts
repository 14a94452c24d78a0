// Objects as plain records with durable ids.
import { type ResourceType, type Stage, STAGES } from "../../components/organism.js";
import { checkId } from "../../errors.js";
import { type Patch, pointOfRow } from "../../ground/objects/patch.js";
import { existsOn, findRow, livesOn, ORIGINS } from "../../ground/objects/rows.js";
import type { Part } from "../../ground/objects/traits.js";
import { DAYS_A_YEAR, MINUTES_A_DAY } from "../../math/calendar.js";
import { type Place, placeOf } from "../../sphere/place.js";
import { patchInTile } from "../../sphere/tiles.js";
import type { PlanetState } from "../../state.js";
import type { NatureEvent } from "../events.js";
import { appearanceOf, headingOf, isTouched, type PatchView, traitsOf, viewOf } from "./entities.js";
import { adoptWriteTo } from "./host-writes.js";
import { patchAt } from "./patches.js";

/**
 * How an object comes back. "seasonal": what is cut or picked returns in its season. "reseed" and "coppice": so does its crop,
 * but once it is felled only seed or a sprout replaces it. "refill": with rain. "decay": it only rots. "never": it is a stock.
 */
export type Regrowth = "seasonal" | "reseed" | "coppice" | "refill" | "decay" | "never";

/** One object on the ground, as it stands now. */
export interface Resource {
  /** Its tile, patch, site and generation. It is never given to another object. */
  id: string;
  type: ResourceType;
  /** The key of its species or thing: see `planet.profile`. */
  profile: string;
  place: Place;
  /** Degrees clockwise from north. */
  heading: number;
  /** Its size over that of a typical full-grown one. */
  scale: number;
  stage: Stage;
  /** From 0 to 1. For what is dead, the share that has not yet rotted. */
  health: number;
  ageYears: number;
  /** The items that there are to gather now. */
  quantity: number;
  /** The key of that item, if it ever has one. */
  item: string | undefined;
  /** The minute at which it was last harvested or removed, or null. */
  depletedAt: number | null;
  origin: (typeof ORIGINS)[number];
  regrowth: Regrowth;
  /** The minute of its last daily tick, or of an action since. */
  simulatedAt: number;
}

/** An object that exists today. */
export interface Found {
  view: PatchView;
  row: number;
}

const ID = /^(\d)\.(0|[1-9]\d{0,3})\.(0|[1-9]\d{0,3})\/(0|[1-9]\d{0,2})\/(0|[1-9]\d{0,4})\/(0|-?[1-9]\d{0,4})$/;
const REGROWTH_OF: Partial<Record<Part, Regrowth>> = { water: "refill", stock: "never", none: "never" };

export const idOf = ({ name, rows: { columns } }: Patch, row: number): string =>
  `${name}/${columns.site[row]}/${columns.generation[row]}`;

export function findObject(state: PlanetState, id: string): Found | undefined {
  const parts = ID.exec(checkId(id));
  const key = parts ? patchInTile(+parts[1], +parts[2], +parts[3], +parts[4]) : undefined;
  if (!parts || key === undefined) return undefined;
  const rowNow = (): number => findRow(patchAt(state, key).rows, +parts[5], +parts[6]);
  const entity = patchAt(state, key).rows.columns.entity[rowNow()];
  if (entity) adoptWriteTo(state, entity);
  const [view, row] = [viewOf(state, patchAt(state, key)), rowNow()];
  return row >= 0 && existsOn(view.patch.rows, row, view.today.day) ? { view, row } : undefined;
}

export const isDeadPlant = (view: PatchView, row: number): boolean =>
  traitsOf(view, row).isPlant && !livesOn(view.patch.rows, row, view.today.day);

/** What a harvest of an object gives. */
export function itemOf(view: PatchView, row: number): string | undefined {
  const { type, item } = traitsOf(view, row);
  if (isDeadPlant(view, row)) return type === "tree" ? "wood" : "sticks";
  return item || undefined;
}

function regrowthOf(view: PatchView, row: number): Regrowth {
  const { isPlant, isWoody, coppices, type, part, lifespanDays } = traitsOf(view, row);
  if (isPlant ? isDeadPlant(view, row) : lifespanDays > 0) return "decay";
  if (isWoody) return coppices && type === "tree" ? "coppice" : "reseed";
  return isPlant ? "seasonal" : (REGROWTH_OF[part] ?? "seasonal");
}

export function recordOf(view: PatchView, row: number): Resource {
  const { patch, today, state } = view;
  const { columns } = patch.rows;
  const traits = traitsOf(view, row);
  const look = appearanceOf(view, row);
  const depletedAt = isTouched(view, row) ? state.components.Depletion.depletedAt[columns.entity[row]] : -1;
  return {
    id: idOf(patch, row),
    type: traits.type,
    profile: traits.key,
    place: placeOf(pointOfRow(patch, row)),
    heading: headingOf(patch, row),
    scale: look.scale,
    stage: STAGES[look.stage],
    health: look.health,
    ageYears: (today.day - columns.bornDay[row]) / DAYS_A_YEAR,
    quantity: look.quantity,
    item: itemOf(view, row),
    depletedAt: depletedAt < 0 ? null : depletedAt,
    origin: ORIGINS[columns.origin[row]],
    regrowth: regrowthOf(view, row),
    simulatedAt: Math.max(today.day * MINUTES_A_DAY, depletedAt),
  };
}

export function natureEvent(view: PatchView, row: number): NatureEvent {
  return { id: idOf(view.patch, row), profile: traitsOf(view, row).key, minutes: view.state.minutes };
}
