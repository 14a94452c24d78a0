// What is said of a target, and what the player is offered to do with it.
import type { Plant, Profile, Resource, Stack } from "ecosphere";
import { capitalised, countText } from "../hud/format.js";
import { dependOn } from "../hud/depend.js";
import type { Tool } from "../view/index.js";
import * as actions from "./actions.js";
import { isAlive, isGrown, isStandingTree, isStony, isWoody } from "./actions.js";
import type { ObjectTarget, Target, WaterTarget } from "./focus.js";
import { recipeOf } from "./pack.js";
import type { Play } from "./play.js";
import { clearWood, RINGS_M, sweep, widestClearingM } from "./rings.js";
import { untilMorning, untilReady } from "./waits.js";

export interface Offer {
  label: string;
  /** The key that takes it. E is always the gentle one, and F the one that takes the whole thing. */
  key: "E" | "F" | "C" | "R" | "T" | "X" | "V";
  /** Why it cannot be taken now. */
  hindrance?: string;
  /** What it is done with, if it takes the whole thing. */
  tool?: Tool;
  run: () => void;
}

export interface Card {
  title: string;
  kicker: string;
  line: string;
  profile?: Profile;
  /** What gathering gives. The count is 0 while there is nothing. */
  yields?: Stack;
  offers: Offer[];
}

const WATERS = {
  brook: ["Brook", "Fresh, and shallow enough to wade."],
  river: ["River", "Fresh water on its way down. A coracle crosses it."],
  lake: ["Lake", "Fresh water. A coracle crosses it."],
  ocean: ["The sea", "Salt water. A coracle crosses it."],
};
/** On a phone the last offers may have to be scrolled to. */
const ORDER = "ERFCTX";
const STAGE_WORDS = { seedling: "Seedling", young: "Young", mature: "Grown", old: "Old", deadwood: "Dead wood", stump: "Stump" };

/** Why a tool's work cannot be done, if the player lacks it. */
export const toolLack = (play: Play, tool: string): string | undefined =>
  play.pack.has(tool) ? undefined : `That takes a ${recipeOf(tool)!.name.toLowerCase()}. Make one in your pack.`;

