// Keeps the animals around a moving place in step with the populations, as entities.
import { ACTIVITIES } from "../../components/living.js";
import { type Ecosystem, ecosystemOf } from "../../ecology/populations/ecosystem.js";
import { addOrganism, removeOrganism } from "../../ecology/residents.js";
import { sunAt } from "../../ecology/weather/sun-position.js";
import { dayOf } from "../../math/calendar.js";
import { chance } from "../../math/hash.js";
import { DEGREES, TAU } from "../../math/portable.js";
import { randomStream } from "../../math/random.js";
import { mix, wrap } from "../../math/scalar.js";
import { localFrame, pointIn } from "../../sphere/frame.js";
import { distanceM, type Place, placeOf, pointOf } from "../../sphere/place.js";
import { patchesNear, type PatchKey } from "../../sphere/tiles.js";
import { derived, type PlanetState } from "../../state.js";
import { type Band, type Beast, footingIn, gapM, type Scene } from "./beast.js";
import { decide, scatter, spotNear, spreadM, URGES } from "./decide.js";
import { drawBands, type DrawnBand } from "./draw.js";
import { moveBeast } from "./move.js";

const STAGING = {
  longestStepSeconds: 0.1,
  /** Patches are looked for again after a move of this much, and the map is laid afresh this far from its origin. */
  slackM: 8,
  frameM: 50_000,
  /** The chance that any but a band's leader is young, and the sizes of the young and the grown. */
  youngShare: 0.25,
  youngScale: [0.55, 0.75],
  grownScale: [0.9, 1.1],
} as const;

export interface Stage extends Scene {
  readonly radiusM: number;
  /** Where patches were last looked for. */
  centre: Place;
  readonly bands: Map<PatchKey, Band[]>;
  /** What the bands were drawn from. */
  drawn: { ecosystem: Ecosystem; revision: number; day: number } | undefined;
}

const createStages = (): Set<Stage> => new Set();
export const stagesOf = (state: PlanetState): Set<Stage> => derived(state, createStages);

function write({ state, frame }: Stage, beast: Omit<Beast, "entity">, entity: number): void {
  const { Creature, Size } = state.components;
  [Creature.x[entity], Creature.y[entity], Creature.z[entity]] = pointIn(frame, beast.eastM, beast.northM);
  Creature.heading[entity] = wrap(beast.heading * DEGREES, 360);
  Creature.heightM[entity] = beast.heightM;
  Creature.activity[entity] = ACTIVITIES.indexOf(beast.activity);
  Size.scale[entity] = beast.scale;
}

function spawn(stage: Stage, band: Band, { id, salt }: DrawnBand["members"][number]): Beast {
  const { state, random } = stage;
  const spot = spotNear(stage, band, band.members[0] ?? band.home, spreadM(band));
  const [least, most] = band.members.length > 0 && chance(salt, 0) < STAGING.youngShare ? STAGING.youngScale : STAGING.grownScale;
  const born: Omit<Beast, "entity"> = {
    id,
    band,
    ...spot,
    scale: mix(least, most, chance(salt, 1)),
    heading: TAU * random(),
    speedMs: 0,
    heightM: 0,
    footing: footingIn(stage, spot),
    activity: "rest",
    secondsLeft: 0,
    goal: undefined,
    quarry: undefined,
    slakedSeconds: URGES.slakedSeconds[1] * random(),
    fedSeconds: URGES.fedSeconds[0] * random(),
    opacity: stage.drawn ? 0 : 1,
    isLeaving: false,
  };
  const beast = {
    ...born,
    entity: addOrganism(state, band.taxon, state.components.Creature, (entity) => write(stage, born, entity)),
  };
  stage.beasts.set(id, beast);
  decide(stage, beast);
  write(stage, beast, beast.entity);
  return beast;
}

function despawn({ state, beasts }: Stage, beast: Beast): void {
  beast.isLeaving = true;
  beast.band.members = beast.band.members.filter((member) => member !== beast);
  beasts.delete(beast.id);
  removeOrganism(state, beast.entity, state.components.Creature);
}

