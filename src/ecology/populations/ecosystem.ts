// The populations of a planet, with all that the ticks work out from them once and keep.
import { LEVEL_UNIT, type PopulationStore, TOLLED, USUAL } from "../../components/living.js";
import { clamp, linearStep, mix } from "../../math/scalar.js";
import { finish, inTurn, type Steps } from "../../math/steps.js";
import { derivedInSteps, type PlanetState } from "../../state.js";
import { carnivoreCapacityOf } from "../capacity.js";
import { CARNIVORE, describeKinds, type Kinds, OMNIVORE, PARTS } from "./kinds.js";
import { type Lands, surveyLands } from "./lands.js";
import { addSettler, listRows, type Rows, settlersIn } from "./rows.js";

export const PREDATION = {
  /** The share of the herbivores' food limit that the usual carnivores take: on the poorest land, and from `richLand` on. */
  byCarnivores: [0.2, 0.38],
  richLand: 0.5,
  /** The same for omnivores, if they were all of the herbivores. */
  byOmnivores: 0.1,
} as const;

/** The limits of a guild's monthly rate of increase. */
const MONTHLY_INCREASE = [0.025, 0.1] as const;

/** Every column is indexed by land. */
export interface Guilds {
  /** The sum of weight times stock: 1 as usual for all but carnivores, and for carnivores; then the parts that omnivores and migrants are. */
  readonly grazers: Float32Array;
  readonly hunters: Float32Array;
  readonly omnivores: Float32Array;
  readonly migrants: Float32Array;
  /** Monthly rates of increase. */
  readonly grazerIncrease: Float32Array;
  readonly hunterIncrease: Float32Array;
  /** The share of the herbivores' food limit that the usual carnivores would take, and that all native hunters do. */
  readonly predation: Float32Array;
  readonly usualLoss: Float32Array;
}

export interface Ecosystem {
  readonly lands: Lands;
  readonly kinds: Kinds;
  readonly rows: Rows;
  readonly guilds: Guilds;
  /** The saved store, or until `liveEcosystem` a stand-in whose missing columns are filled with the usual. */
  store: PopulationStore;
  /** By taxon: the lands in which it lives. */
  readonly occupied: Int32Array;
  /** By land: this month's rain as a factor on growth. The weather sets it before it is read in each tick. */
  readonly favour: Float32Array;
  /** Rises with each action on the animals. */
  revision: number;
}

/** A row's breeding stock, which is 1 as usual. */
export const stockOf = ({ stocks, flags, tolls }: PopulationStore, row: number): number =>
  Math.max(0, stocks[row] - (flags[row] & TOLLED ? (tolls[row] ?? 0) : 0)) / USUAL;

/** Works out a land's guilds again, after any change to its stocks. */
export function tally({ rows, kinds, guilds, store }: Ecosystem, land: number): void {
  const { taxon, weight } = rows.columns;
  const { stocks, flags } = store;
  const settlers = settlersIn(rows, land);
  const end = rows.starts[land + 1];
  let grazers = 0;
  let hunters = 0;
  let omnivores = 0;
  let migrants = 0;
  for (let at = rows.starts[land]; at < end + settlers.length; at++) {
    const row = at < end ? at : settlers[at - end];
    const biomass = weight[row] * (flags[row] & TOLLED ? stockOf(store, row) : stocks[row] * (1 / USUAL));
    const parts = PARTS * taxon[row];
    grazers += biomass * kinds.parts[parts];
    hunters += biomass * kinds.parts[parts + 1];
    omnivores += biomass * kinds.parts[parts + 2];
    migrants += biomass * kinds.parts[parts + 3];
  }
  guilds.grazers[land] = grazers;
  guilds.hunters[land] = hunters;
  guilds.omnivores[land] = omnivores;
  guilds.migrants[land] = migrants;
}

/** A guild's pace is the harmonic mean of its natives', so its large animals set it. */
function setRates(state: PlanetState, { lands, rows, kinds, guilds }: Ecosystem, land: number): void {
  const { taxon, weight } = rows.columns;
  let [grazerYears, hunterYears, omnivores] = [0, 0, 0];
  for (let row = rows.starts[land]; row < rows.starts[land + 1]; row++) {
    const guild = kinds.guild[taxon[row]];
    if (guild === CARNIVORE) hunterYears += weight[row] / kinds.increase[taxon[row]];
    else grazerYears += weight[row] / kinds.increase[taxon[row]];
    if (guild === OMNIVORE) omnivores += weight[row];
  }
  const capacity = carnivoreCapacityOf(state.settings.capacity, state.components.Life.floraCapacity[lands.cells[land]] / 255);
  const predation = mix(PREDATION.byCarnivores[0], PREDATION.byCarnivores[1], linearStep(0, PREDATION.richLand, capacity));
  guilds.grazerIncrease[land] = clamp(1 / (12 * grazerYears), MONTHLY_INCREASE[0], MONTHLY_INCREASE[1]);
  guilds.hunterIncrease[land] = clamp(1 / (12 * hunterYears), MONTHLY_INCREASE[0], MONTHLY_INCREASE[1]);
  guilds.predation[land] = predation;
  guilds.usualLoss[land] = (hunterYears > 0 ? predation : 0) + PREDATION.byOmnivores * omnivores;
}

