// Each thing that the player can do to an object or to the ground, as a job with its strokes, effects and yield.
import type { Offset, Outcome, Plant, Resource, Stack, Thing } from "ecosphere";
import type { Burst, Tool } from "../view/index.js";
import { type ObjectTarget, profileOf, type Target } from "./focus.js";
import { gapM, stepped } from "./offsets.js";
import { propaguleKey, propaguleOf } from "./pack.js";
import type { Play } from "./play.js";
import type { Noise } from "./sound.js";
import { untilSeason } from "./waits.js";
import type { Job, Way } from "./work.js";

/** The vigour that each kind of work takes. */
export const EFFORT = { light: 0.5, heavy: 3, eachOfMany: 0.5 };
const REACH_M = { hand: 1.5, water: 4, watching: 10, underWay: 0.6 };
const STANCE_DEG = 110;
export const FILLING: Stack[] = [{ item: "earth", count: 3 }];
export const WATERING: Stack[] = [{ item: "water", count: 1 }];
const PAILFUL = 4;

export const isGrown = ({ stage }: Resource): boolean => stage === "mature" || stage === "old";
export const isAlive = (resource: Resource): boolean =>
  isGrown(resource) || resource.stage === "young" || resource.stage === "seedling";
export const isWoody = ({ type }: Resource): boolean => type === "tree" || type === "shrub";
export const isStony = ({ type }: Resource): boolean => type === "rock" || type === "ore" || type === "ruin";
export const isStandingTree = (resource: Resource): boolean =>
  resource.type === "tree" && isAlive(resource) && resource.stage !== "seedling";

/** What flies from a stroke, and how it sounds. */
const STUFFS = {
  wood: ["chips", "chop"],
  leaf: ["leaves", "rustle"],
  stone: ["stones", "knock"],
  earth: ["earth", "dig"],
  water: ["splash", "splash"],
} satisfies Record<string, [Burst, Noise]>;
type Stuff = keyof typeof STUFFS;

function stuffOf(resource: Resource): Stuff {
  if (resource.type === "water") return "water";
  if (isStony(resource)) return "stone";
  if (["clay", "sand", "earthwork"].includes(resource.type)) return "earth";
  return isAlive(resource) ? "leaf" : "wood";
}

const isWater = (target: Target): boolean => target.kind === "water" || target.profile.key === "pond";

function reachOf(play: Play, target: Target): number {
  const entity = play.focus.entityOf(target);
  if (target.kind === "animal") return REACH_M.watching;
  if (isWater(target)) return REACH_M.water;
  return REACH_M.hand + (entity === undefined ? 0 : play.surroundings.solidRadiusM(entity));
}

/** Where to stand by a tree: in front and to one side, so that it does not hide the player. */
function stanceBy(play: Play, target: Target): Offset | undefined {
  const entity = play.focus.entityOf(target);
  if (entity === undefined || profileOf(target)?.kind !== "flora" || play.surroundings.solidRadiusM(entity) === 0)
    return undefined;
  const stance = stepped(target, play.walker.figure.eastM < target.eastM ? -STANCE_DEG : STANCE_DEG, REACH_M.hand);
  return play.surroundings.hasRoom(stance.eastM, stance.northM) ? stance : undefined;
}

/** Where a target is worked on, and from how near. */
export function wayTo(play: Play, target: Target): Way {
  const at = isWater(target) ? play.surroundings.brinkOf(target, play.walker.figure) : target;
  return { at, reachM: reachOf(play, target), stance: stanceBy(play, target) };
}

interface Labour extends Pick<Job, "tool" | "strokes" | "finish"> {
  stuff: Stuff;
  reachM?: number;
}

function labour(play: Play, at: Target | Offset, { stuff, ...job }: Labour): void {
  const target = "kind" in at ? at : undefined;
  const [burst, noise] = STUFFS[stuff];
  const way = target ? wayTo(play, target) : { at, reachM: REACH_M.hand };
  function onStroke(): void {
    const entity = play.focus.entityOf(target);
    if (entity !== undefined) play.view.effects.shake(entity);
    play.view.effects.burst(burst, way.at);
    play.sound.play(noise);
  }
  play.work.begin({ ...way, onStroke, ...job });
}

/** Takes in what an action gave, or says why it was refused. */
export function settle(
  play: Play,
  outcome: Outcome,
  at: Offset,
  effort: number,
  extras: Stack[] = [],
): outcome is Outcome & { ok: true } {
  if (!outcome.ok) {
    const wait = { label: "Wait for the season", run: () => play.lapse.begin(untilSeason(play)) };
    play.feedback.refuse(outcome.reason, outcome.code === "wrong-season" ? wait : undefined);
    return false;
  }
  play.body.tire(effort);
  play.feedback.gain([...outcome.items, ...extras], at);
  return true;
}

const seedsOf = (resource: Resource, count: number): Stack[] =>
  isGrown(resource) && resource.type !== "fungus" ? [{ item: propaguleKey("seed", resource.profile), count }] : [];

export function gatherNow(play: Play, target: ObjectTarget, effort = EFFORT.light): void {
  const { planet, journal } = play;
  const before = planet.resource(target.id);
  const isFruit = planet.tables.items.find(({ key }) => key === before?.item)?.part === "fruit";
  const outcome = planet.harvest(target.id);
  if (settle(play, outcome, target, effort, before && isFruit ? seedsOf(before, 1) : [])) journal.noteHarvest(before!, isFruit);
}

