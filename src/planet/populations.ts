// The populations of whole regions: weighing them, and culling, protecting and introducing animals.
import { type Biomass, biomassAt } from "../ecology/populations/biomass.js";
import { checkRange, EcosphereError, shown } from "../errors.js";
import type { PlanetState } from "../state.js";
import { cull, type Intervention, introduce, protect } from "../systems/actions/manage.js";
import type { Refusal } from "../systems/actions/outcome.js";
import { finishTick } from "../systems/ticks.js";
import { homesIn, markTaxa, type Region } from "./biota.js";
import { checkCell } from "./cell-check.js";

/** A planet's calls about its populations. A name is a key, a label, a family, an order, a class, a diet or "fauna". */
export interface PopulationsApi {
  /** The weight of each level of a cell's food chain, now. */
  biomassIn(cell: number): Biomass;
  /** Kills a share of some animals in a region, from 0.01 to the default of 1. It spares those that are protected. */
  cull(name: string, region: Region, share?: number): Intervention | Refusal;
  /** Bars hunting and culling, feeds them through famine and lets their stock rise by a quarter. `false` lifts it. */
  protect(name: string, region: Region, isProtected?: boolean): Intervention | Refusal;
  /**
   * Sets one kind of animal free wherever a region suits it, at a share of its usual numbers from 0.01 to 1, by default 0.3.
   * It breeds and spreads from there.
   */
  introduce(name: string, region: Region, stock?: number): Intervention | Refusal;
}

const LEAST_SHARE = 0.01;
const FOUNDING_STOCK = 0.3;

export function populationsApi(state: PlanetState): PopulationsApi {
  function markAnimals(name: string): boolean[] {
    const { species } = state.tables;
    const isMarked = markTaxa(state, name).map(
      (isNamed, taxon) => isNamed && species[taxon].kind === "fauna" && !species[taxon].retired,
    );
    if (isMarked.includes(true)) return isMarked;
    throw new EcosphereError("invalid-argument", `${shown(name)} is not an animal of this planet's catalogue.`);
  }
  /** The homes of a region, once the world is ready to be acted on. A missing region must never mean the whole planet. */
  function readied(region: Region): number[] {
    if (typeof region !== "object" || region === null) {
      throw new EcosphereError(
        "invalid-argument",
        `A region must be a list of cells or { lat, lon, radiusKm }, not ${shown(region)}.`,
      );
    }
    finishTick(state);
    return homesIn(state, region);
  }
  return {
    biomassIn(cell) {
      checkCell(state, cell);
      return biomassAt(state, cell);
    },
    cull: (name, region, share = 1) =>
      cull(state, markAnimals(name), readied(region), checkRange("share", share, LEAST_SHARE, 1)),
    protect: (name, region, isProtected = true) => protect(state, markAnimals(name), readied(region), isProtected),
    introduce(name, region, stock = FOUNDING_STOCK) {
      const isMarked = markAnimals(name);
      const taxon = isMarked.indexOf(true);
      if (isMarked.lastIndexOf(true) !== taxon) {
        const example = shown(state.tables.species[taxon].key);
        throw new EcosphereError(
          "invalid-argument",
          `${shown(name)} names several animals. Give the key of one, such as ${example}.`,
        );
      }
      return introduce(state, taxon, readied(region), checkRange("stock", stock, LEAST_SHARE, 1));
    },
  };
}
