// The journal: counts what the player has done, ticks off its goals, and points the way to the next.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { distanceM, type Profile, RARITIES, type Resource } from "ecosphere";
import goals from "../../../assets/play/goals.json" with { type: "json" };
import { capitalised } from "../hud/format.js";
import { isAlive } from "./actions.js";
import { type Lead, leadFor } from "./leads.js";
import { plainPlace } from "./offsets.js";
import type { Play } from "./play.js";
import { healingOf } from "./rings.js";

export interface Goal {
  key: string;
  title: string;
  hint: string;
  /** What the player learns on reaching it. */
  note: string;
  /** What must be done, and how often if more than once. */
  deed: string;
  count?: number;
  /** What the marker points at: see leads.ts. Where that finds nothing, the tool or the page that helps. */
  lead?: string;
  /** The key of the offer to stress on what it points at. */
  offer?: string;
  tool?: string;
  page?: string;
}

export const GOALS: readonly Goal[] = goals;
const KEPT = { gathered: 6, stools: 12 };
/** A shoot stands this near to its stump. */
const SHOOT_M = 0.6;
/** A clearing or a stump is judged only by someone who is near enough to see it. */
const SIGHT_M = 80;
const CHEER_MS = 6000;

export const isRare = (profile: Profile): boolean =>
  profile.kind === "flora" && RARITIES.indexOf(profile.rarity) >= RARITIES.indexOf("Rare");

export class Journal {
  /** The goal that the player chose, else the first that is not done. */
  readonly current: ReadonlySignal<Goal | undefined>;
  /** The goals that were just reached. */
  readonly cheered = signal<readonly Goal[]>([]);
  readonly lead = signal<Lead | undefined>(undefined);

  constructor(private readonly play: Play) {
    this.current = computed(() => {
      const open = GOALS.filter((goal) => !this.isDone(goal));
      return open.find(({ key }) => key === play.progress.following.value) ?? open.at(0);
    });
  }

  countOf({ deed, count = 1 }: Goal): number {
    return Math.min(count, this.play.progress.deeds.value[deed] ?? 0);
  }

  isDone(goal: Goal): boolean {
    return this.countOf(goal) === (goal.count ?? 1);
  }

  note(deed: string): void {
    const { progress, session, sound } = this.play;
    const open = GOALS.filter((goal) => goal.deed === deed && !this.isDone(goal));
    progress.deeds.value = { ...progress.deeds.value, [deed]: (progress.deeds.value[deed] ?? 0) + 1 };
    session.changed();
    const reached = open.find((goal) => this.isDone(goal));
    if (!reached) return;
    this.cheered.value = [...this.cheered.value.slice(-1), reached];
    sound.play("goal");
    this.findLead();
    setTimeout(() => (this.cheered.value = this.cheered.value.filter((goal) => goal !== reached)), CHEER_MS);
  }

  noteHarvest(resource: Resource, isFruit: boolean): void {
    const { gathered } = this.play.progress;
    if (isAlive(resource))
      gathered.value = [...gathered.value.filter((id) => id !== resource.id), resource.id].slice(-KEPT.gathered);
    this.note("gather");
    if (isFruit && this.play.pack.nourishment(resource.item!) > 0) this.note("fruit");
  }

  noteFelling(tree: Resource): void {
    const { stools } = this.play.progress;
    const maySprout = tree.regrowth === "coppice" && tree.stage !== "old";
    if (maySprout) stools.value = [...stools.value, plainPlace(tree.place)].slice(-KEPT.stools);
    this.note("fell");
  }

  /** Enters a species that the player has walked up to. */
  meet(profile: Profile): void {
    const { kinds } = this.play.progress;
    if (profile.kind === "thing" || kinds.value.includes(profile.key)) return;
    kinds.value = [...kinds.value, profile.key];
    this.note("meet");
    if (!isRare(profile)) return;
    this.play.feedback.say(`A rare find: ${profile.plain}!`);
    this.note("rare");
  }

  /** Notes the land that the player stands on. */
  survey(): void {
    const { planet, progress, surroundings, walker, feedback } = this.play;
    if (walker.isAfloat) return;
    const { biome } = planet.sample(this.play.place).biomes[0];
    if (surroundings.patchAt(walker.figure).ground.islet >= 0 && !progress.deeds.value.islet) this.note("islet");
    if (progress.biomes.value.includes(biome)) return;
    progress.biomes.value = [...progress.biomes.value, biome];
    if (progress.biomes.value.length > 1) feedback.say(`New country: ${capitalised(biome.replaceAll("-", " "))}`);
    this.note("biome");
  }

  /** Looks at what time has done to the player's work. */
  review(): void {
    const { planet, progress, place } = this.play;
    const hasShoot = (stool: typeof place): boolean =>
      planet.resourcesNear(stool, SHOOT_M).some((each) => each.type === "tree" && isAlive(each));
    this.settle(
      progress.gathered,
      "regrow",
      (id) => (planet.readyAt(id) ?? Infinity) <= planet.minutes && isAlive(planet.resource(id)!),
    );
    this.settle(progress.stools, "coppice", (stool) => distanceM(place, stool) < SIGHT_M && hasShoot(stool));
    this.settle(
      progress.clearings,
      "heal",
      (each) => distanceM(place, each.place) < SIGHT_M && healingOf(planet, each).share >= 1,
    );
  }

  findLead(): void {
    const [goal, before] = [this.current.value, this.lead.value];
    const lead = goal?.lead === undefined ? undefined : leadFor(this.play, goal.lead, before);
    if (lead?.id !== before?.id) this.lead.value = lead;
  }

  /** Strikes from a list whatever has come about, and notes a deed for each. */
  private settle<Entry>(list: { value: Entry[] }, deed: string, hasCome: (entry: Entry) => boolean): void {
    const come = list.value.filter(hasCome);
    if (come.length > 0) list.value = list.value.filter((entry) => !come.includes(entry));
    come.forEach(() => this.note(deed));
  }
}