export function gather(play: Play, target: ObjectTarget, resource: Resource): void {
  const stuff = stuffOf(resource);
  const tool = stuff === "stone" && play.pack.has("pick") ? "pick" : stuff === "water" ? "can" : undefined;
  labour(play, target, { stuff, tool, finish: () => gatherNow(play, target) });
}

/** A tree falls away from `from`. */
export function removeNow(play: Play, target: ObjectTarget, from: Offset, effort: number): void {
  const { planet, view, journal } = play;
  const [before, entity] = [planet.resource(target.id), play.focus.entityOf(target)];
  const outcome = planet.remove(target.id);
  if (!settle(play, outcome, target, effort, before ? seedsOf(before, 1) : []) || !isStandingTree(before!)) return;
  if (entity !== undefined) view.effects.fell(entity, from);
  play.sound.play("fall");
  journal.noteFelling(before!);
}

export function remove(play: Play, target: ObjectTarget, resource: Resource, tool: Tool | undefined): void {
  const isTree = isStandingTree(resource);
  const strokes = !tool || (tool === "axe" && play.pack.has("iron-axe")) ? 1 : isTree || tool === "pick" ? 3 : 2;
  const stuff = isTree ? "wood" : tool === "spade" ? "earth" : stuffOf(resource);
  const finish = (): void => removeNow(play, target, play.walker.figure, tool ? EFFORT.heavy : EFFORT.light);
  labour(play, target, { stuff, tool, strokes, finish });
}

export function takeCutting(play: Play, target: ObjectTarget): void {
  const cutting = { item: propaguleKey("cutting", target.profile.key), count: 1 };
  labour(play, target, { stuff: "leaf", finish: () => play.feedback.gain([cutting], target) });
}

export function tend(play: Play, target: ObjectTarget): void {
  function finish(): void {
    if (!settle(play, play.planet.tend(target.id), target, EFFORT.light)) return;
    play.pack.take(WATERING);
    play.view.effects.burst("sparkle", target);
    play.feedback.say("Watered and weeded.");
  }
  labour(play, target, { stuff: "water", tool: "can", finish });
}

/** A river or a lake is no object, and is none the lower for a pailful. */
export function drawWater(play: Play, target: Target): void {
  labour(play, target, {
    stuff: "water",
    tool: "can",
    finish: () => play.feedback.gain([{ item: "water", count: PAILFUL }], target),
  });
}

export function reshapeWater(play: Play, target: ObjectTarget, how: "drain" | "fill"): void {
  function finish(): void {
    if (!settle(play, play.planet[how](target.id), target, EFFORT.heavy)) return;
    if (how === "fill") play.pack.take(FILLING);
    play.feedback.say(how === "fill" ? "Filled in." : "The ditch is cut. It will be dry in about a week.");
  }
  labour(play, target, { stuff: "earth", tool: "spade", strokes: 3, finish });
}

export function dig(play: Play, at: Offset): void {
  const { planet, frame } = play;
  function finish(): void {
    const outcome = planet.dig(frame.toPlace(at));
    // Loose stone is scarce in deep soil, so the spade turns one up.
    if (!settle(play, outcome, at, EFFORT.heavy, [{ item: "stone", count: 1 }])) return;
    if (planet.resource(outcome.id)?.type === "water") play.journal.note("pond");
  }
  labour(play, at, { stuff: "earth", tool: "spade", strokes: 2, reachM: 2.6, finish });
}

export function plant(play: Play, item: string, at: Offset): void {
  const { planet, frame, pack } = play;
  const { from, species } = propaguleOf(item)!;
  function finish(): void {
    const outcome = planet.plant(species, frame.toPlace(at), { from });
    if (!settle(play, outcome, at, EFFORT.light)) return;
    pack.take([{ item, count: 1 }]);
    play.view.effects.burst("sparkle", at);
    if ((planet.profile(species) as Plant).form === "tree") play.journal.note("plant-tree");
    if (!pack.has(item)) play.hands.putAway(play.focus.find(outcome.id));
  }
  labour(play, at, { stuff: "earth", reachM: 2, finish });
}

export function build(play: Play, thing: Thing, at: Offset): void {
  const { planet, pack, feedback, walker } = play;
  function isShort(): boolean {
    const lack = pack.lack(thing.cost!);
    if (lack) feedback.refuse(lack);
    return lack !== undefined;
  }
  if (isShort()) return;
  const place = play.frame.toPlace(at);
  function finish(): void {
    // The pack may have been drawn on along the way.
    if (isShort()) return;
    const outcome = planet.build(thing.key, place);
    if (!settle(play, outcome, at, EFFORT.heavy)) return;
    pack.take(thing.cost!);
    play.view.effects.burst("dust", at);
    play.journal.note(`build-${thing.key}`);
    if (BEDS.includes(thing.key)) play.places.markCamp(place);
    if (thing.key !== "fence" || pack.lack(thing.cost!)) play.hands.putAway(play.focus.find(outcome.id));
  }
  const reachM = Math.max(thing.radiusM + REACH_M.hand, Math.min(gapM(walker.figure, at), thing.radiusM + 3) + REACH_M.underWay);
  labour(play, at, { stuff: "wood", tool: "axe", strokes: Math.ceil(thing.radiusM) + 1, reachM, finish });
}

/** The buildings that one can sleep in. */
export const BEDS = ["shelter", "cabin"];
