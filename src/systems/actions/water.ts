// Digging, draining and filling. Water goes only by a cause, and the rain brings it back once the cause is undone.
import { pointOfRow } from "../../ground/objects/patch.js";
import { existsOn, NEVER } from "../../ground/objects/rows.js";
import { LONG_AGO } from "../../ground/objects/today.js";
import { STEPS_A_PATCH } from "../../ground/placement/sites.js";
import { gapToWaterM, groundAt } from "../../ground/placement/spot.js";
import { cos, RADIANS, sin } from "../../math/portable.js";
import type { Vector } from "../../math/vector.js";
import type { PlanetState } from "../../state.js";
import { appearanceOf, headingOf, setTaken, traitsOf } from "../ledger/entities.js";
import { strikeOut, touch, wake } from "../ledger/patches.js";
import type { Found } from "../ledger/records.js";
import {
  blockSites,
  checkGround,
  checkRoom,
  checkSoil,
  clearAway,
  makeThing,
  objectsUnder,
  positionAt,
  positionBeside,
} from "./making.js";
import { type Outcome, refuse, succeed } from "./outcome.js";

const DIGGING = {
  radiusM: 1,
  spoil: 3,
  /** Ground at least this wet holds water in a pit. Within `clayM` of water, the spade finds clay. */
  holdsWater: 0.62,
  clayM: 8,
  /** Ground at least this rocky turns the spade. */
  tooRocky: 0.75,
  pondRadiusM: 2,
};

/** The object in the same patch that passes a test and exists today. */
function findIn({ view }: Found, test: (row: number) => boolean): Found | undefined {
  for (let row = 0; row < view.patch.rows.count; row++)
    if (test(row) && existsOn(view.patch.rows, row, view.today.day)) return { view, row };
  return undefined;
}

/** The ditch or the filling that keeps some water dry. */
function causeOfDryness(water: Found): Found | undefined {
  const { site, link } = water.view.patch.rows.columns;
  return findIn(water, (row) => link[row] === site[water.row] + 1);
}

function keepDry(water: Found, cause: Found): number {
  const { view, row } = water;
  const { Touched, Depletion } = view.state.components;
  const { link, site, goneDay } = view.patch.rows.columns;
  const entity = touch(view, row);
  link[cause.row] = site[row] + 1;
  Touched.dryUntilDay[entity] = goneDay[cause.row];
  Depletion.depletedAt[entity] = view.state.minutes;
  wake(view, entity);
  return entity;
}

/** Fills a ditch, digs out a filling or smooths disturbed ground. */
export function undoEarthwork(earthwork: Found, event: "removed" | "filled" | "dug"): Outcome {
  const { view, row } = earthwork;
  const { site, link, goneDay } = view.patch.rows.columns;
  const spoil = goneDay[row] === NEVER ? DIGGING.spoil : 0;
  const water = findIn(earthwork, (other) => site[other] + 1 === link[row]);
  touch(view, row);
  strikeOut(view.patch, row, view.today.day);
  if (water) {
    const entity = touch(view, water.row);
    view.state.components.Touched.dryUntilDay[entity] = LONG_AGO;
    wake(view, entity);
  }
  return succeed(event, earthwork, [{ item: "earth", count: spoil }], water ? [water] : []);
}

export function drain(found: Found): Outcome {
  const { view, row } = found;
  const traits = traitsOf(view, row);
  if (traits.type !== "water") return refuse("wrong-kind", "Only a pond or a puddle can be drained.");
  if (causeOfDryness(found)) return refuse("nothing-to-take", `This ${traits.plain} is already drained or filled in.`);
  const bankM = traits.radiusM * appearanceOf(view, row).scale + 1;
  const bearing = headingOf(view.patch, row) * RADIANS;
  const ditch = makeThing(positionBeside(found, bankM * cos(bearing), bankM * sin(bearing)), "ditch");
  keepDry(found, ditch);
  return succeed("drained", ditch, [{ item: "earth", count: DIGGING.spoil }], [found]);
}

export function fill(found: Found): Outcome {
  const { view, row } = found;
  const traits = traitsOf(view, row);
  if (traits.key === "ditch") return undoEarthwork(found, "filled");
  if (traits.type !== "water") return refuse("wrong-kind", "Only a pond, a puddle or a ditch can be filled in.");
  const earlier = causeOfDryness(found);
  if (earlier && traitsOf(view, earlier.row).key !== "ditch")
    return refuse("nothing-to-take", `This ${traits.plain} is already filled in.`);
  if (earlier) strikeOut(view.patch, earlier.row, view.today.day);
  const filling = makeThing(positionBeside(found), "filled-ground");
  setTaken(view, keepDry(found, filling), 1);
  return succeed("filled", filling, [], earlier ? [found, earlier] : [found]);
}

export function dig(state: PlanetState, point: Vector): Outcome {
  const near = objectsUnder(state, point, DIGGING.radiusM);
  const filling = near.find(({ view, row }) => traitsOf(view, row).key === "filled-ground");
  if (filling) return undoEarthwork(filling, "dug");
  const position = positionAt(state, point);
  const { ground } = position.view.patch;
  const [x, y] = [position.across / STEPS_A_PATCH, position.along / STEPS_A_PATCH];
  const refusal = checkGround(position, DIGGING.radiusM) ?? checkSoil(position) ?? checkRoom(near);
  if (refusal) return refusal;
  if (groundAt(ground.rockiness, x, y) > DIGGING.tooRocky) return refuse("wrong-ground", "The ground is too rocky to dig.");
  if (near.some(({ view, row }) => traitsOf(view, row).type === "earthwork")) {
    return refuse("nothing-to-take", "This ground has just been dug.");
  }

  const isSandy = groundAt(ground.sand, x, y) > 0.5;
  const holdsWater = !isSandy && groundAt(ground.wetness, x, y) >= DIGGING.holdsWater;
  const cleared = holdsWater ? objectsUnder(state, point, DIGGING.pondRadiusM).filter((found) => !checkRoom([found])) : near;
  clearAway(cleared);
  const pit = makeThing(position, holdsWater ? "dug-pond" : "disturbed-ground");
  if (holdsWater) {
    const entity = touch(pit.view, pit.row);
    setTaken(pit.view, entity, 1);
    wake(pit.view, entity);
    blockSites(state, pointOfRow(pit.view.patch, pit.row), DIGGING.pondRadiusM, 1);
  }
  const item = isSandy ? "sand" : holdsWater || gapToWaterM(ground, x, y) < DIGGING.clayM ? "clay" : "earth";
  return succeed("dug", pit, [{ item, count: DIGGING.spoil }], cleared);
}
