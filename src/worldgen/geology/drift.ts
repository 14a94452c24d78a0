// Plate drift, step by step, and the crust that it leaves on the cells.
import { pow } from "../../math/portable.js";
import { between, type Random } from "../../math/random.js";
import { square } from "../../math/scalar.js";
import type { Steps } from "../../math/steps.js";
import { add, cross, type Vector } from "../../math/vector.js";
import { smooth } from "../../sphere/fields.js";
import { STEP_MYR } from "./character.js";
import { runEvents } from "./events.js";
import { bendPlate, brakeCollisions, carryPoles, type Dent, findDents, polarWander, pullSlabs } from "./forces.js";
import { type Lithosphere, measurePlates, parcelAt, strideMyr } from "./lithosphere.js";
import { randomDirection, randomTangent, rotationRows, turned } from "./motion.js";
import { lookUp, scaled } from "./pointwise.js";
import { floorDepthM } from "./sea-floor.js";
import { spreadFloor } from "./spreading.js";
import { moveCrust } from "./subduction.js";

const DRIFT = {
  /** The far past leaves only broad traces, so one more step is taken at a time for each of these that the end is still beyond. */
  longerStridesBeyond: [6, 26],
  /** Mountains and volcanoes wear to half their height in this time. */
  halfLifeMyr: 55,
  /** Plates are measured, and dents found, once in this many steps. */
  surveySteps: 4,
  /** A hotspot's chances to erupt in a step, and how far from its middle it may do so, in radians. */
  eruptions: 3,
  ventScatter: 0.014,
  hotspotVigour: [0.25, 1.1],
} as const;

interface Hotspot {
  place: Vector;
  vigour: number;
  /** From 0, fitful, which leaves scattered seamounts, to 1, steady, which leaves a ridge. */
  steadiness: number;
  firstStep: number;
}

/** The parcels as they lie on the cells at the end. */
export interface Crust {
  eulers: Vector[];
  plate: Uint8Array;
  continental: Uint8Array;
  ageMyr: Float32Array;
  ridge: Float32Array;
  lane: Float32Array;
  crush: Float32Array;
  suture: Float32Array;
  melt: Float32Array;
  plume: Float32Array;
}

function drawHotspot(random: Random, steps: number): Hotspot {
  return {
    place: randomDirection(random),
    vigour: between(random, DRIFT.hotspotVigour),
    steadiness: random(),
    firstStep: steps * between(random, [0.2, 0.9]),
  };
}

/** Each eruption falls at a random moment of the step and has a size of its own, so that no chain is a row of even beads. */
function erupt(world: Lithosphere, { place, vigour, steadiness }: Hotspot, random: Random): void {
  const { parcels, plates } = world;
  const velocity = cross(plates[parcels.plate[parcelAt(world, place)]].euler, place);
  for (let eruption = 0; eruption < DRIFT.eruptions * world.stride; eruption++) {
    const vent = add(
      add(place, velocity, strideMyr(world) * random()),
      randomTangent(random, place),
      DRIFT.ventScatter * (1 - steadiness),
    );
    const size = steadiness * 0.35 + (1 - steadiness) * 2.2 * square(square(random()));
    parcels.plume[parcelAt(world, vent)] += vigour * size * world.survival;
  }
}

/** Runs the whole history. Between its strides every cell has a parcel, so the crust can be sketched. */
export function* drift(world: Lithosphere, random: Random): Steps {
  const { steps } = world.character;
  const hotspots = Array.from({ length: world.character.hotspots }, () => drawHotspot(random, steps));
  let dents: Dent[] = [];
  let wander: Vector = [0, 0, 0];
  for (; world.step < steps; world.step += world.stride) {
    yield world.step / steps;
    const stepsLeft = steps - world.step;
    world.stride = 1 + DRIFT.longerStridesBeyond.filter((limit) => stepsLeft > limit).length;
    world.nowMyr += strideMyr(world);
    // The end is known, so a deposit is worn down once, when it is made.
    world.survival = pow(0.5, ((stepsLeft - (world.stride + 1) / 2) * STEP_MYR) / DRIFT.halfLifeMyr);
    if (world.step % DRIFT.surveySteps < world.stride) {
      measurePlates(world);
      dents = findDents(world);
      wander = polarWander(world);
    }
    runEvents(world, random);
    for (const dent of dents) bendPlate(world, dent);
    const holes = moveCrust(world, wander);
    const rows = rotationRows(wander, strideMyr(world));
    carryPoles(world, rows);
    for (const hotspot of hotspots) hotspot.place = turned(rows, hotspot.place);
    spreadFloor(world, holes);
    for (const hotspot of hotspots) if (world.step >= hotspot.firstStep) erupt(world, hotspot, random);
    pullSlabs(world);
    brakeCollisions(world);
  }
}

export function readCrust({ parcels, top, plates, nowMyr }: Lithosphere): Crust {
  const read = (column: Uint8Array | Int16Array): Float32Array => lookUp(new Float32Array(column.subarray(0, parcels.end)), top);
  return {
    eulers: plates.map(({ euler }) => euler),
    plate: new Uint8Array(read(parcels.plate)),
    continental: new Uint8Array(read(parcels.continental)),
    ageMyr: scaled(lookUp(parcels.bornMyr, top), -1, nowMyr),
    ridge: read(parcels.ridge),
    lane: lookUp(parcels.lane, top),
    crush: lookUp(parcels.crush, top),
    suture: lookUp(parcels.suture, top),
    melt: lookUp(parcels.melt, top),
    plume: lookUp(parcels.plume, top),
  };
}

/** The plates and rough heights as they stand. */
export function sketchCrust(world: Lithosphere): { myrAgo: number; plate: Uint8Array; elevationM: Float32Array } {
  const { plate, continental, ageMyr, crush, suture, melt, plume } = readCrust(world);
  const roughM = ageMyr.map((age, cell) => {
    const raised = Math.min(1, (crush[cell] + 0.25 * melt[cell] + plume[cell]) / world.survival);
    return continental[cell] ? 350 + 4200 * raised + 700 * Math.min(1, suture[cell]) : 3000 * raised - floorDepthM(age);
  });
  return { myrAgo: world.character.steps * STEP_MYR - world.nowMyr, plate, elevationM: smooth(world.mesh, roughM) };
}
