// Objects as entities: made where someone watches or has touched, and kept showing the day.
import { addComponent, addEntity, hasComponent, removeEntity } from "bitecs";
import { makeRoom } from "../../components/organism.js";
import { type Appearance, appear } from "../../ground/objects/appearance.js";
import { OWN_ROLL } from "../../ground/objects/lives.js";
import { axisAt, type Patch } from "../../ground/objects/patch.js";
import { saltOfRow } from "../../ground/objects/rows.js";
import { type Today, todayOf } from "../../ground/objects/today.js";
import { profilesOf, type Traits } from "../../ground/objects/traits.js";
import { dayOf } from "../../math/calendar.js";
import { chance } from "../../math/hash.js";
import type { PlanetState } from "../../state.js";
import { claimShown, type Ledger, ledgerOf } from "./ledger.js";

/** A patch on the present day, with what every look at its objects needs. */
export interface PatchView {
  readonly state: PlanetState;
  readonly ledger: Ledger;
  readonly patch: Patch;
  readonly today: Today;
  readonly traits: readonly Traits[];
}

export function viewOf(state: PlanetState, patch: Patch): PatchView {
  const today = todayOf(state, patch.ground, patch.season, dayOf(state.minutes));
  return { state, ledger: ledgerOf(state), patch, today, traits: profilesOf(state).traits };
}

export const traitsOf = ({ traits, patch }: PatchView, row: number): Traits => traits[patch.rows.columns.profile[row]];

export function isTouched({ state, patch }: PatchView, row: number): boolean {
  const entity = patch.rows.columns.entity[row];
  return patch.isPinned && entity !== 0 && hasComponent(state.world, entity, state.components.Touched);
}

/** How an object stands today. The result is overwritten by the next call. */
export function appearanceOf(view: PatchView, row: number): Appearance {
  const { patch, today, ledger } = view;
  const { Depletion, Touched } = view.state.components;
  const entity = isTouched(view, row) ? patch.rows.columns.entity[row] : 0;
  const taken = entity === 0 ? 0 : Depletion.taken[entity];
  appear(patch, row, traitsOf(view, row), today, taken, entity === 0 ? 0 : Touched.harm[entity], ledger.appearance);
  return ledger.appearance;
}

export const headingOf = ({ salt, rows }: Patch, row: number): number =>
  360 * chance(saltOfRow(salt, rows, row), OWN_ROLL.heading);

/** Writes how an object stands today to its entity. */
export function show(view: PatchView, row: number): void {
  const { Size, Growth, Depletion } = view.state.components;
  const { shown } = view.ledger;
  const { entity: entities, bornDay } = view.patch.rows.columns;
  const entity = entities[row];
  const index = entity - view.state.grid.count;
  const look = appearanceOf(view, row);
  Size.scale[entity] = look.scale;
  Growth.stage[entity] = look.stage;
  Growth.fate[entity] = look.fate;
  Growth.foliage[entity] = look.foliage;
  Growth.turning[entity] = look.turning;
  Growth.bloom[entity] = look.bloom;
  Growth.ripeness[entity] = look.ripeness;
  Growth.health[entity] = shown.health[index] = look.health;
  Growth.bornDay[entity] = shown.bornDay[index] = bornDay[row];
  Depletion.quantity[entity] = shown.quantity[index] = look.quantity;
  shown.taken[index] = Depletion.taken[entity];
}

/** Sets the share taken from a touched object, as the ledger's own write and not a host's. */
export function setTaken({ state, ledger }: PatchView, entity: number, taken: number): void {
  state.components.Depletion.taken[entity] = ledger.shown.taken[entity - state.grid.count] = taken;
}

function locate({ state, patch }: PatchView, row: number, entity: number): void {
  const { Site } = state.components;
  const across = patch.rows.columns.across[row];
  const along = patch.rows.columns.along[row];
  Site.x[entity] = axisAt(patch.shape, 0, across, along);
  Site.y[entity] = axisAt(patch.shape, 1, across, along);
  Site.z[entity] = axisAt(patch.shape, 2, across, along);
  Site.heading[entity] = headingOf(patch, row);
  Site.variant[entity] = saltOfRow(patch.salt, patch.rows, row);
  Site.patch[entity] = patch.key;
  Site.row[entity] = row;
}

/** Gives an object an entity. Its fields are written first, so that a host's `onAdd` observers see them. */
export function spawn(view: PatchView, row: number): number {
  const { world, components, grid } = view.state;
  const { Taxonomy, Size, Growth, Depletion, Site } = components;
  const entity = addEntity(world);
  if (entity >= Site.row.length) {
    for (const component of [Taxonomy, Size, Growth, Depletion, Site]) makeRoom(component, entity, grid.count);
  }
  claimShown(view.ledger, entity - grid.count);
  view.patch.rows.columns.entity[row] = entity;
  Taxonomy.profile[entity] = view.patch.rows.columns.profile[row];
  Taxonomy.type[entity] = traitsOf(view, row).typeIndex;
  Size.grade[entity] = traitsOf(view, row).grade;
  Depletion.taken[entity] = 0;
  Depletion.depletedAt[entity] = -1;
  locate(view, row, entity);
  show(view, row);
  addComponent(world, entity, Site);
  addComponent(world, entity, Taxonomy);
  addComponent(world, entity, Size);
  addComponent(world, entity, Growth);
  addComponent(world, entity, Depletion);
  return entity;
}

export function dropEntity(state: PlanetState, entity: number): void {
  ledgerOf(state).shown.isObject[entity - state.grid.count] = 0;
  removeEntity(state.world, entity);
}

export function despawn(state: PlanetState, patch: Patch, row: number): void {
  const { entity } = patch.rows.columns;
  if (entity[row] === 0) return;
  if (patch.awake.includes(entity[row])) patch.awake = patch.awake.filter((other) => other !== entity[row]);
  dropEntity(state, entity[row]);
  entity[row] = 0;
}
