// Finds the thing that a goal of the journal points at.
import { type Offset, type Plant, STAGES } from "ecosphere";
import { isRare } from "./journal.js";
import { gapM, stepped } from "./offsets.js";
import type { Play } from "./play.js";
import type { Nearby } from "./surroundings.js";

/** An object by its id, or a clearing. */
export interface Lead extends Offset {
  id: string;
  /** The kind of lead that found it. */
  kind: string;
}

/** The near ring is searched first, because most leads are found in it. */
const SEARCHES_M = [14, 80];
/** The search begins this far in front of the player, so that the marker does not hide them. */
const AHEAD_M = 5;
/** A wood is a tree with this many others within some metres. */
const WOOD = { trees: 8, withinM: 9 };
/** A tree within some metres of one of these points, south of a plant, may hide it with its crown. */
const SCREEN = { southM: [4, 10, 16], withinM: 4 };
const [MATURE, OLD] = [STAGES.indexOf("mature"), STAGES.indexOf("old")];

type Test = (play: Play, nearby: Nearby) => boolean;

const stageOf = ({ planet }: Play, { entity }: Nearby): number => planet.components.Growth.stage[entity];
const hasYield: Test = ({ planet }, { entity }) => planet.components.Depletion.quantity[entity] >= 1;
const isGrownPlant: Test = (play, nearby) => nearby.profile.kind === "flora" && [MATURE, OLD].includes(stageOf(play, nearby));
const isTree: Test = (play, nearby) => isGrownPlant(play, nearby) && (nearby.profile as Plant).form === "tree";
const isHumble: Test = (_, { profile }) => !isRare(profile) && (profile as Plant).crop?.item !== "poison";

function bears(play: Play, nearby: Nearby, part: string, mustFeed = false): boolean {
  const crop = isGrownPlant(play, nearby) ? (nearby.profile as Plant).crop : undefined;
  const item = crop && play.planet.tables.items.find(({ key }) => key === crop.item);
  return item?.part === part && (item.edible || !mustFeed);
}

const hasLeaves: Test = (play, each) =>
  hasYield(play, each) && bears(play, each, "leaf") && isHumble(play, each) && play.surroundings.waterAt(each) === "none";
const isInPlainSight: Test = ({ surroundings, walker }, each) =>
  gapM(walker.figure, each) < SEARCHES_M[0] &&
  SCREEN.southM.every((southM) => surroundings.solidsWithin(stepped(each, 180, southM), SCREEN.withinM) === 0);

/** For each kind of lead, what would do, best first. */
const TESTS: Record<string, Test[]> = {
  // Leaves return soonest, so they make the best first harvest.
  harvest: [
    (play, each) => isInPlainSight(play, each) && hasLeaves(play, each),
    hasLeaves,
    (play, each) => hasYield(play, each) && isGrownPlant(play, each),
    (play, each) => hasYield(play, each) && each.profile.kind === "thing" && each.profile.type === "rock",
  ],
  tree: [isTree],
  wood: [(play, each) => isTree(play, each) && play.surroundings.solidsWithin(each, WOOD.withinM) > WOOD.trees, isTree],
  fruit: [
    (play, each) => hasYield(play, each) && bears(play, each, "fruit", true),
    (play, each) => bears(play, each, "fruit", true),
  ],
  stone: [(play, { profile }) => play.pack.count("stone") < 2 && profile.kind === "thing" && profile.holds?.item === "stone"],
  coppice: [(play, each) => isTree(play, each) && (each.profile as Plant).coppices && stageOf(play, each) === MATURE],
  rare: [(_, { profile }) => isRare(profile)],
};

/** A lead is kept for as long as it still does, so that the marker does not hop about. */
function search(play: Play, kind: string, before: Lead | undefined): Lead | undefined {
  const { surroundings, walker, focus } = play;
  const kept = before?.kind === kind && gapM(walker.figure, before) < 2 * SEARCHES_M[0] ? focus.find(before.id) : undefined;
  if (kept && TESTS[kind].some((test) => test(play, kept))) return before;
  const ahead = stepped(walker.figure, walker.figure.headingDeg, AHEAD_M);
  for (const test of TESTS[kind]) {
    for (const radiusM of SEARCHES_M) {
      const nearby = surroundings.nearest(ahead, radiusM, (each) => test(play, each));
      const target = nearby && focus.targetOf(nearby);
      if (target) return { eastM: target.eastM, northM: target.northM, id: target.id, kind };
    }
  }
  return undefined;
}

export function leadFor(play: Play, kind: string, before: Lead | undefined): Lead | undefined {
  const { planet, progress } = play;
  if (kind === "regrowth") {
    const id = progress.gathered.value.findLast((each) => planet.readyAt(each) !== undefined);
    const at = id && play.offsetOf(planet.resource(id)!.place);
    return at ? { ...at, id, kind } : search(play, "harvest", before);
  }
  if (kind !== "clearing") return search(play, kind, before);
  const clearing = progress.clearings.value.at(-1);
  const at = clearing && play.offsetOf(clearing.place);
  if (at && gapM(at, play.walker.figure) < clearing.radiusM) return undefined;
  return at ? { ...at, id: `clearing ${clearing.minutes}`, kind } : search(play, "wood", before);
}
