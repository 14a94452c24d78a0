// Work on a whole ring of ground at once, and how far a cleared wood has healed.
import type { Offset, Planet, Resource } from "ecosphere";
import { EFFORT, gatherNow, isAlive, isGrown, isStandingTree, isWoody, removeNow } from "./actions.js";
import type { ObjectTarget } from "./focus.js";
import { plainPlace } from "./offsets.js";
import type { Play } from "./play.js";
import type { Clearing } from "./progress.js";

export interface Ring extends Offset {
  radiusM: number;
}

export const RINGS_M = { clearing: 20, ironClearing: 30, sweep: 6, widestSweep: 12 };
const HEALING = {
  /** Fewer trees than this are no wood. */
  leastTrees: 4,
  /** A clearing has healed once it has this share of the crowns that it had. */
  share: 0.85,
  mostKept: 20,
};
const SECONDS = { clearing: 3, sweep: 0.8 };

export const widestClearingM = (play: Play): number => (play.pack.has("iron-axe") ? RINGS_M.ironClearing : RINGS_M.clearing);

/** The objects of a ring that pass a test, from its middle outward. */
function within(play: Play, ring: Ring, test: (resource: Resource) => boolean): ObjectTarget[] {
  return play.surroundings
    .near(ring, ring.radiusM)
    .flatMap((nearby) => play.focus.targetOf(nearby) ?? [])
    .filter(({ id }) => isStill(play, id, test));
}

function isStill(play: Play, id: string, test: (resource: Resource) => boolean): boolean {
  const resource = play.planet.resource(id);
  return resource !== undefined && test(resource);
}

/** A crown's area goes as the square of its scale. */
const crownsOf = (resources: Resource[]): number =>
  resources.reduce((sum, each) => sum + (each.type === "tree" && isAlive(each) ? Math.min(1, each.scale) ** 2 : 0), 0);

export interface Healing {
  /** From 0, bare, to 1, healed. */
  share: number;
  saplings: number;
  grownTrees: number;
}

export function healingOf(planet: Planet, { place, radiusM, crowns }: Clearing): Healing {
  const trees = planet.resourcesNear(place, radiusM).filter((each) => each.type === "tree" && isAlive(each));
  const grownTrees = trees.filter(isGrown).length;
  return { share: Math.min(1, crownsOf(trees) / (HEALING.share * crowns) || 0), saplings: trees.length - grownTrees, grownTrees };
}

/** Fells every tree and shrub of a ring, in a wave from its middle. What the player planted is spared until it is grown. */
export function clearWood(play: Play, ring: Ring): void {
  const { planet, progress, feedback, work } = play;
  const isInTheWay = (each: Resource): boolean => isWoody(each) && isAlive(each) && (each.origin === "natural" || isGrown(each));
  if (within(play, ring, isInTheWay).length === 0) return feedback.refuse("No tree or shrub stands there.");
  function finish(): (() => void)[] {
    const place = plainPlace(play.frame.toPlace(ring));
    const before = planet.resourcesNear(place, ring.radiusM);
    function record(): void {
      if (before.filter(isStandingTree).length < HEALING.leastTrees) return;
      const clearing = { place, radiusM: ring.radiusM, crowns: crownsOf(before), minutes: planet.minutes };
      progress.clearings.value = [...progress.clearings.value, clearing].slice(-HEALING.mostKept);
      play.journal.note("clear");
    }
    play.focus.chosen.value = undefined;
    const fell = (target: ObjectTarget) => (): void => {
      if (isStill(play, target.id, isInTheWay)) removeNow(play, target, ring, EFFORT.eachOfMany);
    };
    return [...within(play, ring, isInTheWay).map(fell), record];
  }
  const onStroke = (): void => play.sound.play("chop");
  work.begin({ at: ring, reachM: 2.5, tool: "axe", strokes: 2, onStroke, finish, choresS: SECONDS.clearing });
}

/** Gathers from every living thing of a ring that has something to give. */
export function sweep(play: Play, ring: Ring): void {
  const isReady = (each: Resource): boolean => isAlive(each) && each.quantity > 0;
  if (within(play, ring, isReady).length === 0) return play.feedback.refuse("Nothing there is ready to gather.");
  const cut = (target: ObjectTarget) => (): void => {
    if (!isStill(play, target.id, isReady)) return;
    play.view.effects.shake(target.entity);
    gatherNow(play, target, EFFORT.light / 2);
  };
  const onStroke = (): void => play.sound.play("rustle");
  const finish = (): (() => void)[] => within(play, ring, isReady).map(cut);
  play.work.begin({ at: ring, reachM: 2.5, tool: "sickle", onStroke, finish, choresS: SECONDS.sweep });
}