/** A column that does not fit the planet, as in a save that lacks it, starts from the usual. */
function filledIn(saved: PopulationStore, lands: Lands, rows: Rows): PopulationStore {
  const fit = <Own extends Uint8Array | Uint16Array>(own: Own, usual: Own): Own => (own.length === usual.length ? own : usual);
  const level = (own: Uint16Array): Uint16Array => fit(own, new Uint16Array(lands.count).fill(LEVEL_UNIT));
  return {
    ...saved,
    vegetation: fit(saved.vegetation, lands.januaryCrop.slice()),
    grazers: level(saved.grazers),
    hunters: level(saved.hunters),
    litter: level(saved.litter),
    fungi: level(saved.fungi),
    migrants: fit(saved.migrants, new Uint8Array(lands.count).fill(USUAL)),
    stocks: fit(saved.stocks, new Uint8Array(rows.count).fill(USUAL)),
    flags: fit(saved.flags, new Uint8Array(rows.count)),
  };
}

export function* createEcosystem(state: PlanetState): Steps<Ecosystem> {
  const { taxa } = state.stores.rosters;
  const [lands, kinds] = [yield* surveyLands(state), describeKinds(state.tables.species)];
  const rows = listRows(state, lands, kinds);
  yield;
  const column = (): Float32Array => new Float32Array(lands.count);
  const ecosystem: Ecosystem = {
    lands,
    kinds,
    rows,
    guilds: {
      grazers: column(),
      hunters: column(),
      omnivores: column(),
      migrants: column(),
      grazerIncrease: column(),
      hunterIncrease: column(),
      predation: column(),
      usualLoss: column(),
    },
    store: filledIn(state.stores.populations, lands, rows),
    occupied: new Int32Array(state.tables.species.length),
    favour: column().fill(1),
    revision: 0,
  };
  yield* inTurn(0, lands.count, (land) => {
    setRates(state, ecosystem, land);
    tally(ecosystem, land);
  });
  // Life has been dealt again during a pause.
  if (taxa !== state.stores.rosters.taxa) return yield* createEcosystem(state);
  for (let row = 0; row < rows.count; row++) if (ecosystem.store.stocks[row] > 0) ecosystem.occupied[rows.columns.taxon[row]]++;
  return ecosystem;
}

/** For reading. It changes nothing that is saved. */
export const ecosystemOf = (state: PlanetState): Ecosystem =>
  (state.cache.get(createEcosystem) as Ecosystem | undefined) ?? finish(derivedInSteps(state, createEcosystem));

/** For a tick or an action: what is written to its store is saved. */
export function liveEcosystem(state: PlanetState): Ecosystem {
  const ecosystem = ecosystemOf(state);
  ecosystem.store = Object.assign(state.stores.populations, ecosystem.store);
  return ecosystem;
}

/** Sets a row's stock, in steps of which `USUAL` make the usual. Call `tally` afterwards. */
export function setStock({ store, occupied, rows }: Ecosystem, row: number, steps: number): void {
  occupied[rows.columns.taxon[row]] += Math.sign(steps) - Math.sign(store.stocks[row]);
  store.stocks[row] = steps;
  if ((store.flags[row] & TOLLED) === 0) return;
  store.flags[row] ^= TOLLED;
  delete store.tolls[row];
}

/** Gives each of some lands an empty row for a taxon that it has never had. */
export function makeRoomFor({ store, rows, kinds, lands }: Ecosystem, taxon: number, newLands: readonly number[]): void {
  if (newLands.length === 0) return;
  const lengthened = <Own extends Uint8Array | Uint32Array>(own: Own, longer: Own): Own => (longer.set(own), longer);
  let at = store.settlers.length;
  store.settlers = lengthened(store.settlers, new Uint32Array(at + 2 * newLands.length));
  for (const land of newLands) {
    addSettler(rows, kinds, land, taxon);
    store.settlers[at++] = lands.homes[land];
    store.settlers[at++] = taxon;
  }
  store.stocks = lengthened(store.stocks, new Uint8Array(rows.count));
  store.flags = lengthened(store.flags, new Uint8Array(rows.count));
}
