// What changes the plates along the way: rifts, blocks that break off a coast, and trenches that roll back.
import { between, type Random } from "../../math/random.js";
import { add, cross, dot, dotAt, length, pointAt, scale, unit, type Vector } from "../../math/vector.js";
import { cellNear } from "../../sphere/locate.js";
import { type Rift, STEP_MYR } from "./character.js";
import {
  createPlate,
  type Lithosphere,
  measurePlates,
  MOST_PLATES,
  NO_PLATE,
  parcelAt,
  parcelsNear,
  strideMyr,
  weld,
} from "./lithosphere.js";
import { awayFrom, eulerVector, highest, randomSign, randomTangent } from "./motion.js";

/** Distances and turns are in radians. */
const EVENTS = {
  /** How far the line of a break wanders. */
  wander: { rift: 0.075, block: 0.04 },
  blockRadius: [0.12, 0.24],
  blockTurn: [0.35, 0.8],
  blockSteps: 6,
  backArcRadius: [0.17, 0.32],
  /** How many steps before the end the ocean starts to break into new plates, if there are too few. */
  lateSteps: 12,
  /** In parcels: a smaller plate is about to vanish. */
  leastPlate: 120,
  newRidgeKmPerMyr: [25, 50],
  newRiftKmPerMyr: [2, 8],
} as const;

function randomParcels({ parcels }: Lithosphere, random: Random, count: number, suits: (parcel: number) => boolean): number[] {
  const found: number[] = [];
  for (let tries = 0; found.length < count && tries < 20000; tries++) {
    const parcel = Math.floor(random() * parcels.end);
    if (parcels.plate[parcel] !== NO_PLATE && suits(parcel)) found.push(parcel);
  }
  return found;
}

/** Whether a step is among those that are being taken. */
const isDue = ({ step, stride }: Lithosphere, when: number): boolean => when >= step && when < step + stride;

/** Gives a new plate those of some parcels that lie beyond a crooked line. */
function breakOff(world: Lithosphere, parent: number, members: number[], heading: Vector, kind: "rift" | "block"): void {
  const {
    parcels: { xyz, plate },
    plates,
    locator,
  } = world;
  const [x, y, z] = heading;
  const [flaws, wander] = [world.flaws[kind], EVENTS.wander[kind]];
  const created = plates.push(createPlate(plates[parent].euler, parent)) - 1;
  members.forEach((parcel) => {
    const cell = cellNear(locator, xyz[3 * parcel], xyz[3 * parcel + 1], xyz[3 * parcel + 2]);
    if (dotAt(xyz, parcel, x, y, z) + wander * flaws[cell] > 0) plate[parcel] = created;
  });
}

/** The sea that a plate has to spare for a new ridge. Land counts against it, or the ridge would break a continent. */
const seaOf = (area: number, land: number): number => area - 4 * land;

/** Splits a plate across the length of its land or of its sea, so as to leave no ribbons, and parts the halves. */
function riftPlate(world: Lithosphere, random: Random, { kmPerMyr, spin }: Omit<Rift, "step">, throughLand: boolean): void {
  const { parcels, plates } = world;
  if (plates.length === MOST_PLATES) return;
  const stays = highest(
    plates,
    ({ land, area, swing }) => (swing ? 0 : throughLand ? land : seaOf(area, land)) * (1 + 0.5 * random()),
  );
  const parent = plates.indexOf(stays);
  const suits = (parcel: number): boolean => parcels.plate[parcel] === parent && parcels.continental[parcel] === +throughLand;
  const places = randomParcels(world, random, 12, suits).map((parcel) => pointAt(parcels.xyz, parcel));
  if (places.length < 2) return;
  const middle = unit(places.reduce((sum, place) => add(sum, place)));
  const farEnd = highest(places, (place) => -dot(place, middle));
  const centre = unit(add(middle, farEnd, 0.6 * random()));
  const heading = unit(add(randomTangent(random, centre), awayFrom(farEnd, centre), -2.5));
  breakOff(world, parent, parcelsNear(parcels, parent, centre, 2), heading, "rift");
  measurePlates(world);
  const leaves = plates[plates.length - 1];
  const push = eulerVector(centre, heading, world.character.vigour * kmPerMyr, randomSign(random) * spin);
  const share = leaves.area / (leaves.area + stays.area + 1);
  leaves.euler = add(leaves.euler, push, 1 - share);
  stays.euler = add(stays.euler, push, -share);
}