/** Those that are still drawn carry on as they were, and the rest fade. */
function drawPatch(stage: Stage, patch: PatchKey): void {
  const bands = stage.bands.get(patch) ?? [];
  stage.bands.set(patch, bands);
  for (const band of bands) band.water = undefined;
  for (const { members } of bands)
    for (const beast of members) Object.assign(beast, { isLeaving: true, footing: footingIn(stage, beast) });
  for (const { taxon, habits, point, members } of drawBands(stage.state, patch)) {
    let band = bands.find((other) => other.taxon === taxon);
    if (!band) bands.push((band = { patch, taxon, habits, home: stage.frame.toLocal(placeOf(point)), members: [] }));
    for (const member of members.filter(({ id }) => !stage.caught.has(id))) {
      const known = stage.beasts.get(member.id);
      if (known) known.isLeaving = false;
      else band.members.push(spawn(stage, band, member));
    }
  }
}

function dropPatch(stage: Stage, patch: PatchKey): void {
  for (const { members } of stage.bands.get(patch)!) for (const beast of members) despawn(stage, beast);
  stage.bands.delete(patch);
}

export function clearStage(stage: Stage): void {
  for (const patch of stage.bands.keys()) dropPatch(stage, patch);
  stage.caught.clear();
}

/** A patch stays for as long as any of its animals is in range, so none vanishes in sight. */
function findPatches(stage: Stage): void {
  const near = patchesNear(pointOf(stage.centre), stage.radiusM);
  const middle = stage.frame.toLocal(stage.centre);
  for (const [patch, bands] of stage.bands) {
    const isSeen =
      near.includes(patch) || bands.some(({ members }) => members.some((beast) => gapM(beast, middle) < stage.radiusM));
    if (!isSeen) dropPatch(stage, patch);
  }
  for (const patch of near) if (!stage.bands.has(patch)) drawPatch(stage, patch);
}

/** Brings the stage to a place and to the present. */
export function restage(stage: Stage, centre: Place): void {
  const { state, drawn } = stage;
  const [ecosystem, day] = [ecosystemOf(state), dayOf(state.minutes)];
  const isFresh = drawn?.ecosystem !== ecosystem || distanceM(stage.frame.origin, centre) > STAGING.frameM;
  stage.sun = sunAt(centre, state.minutes, state.settings.axialTiltDeg);
  if (isFresh) {
    clearStage(stage);
    stage.frame = localFrame(centre);
  } else if (drawn.revision !== ecosystem.revision || drawn.day !== day) {
    if (drawn.day !== day) stage.caught.clear();
    for (const patch of stage.bands.keys()) drawPatch(stage, patch);
  }
  if (isFresh || distanceM(stage.centre, centre) > STAGING.slackM) {
    stage.centre = { lat: centre.lat, lon: centre.lon };
    findPatches(stage);
  }
  stage.drawn = { ecosystem, revision: ecosystem.revision, day };
}

export function createStage(state: PlanetState, centre: Place, radiusM: number): Stage {
  const stage: Stage = {
    state,
    radiusM,
    centre,
    frame: localFrame(centre),
    random: randomStream(state.settings.seed, "wildlife"),
    sun: sunAt(centre, state.minutes, state.settings.axialTiltDeg),
    beasts: new Map(),
    caught: new Set(),
    bands: new Map(),
    threat: undefined,
    alarm: 1,
    drawn: undefined,
  };
  restage(stage, centre);
  stagesOf(state).add(stage);
  return stage;
}

export function playStage(stage: Stage, seconds: number): void {
  const steps = Math.ceil(seconds / STAGING.longestStepSeconds);
  for (let step = 0; step < steps; step++) {
    for (const beast of stage.beasts.values()) moveBeast(stage, beast, seconds / steps);
    for (const beast of stage.beasts.values()) if (beast.isLeaving && beast.opacity === 0) despawn(stage, beast);
  }
  for (const beast of stage.beasts.values()) write(stage, beast, beast.entity);
}

/** Takes a hunted animal off every stage that shows it, and puts its band to flight. */
export function showKill(state: PlanetState, id: string): void {
  for (const stage of stagesOf(state)) {
    const beast = stage.beasts.get(id);
    if (!beast) continue;
    despawn(stage, beast);
    scatter(stage, beast.band, stage.threat ?? beast);
  }
}
