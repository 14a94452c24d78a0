// What a planet tells of its life.
import { suggestion } from "../catalogue/check.js";
import { KINDS, SIZES, type Species } from "../catalogue/species.js";
import { PROTECTED } from "../components/living.js";
import { lineageOf, rangeOfTaxa, type TaxonNode, type TaxonRange, taxonomyOf } from "../ecology/census.js";
import { cellOfHome, homeCountOf, homeOf } from "../ecology/community.js";
import { forEachResident } from "../ecology/populations/abundance.js";
import { headCountOf } from "../ecology/populations/biomass.js";
import { ecosystemOf } from "../ecology/populations/ecosystem.js";
import { type SpawnedOrganisms, spawnResidents } from "../ecology/residents.js";
import { checkRange, EcosphereError, shown } from "../errors.js";
import { cos } from "../math/portable.js";
import { dotAt } from "../math/vector.js";
import { nearestCell } from "../sphere/grid.js";
import { type Place, pointOf, RADIUS_KM } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { checkCell } from "./cell-check.js";
import { type LifeChanges, regenerateLife } from "./regenerate.js";

export { type Abundance, capacityAt as describeCapacity } from "../ecology/capacity.js";

/** One taxon of a cell or an islet. */
export interface Organism extends Pick<
  Species,
  "kind" | "key" | "class" | "order" | "family" | "size" | "role" | "label" | "plain" | "rarity"
> {
  roles: string[];
  /** Its index in `tables.species`, which holds the whole record. */
  taxon: number;
  /** What each one costs of its cell's points. */
  points: number;
  /** How many of its cell's slots it fills: fewer than genesis dealt it when it is scarce, and at least 1. */
  count: number;
  /** Its numbers now, over their usual level there. */
  abundance: number;
  /** For an animal, about how many there are. */
  population?: number;
  /** For an animal, whether `protect` holds for it there. */
  isProtected?: boolean;
}

/** Some cells, or those within a distance of a place. Their islets go with them. */
export type Region = readonly number[] | (Place & { radiusKm: number });

/** A planet's calls about its plants, animals and fungi. */
export interface BiotaApi {
  /** The taxa that live in a cell now: flora, then fauna, then funga. */
  organismsIn(cell: number): Organism[];
  /** The same for an islet, by its index. */
  organismsOnIslet(islet: number): Organism[];
  /** Where a taxon lives now. Name it by its key or its label, or name a whole family, order, class, kind or diet. */
  rangeOf(name: string): TaxonRange;
  /** The catalogue as a tree of kind, class, order, family and taxon, with how widely each lives now. */
  taxonomy(): TaxonNode[];
  /** Makes an entity of each organism in a region, or on the whole planet. */
  spawnOrganisms(region?: Region): SpawnedOrganisms;
  /** Deals life afresh, with any changes to its settings or its catalogue. Land, climate and touched ground stay as they are. */
  regenerateLife(changes?: LifeChanges): void;
}

function organismsOf(state: PlanetState, home: number): Organism[] {
  const organisms: Organism[] = [];
  const { flags } = ecosystemOf(state).store;
  forEachResident(state, home, (taxon, count, abundance, row) => {
    const species = state.tables.species[taxon];
    const { kind, key, order, family, size, role, label, plain, rarity } = species;
    const points = state.settings[`${kind}Budget`].costs[SIZES.indexOf(size)];
    const roles = [...species.roles];
    organisms.push({
      kind,
      key,
      class: species.class,
      order,
      family,
      size,
      role,
      roles,
      label,
      plain,
      rarity,
      taxon,
      points,
      count,
      abundance,
      ...(row >= 0 && { population: Math.ceil(headCountOf(state, row)), isProtected: (flags[row] & PROTECTED) !== 0 }),
    });
  });
  return organisms;
}

function checkIslet({ stores }: PlanetState, islet: number): void {
  const count = stores.geology.islets.length;
  if (Number.isInteger(islet) && islet >= 0 && islet < count) return;
  const accepts = count > 0 ? `An islet must be a whole number from 0 to ${count - 1}` : "This planet has no islets";
  throw new EcosphereError("invalid-argument", `${accepts}, not ${shown(islet)}.`);
}

/** For each taxon, whether it answers to a key, a label, a family, an order, a class, a kind or a diet. */
export function markTaxa({ tables }: PlanetState, name: string): boolean[] {
  const names = tables.species.map((taxon) => [taxon.key, ...lineageOf(taxon), ...(taxon.kind === "fauna" ? [taxon.diet] : [])]);
  const isMarked = names.map((own) => own.includes(name));
  if (isMarked.includes(true) || KINDS.some((kind) => kind === name)) return isMarked;
  const hint = suggestion(String(name), names.flat());
  // A miss that is near no name would list a thousand of them.
  throw new EcosphereError(
    "invalid-argument",
    `No taxon is called ${shown(name)}. ${hint.startsWith("Did") ? hint : "See planet.taxonomy()."}`,
  );
}

function testOfRegion(state: PlanetState, region: Region): (cell: number) => boolean {
  if (Array.isArray(region)) {
    for (const cell of region) checkCell(state, cell);
    const cells = new Set(region);
    return (cell) => cells.has(cell);
  }
  const [x, y, z] = pointOf(region as Place);
  const radiusKm = checkRange("radiusKm", (region as { radiusKm?: number }).radiusKm, 0, Infinity);
  const leastDot = radiusKm < Math.PI * RADIUS_KM ? cos(radiusKm / RADIUS_KM) : -Infinity;
  const middle = nearestCell(state.grid, x, y, z);
  return (cell) => cell === middle || dotAt(state.grid.xyz, cell, x, y, z) >= leastDot;
}

/** The homes of a region, or of the whole planet. */
export function homesIn(state: PlanetState, region?: Region): number[] {
  const isInside = region === undefined ? () => true : testOfRegion(state, region);
  const homes: number[] = [];
  for (let home = 1; home <= homeCountOf(state); home++) if (isInside(cellOfHome(state, home))) homes.push(home);
  return homes;
}

export function biotaApi(state: PlanetState): BiotaApi {
  return {
    organismsIn(cell) {
      checkCell(state, cell);
      return organismsOf(state, cell);
    },
    organismsOnIslet(islet) {
      checkIslet(state, islet);
      return organismsOf(state, homeOf(state, 0, islet));
    },
    rangeOf: (name) => rangeOfTaxa(state, markTaxa(state, name)),
    taxonomy: () => taxonomyOf(state),
    spawnOrganisms: (region) => spawnResidents(state, homesIn(state, region)),
    regenerateLife: (changes = {}) => regenerateLife(state, changes),
  };
}