/** A trench jumps seaward to the rim of a disc, leaving a young marginal sea behind a bowed island arc. */
function rollBackTrench(world: Lithosphere, random: Random): void {
  const { parcels, plates } = world;
  const [origin] = randomParcels(world, random, 1, (parcel) => parcels.slabMyr[parcel] === world.nowMyr - strideMyr(world));
  if (origin === undefined) return;
  const [upper, lower] = [parcels.plate[origin], parcels.slabPlate[origin]];
  const radius = between(random, EVENTS.backArcRadius);
  const place = pointAt(parcels.xyz, origin);
  const landward = unit(cross(add(plates[lower].euler, plates[upper].euler, -1), place));
  for (const parcel of parcelsNear(parcels, lower, unit(add(place, landward, 0.3 * radius)), radius)) {
    if (parcels.continental[parcel]) continue;
    parcels.plate[parcel] = upper;
    parcels.bornMyr[parcel] = world.nowMyr - strideMyr(world) / 2;
    parcels.ridge[parcel] = 0;
  }
}

/** The direction of open sea from a place, with length 0 far inland and about 0.3 on a straight coast. */
function seaward(world: Lithosphere, random: Random, place: Vector, radius: number): Vector {
  const probes = 8;
  let heading = randomTangent(random, place);
  let sum = scale(heading, 0);
  for (let probe = 0; probe < probes; probe++) {
    if (!world.parcels.continental[parcelAt(world, add(place, heading, radius))]) sum = add(sum, heading, 1 / probes);
    // An eighth of a turn.
    heading = unit(add(heading, cross(place, heading)));
  }
  return sum;
}

/** A block of coast swings out about a nearby pole, then welds on again: an Iberia, an Arabia or a Madagascar. */
function calveBlock(world: Lithosphere, random: Random): void {
  const { parcels, plates, character } = world;
  const radius = between(random, EVENTS.blockRadius);
  const sites = randomParcels(world, random, 8, (parcel) => parcels.continental[parcel] === 1).map((parcel) => {
    const place = pointAt(parcels.xyz, parcel);
    return { parent: parcels.plate[parcel], place, toSea: seaward(world, random, place, 0.6 * radius) };
  });
  const platesToCome = character.rifts.length + Math.max(0, character.finalPlates - character.oceanPlates - 3);
  if (sites.length === 0 || plates.length + platesToCome > MOST_PLATES) return;
  const { parent, place, toSea } = highest(sites, (site) => dot(site.toSea, site.toSea));
  if (plates[parent].swing || length(toSea) < 0.1) return;
  const outward = unit(toSea);
  breakOff(world, parent, parcelsNear(parcels, parent, place, 1.2 * radius), unit(add(outward, place, 0.45 * radius)), "block");
  const [hand, reach] = [randomSign(random), 0.8 + 1.2 * random()];
  const pole = unit(add(place, cross(place, outward), hand * radius * reach));
  const spin = scale(pole, (hand * between(random, EVENTS.blockTurn)) / (reach * EVENTS.blockSteps * STEP_MYR));
  plates[plates.length - 1].swing = { spin, lastStep: world.step + EVENTS.blockSteps };
}

function steerBlocks(world: Lithosphere): void {
  const { parcels, plates, step } = world;
  plates.forEach((block, index) => {
    if (!block.swing || step > block.swing.lastStep) return;
    block.euler = add(plates[block.parent].euler, block.swing.spin);
    if (isDue(world, block.swing.lastStep)) weld(parcels, index, block.parent);
  });
}

/** Trenches swallow whole plates, so late in the drift new ridges or rifts make up the number that was asked for. */
function replenishPlates(world: Lithosphere, random: Random): void {
  const { plates, character, step, stride } = world;
  const living = plates.filter(({ area, swing }) => !swing && area >= EVENTS.leastPlate).length;
  if (living + character.rifts.filter((rift) => rift.step >= step + stride).length >= character.finalPlates) return;
  const hasSea = plates.some(({ area, land, swing }) => !swing && seaOf(area, land) > 8 * EVENTS.leastPlate);
  const kmPerMyr = between(random, hasSea ? EVENTS.newRidgeKmPerMyr : EVENTS.newRiftKmPerMyr);
  riftPlate(world, random, { kmPerMyr, spin: 0.4 * random() }, !hasSea);
}

export function runEvents(world: Lithosphere, random: Random): void {
  const { character } = world;
  for (const rift of character.rifts) if (isDue(world, rift.step)) riftPlate(world, random, rift, true);
  for (const when of character.calvingSteps) if (isDue(world, when)) calveBlock(world, random);
  for (const when of character.rollbackSteps) if (isDue(world, when)) rollBackTrench(world, random);
  for (let when = character.steps - EVENTS.lateSteps; when < character.steps; when++)
    if (isDue(world, when)) replenishPlates(world, random);
  steerBlocks(world);
}
