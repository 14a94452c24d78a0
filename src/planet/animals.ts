// The animals on the ground: watching them, and hunting them.
import type { Activity } from "../components/living.js";
import { checkRange, EcosphereError } from "../errors.js";
import { DEGREES } from "../math/portable.js";
import { wrap } from "../math/scalar.js";
import type { LocalFrame, Offset } from "../sphere/frame.js";
import { distanceM, type Place } from "../sphere/place.js";
import type { PlanetState } from "../state.js";
import { hunt } from "../systems/actions/hunt.js";
import type { Outcome } from "../systems/actions/outcome.js";
import type { Beast } from "../systems/wildlife/beast.js";
import { type AnimalPose, poseOf } from "../systems/wildlife/move.js";
import { clearStage, createStage, playStage, restage, type Stage, stagesOf } from "../systems/wildlife/scene.js";

/** One animal as it is at this step. Its metres are in the frame that was asked for. */
export interface GroundAnimal extends Offset {
  /** The same on every visit. `planet.hunt` takes it. */
  id: string;
  /** In `planet.world`, with Taxonomy, Size and Creature. */
  entity: number;
  /** Its index in `planet.profiles`, and that record's key. */
  profile: number;
  key: string;
  place: Place;
  /** Degrees clockwise from north. */
  headingDeg: number;
  activity: Activity;
  pose: AnimalPose;
  /** How far it flies above the ground. */
  heightM: number;
  /** Its size beside a grown one's. */
  scale: number;
  /** Under 1 while it fades in or out. */
  opacity: number;
}

/** What has changed since the last step. */
export interface WildlifeInput {
  /** Where the watched circle now is. It stays where it was if this is left out. */
  centre?: Place;
  /** What the animals flee, such as the player. */
  threat?: Place;
  /** A factor on their distance of flight, from 0 to 4: under 1 for a stalker, and over it for a runner. The default is 1. */
  alarm?: number;
}

/** The animals around a place. They move by real seconds, keep the world's hours, and change nothing that is saved. */
export interface Wildlife {
  /** Moves them on by real seconds. A step of over a minute counts as one minute, and one below 0, as a first frame's can be, as none. */
  step(seconds: number, input?: WildlifeInput): void;
  /** A new record of each. Without a frame, the metres are from a point near where the watch began. */
  animals(frame?: LocalFrame): GroundAnimal[];
  /** Removes their entities. */
  close(): void;
}

/** A planet's calls about single animals. */
export interface AnimalsApi {
  /** Makes entities of the animals within 1 to 500 m of a place, by default 80, drawn from the populations that live there. */
  watchAnimals(place: Place, options?: { radiusM?: number }): Wildlife;
  /** Kills an animal, at any range. It thins the stock of its tile, which recovers over seasons, and of its cell. */
  hunt(id: string): Outcome;
}

const WATCHING = { radiusM: 80, mostRadiusM: 500, mostSeconds: 60, mostAlarm: 4, farthestThreatM: 10_000 } as const;

function recordOf(stage: Stage, beast: Beast, frame: LocalFrame): GroundAnimal {
  const { id, entity, band, activity, heightM, scale, opacity } = beast;
  const place = stage.frame.toPlace(beast);
  return {
    id,
    entity,
    profile: band.taxon,
    key: band.habits.animal.key,
    place,
    ...frame.toLocal(place),
    headingDeg: wrap(beast.heading * DEGREES, 360),
    activity,
    pose: poseOf(beast),
    heightM,
    scale,
    opacity,
  };
}

function watchAnimals(state: PlanetState, place: Place, radiusM: number): Wildlife {
  const stage = createStage(state, place, checkRange("radiusM", radiusM, 1, WATCHING.mostRadiusM));
  return {
    step(seconds, { centre = stage.centre, threat, alarm = 1 } = {}) {
      if (!stagesOf(state).has(stage)) throw new EcosphereError("invalid-argument", "This wildlife has been closed.");
      const played = checkRange("seconds", seconds < 0 ? 0 : seconds, 0, Infinity);
      stage.alarm = checkRange("alarm", alarm, 0, WATCHING.mostAlarm);
      const isThreatNear = threat !== undefined && distanceM(threat, centre) < WATCHING.farthestThreatM;
      restage(stage, centre);
      stage.threat = isThreatNear ? stage.frame.toLocal(threat) : undefined;
      playStage(stage, Math.min(played, WATCHING.mostSeconds));
    },
    animals: (frame = stage.frame) => Array.from(stage.beasts.values(), (beast) => recordOf(stage, beast, frame)),
    close() {
      clearStage(stage);
      stagesOf(state).delete(stage);
    },
  };
}

export function animalsApi(state: PlanetState): AnimalsApi {
  return {
    watchAnimals: (place, { radiusM = WATCHING.radiusM } = {}) => watchAnimals(state, place, radiusM),
    hunt: (id) => hunt(state, id),
  };
}