function kickerOf(resource: Resource, profile: Profile): string {
  if (profile.kind === "thing" || resource.stage === "intact") return resource.origin === "player" ? "Your work" : resource.type;
  const years = Math.floor(resource.ageYears);
  return [
    isWoody(resource) ? STAGE_WORDS[resource.stage] : profile.family,
    isWoody(resource) && isAlive(resource) && years > 0 && countText(years, "year"),
    profile.rarity !== "Common" && profile.rarity,
    resource.origin === "planted" && "Planted by you",
    resource.regrowth === "coppice" && resource.stage !== "old" && "Coppices",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** The word and the tool for taking a whole thing away. */
function removalOf(resource: Resource): [label: string, tool?: Tool] {
  if (isStandingTree(resource)) return ["Fell", "axe"];
  if (resource.stage === "stump") return ["Dig out", "spade"];
  if (resource.stage === "deadwood" || resource.type === "fuel") return ["Chop up", "axe"];
  if (isStony(resource)) return ["Break up", "pick"];
  if (resource.type === "building") return ["Take down", "axe"];
  if (resource.profile === "disturbed-ground") return ["Smooth over"];
  if (!isAlive(resource)) return ["Dig out", "spade"];
  return resource.type === "shrub" && resource.stage !== "seedling" ? ["Grub up", "axe"] : ["Uproot"];
}

function waterOffers(play: Play, target: ObjectTarget, resource: Resource): Offer[] {
  const noSpade = toolLack(play, "spade");
  const hindrance = noSpade ?? play.pack.lack(actions.FILLING);
  const fill: Offer = { label: "Fill in", key: "F", hindrance, run: () => actions.reshapeWater(play, target, "fill") };
  if (resource.type !== "water") return [fill];
  return [
    { label: "Draw water", key: "E", hindrance: toolLack(play, "pail"), run: () => actions.gather(play, target, resource) },
    { label: "Drain", key: "X", hindrance: noSpade, run: () => actions.reshapeWater(play, target, "drain") },
    fill,
  ];
}

function useOf(play: Play, target: ObjectTarget, resource: Resource, line: string): Offer | false {
  const there = (finish: () => void) => (): void => play.work.begin({ ...actions.wayTo(play, target), finish });
  if (resource.profile === "campfire") return { label: "Cook", key: "E", run: there(() => play.open("pack")) };
  if (actions.BEDS.includes(resource.profile)) {
    return { label: "Sleep until morning", key: "E", run: there(() => play.lapse.begin(untilMorning(play, { isInBed: true }))) };
  }
  if (resource.item === undefined || resource.stage === "stump") return false;
  const hindrance = resource.quantity < 1 ? line : resource.type === "ore" ? toolLack(play, "pick") : undefined;
  const label = resource.type === "grass" ? "Cut" : resource.type === "ore" ? "Mine" : "Gather";
  return { label, key: "E", hindrance, run: () => actions.gather(play, target, resource) };
}

function plantOffers(play: Play, target: ObjectTarget, resource: Resource): (Offer | false)[] {
  const { planet, pack } = play;
  const ring = (radiusM: number): { eastM: number; northM: number; radiusM: number } => ({
    eastM: target.eastM,
    northM: target.northM,
    radiusM,
  });
  const isFlora = target.profile.kind === "flora";
  const roots = isWoody(resource) && isGrown(resource) && (resource.type === "shrub" || (target.profile as Plant).coppices);
  const isAwaited = (planet.readyAt(target.id) ?? 0) > planet.minutes;
  const needsCare =
    isFlora && (resource.origin === "planted" || resource.depletedAt !== null) && (pack.has("pail") || !isGrown(resource));
  const noWater = toolLack(play, "pail") ?? (pack.has("water") ? undefined : "Your pail is empty. Draw water first.");
  return [
    isStandingTree(resource) && { label: "Clear the wood", key: "C", run: () => clearWood(play, ring(widestClearingM(play))) },
    !isStandingTree(resource) &&
      pack.has("sickle") && { label: "Gather all", key: "C", run: () => sweep(play, ring(RINGS_M.sweep)) },
    roots && { label: "Cutting", key: "X", run: () => actions.takeCutting(play, target) },
    needsCare && { label: "Tend", key: "T", hindrance: noWater, run: () => actions.tend(play, target) },
    isAwaited && { label: "Wait until it is ready", key: "R", run: () => play.lapse.begin(untilReady(play, target)) },
  ];
}

function offersFor(play: Play, target: ObjectTarget, resource: Resource, line: string): Offer[] {
  if (resource.type === "water" || resource.profile === "ditch") return waterOffers(play, target, resource);
  const [label, tool] = removalOf(resource);
  const isOthers = resource.type === "building" && resource.origin !== "player";
  const hindrance = tool && toolLack(play, tool);
  const offers: (Offer | false)[] = [
    !isOthers && useOf(play, target, resource, line),
    !isOthers && { label, key: "F", tool, hindrance, run: () => actions.remove(play, target, resource, tool) },
    ...(isAlive(resource) ? plantOffers(play, target, resource) : []),
  ];
  return offers.filter((offer) => offer !== false).sort((a, b) => ORDER.indexOf(a.key) - ORDER.indexOf(b.key));
}

function objectCard(play: Play, target: ObjectTarget): Card | undefined {
  const resource = play.planet.resource(target.id);
  if (!resource) return undefined;
  const { profile } = target;
  const line = play.planet.explain(target.id);
  const hasYield = resource.item !== undefined && resource.stage !== "stump";
  return {
    title: capitalised(profile.plain),
    kicker: kickerOf(resource, profile),
    line,
    profile,
    yields: hasYield ? { item: resource.item!, count: resource.quantity } : undefined,
    offers: offersFor(play, target, resource, line),
  };
}

function waterCard(play: Play, target: WaterTarget): Card {
  const [title, line] = WATERS[target.id];
  const draw: Offer = {
    label: "Draw water",
    key: "E",
    hindrance: toolLack(play, "pail"),
    run: () => actions.drawWater(play, target),
  };
  return { title, kicker: "Water", line, offers: target.id === "ocean" ? [] : [draw] };
}

/** Whatever reads a card is told when the world may have changed it. */
export function cardOf(play: Play, target: Target): Card | undefined {
  dependOn(play.changes);
  if (target.kind === "animal") return play.herd.cardOf(target);
  return target.kind === "water" ? waterCard(play, target) : objectCard(play, target);
}
