// The player's pack: what it holds, what that is called, and what can be made from it.
import type { Signal } from "@preact/signals";
import type { Planet, Propagule, Stack } from "ecosphere";
import recipes from "../../../assets/play/recipes.json" with { type: "json" };
import { capitalised } from "../hud/format.js";

export interface Recipe {
  key: string;
  name: string;
  /** "tool", of which one is enough, "food" or "stuff". */
  kind: string;
  use: string;
  cost: Stack[];
  makes?: number;
  needsFire?: boolean;
  /** What eating it restores. */
  vigour?: number;
}

export const RECIPES: readonly Recipe[] = recipes.map((recipe) => ({
  ...recipe,
  cost: Object.entries(recipe.cost).map(([item, count]) => ({ item, count })),
}));
export const recipeOf = (key: string): Recipe | undefined => RECIPES.find((recipe) => recipe.key === key);

const RAW_FOOD_VIGOUR = 5;
/** A cost may name one of these, and is then met by any of its members. */
const GROUP_NAMES: Record<string, string> = { edible: "Any food", leafy: "Reeds, fibre or fronds" };
const LEAFY = ["reeds", "fibre", "fronds"];

export const propaguleKey = (from: Propagule, species: string): string => `${from}/${species}`;

/** What a seed or a cutting in the pack would grow into. */
export function propaguleOf(item: string): { from: Propagule; species: string } | undefined {
  const [from, species] = item.split("/");
  return species && (from === "seed" || from === "cutting") ? { from, species } : undefined;
}

export class Pack {
  constructor(
    private readonly counts: Signal<Record<string, number>>,
    private readonly planet: Pick<Planet, "tables" | "profile">,
  ) {}

  get stacks(): Stack[] {
    return Object.entries(this.counts.value).flatMap(([item, count]) => (count > 0 ? { item, count } : []));
  }

  count(item: string): number {
    return this.membersOf(item).reduce((sum, member) => sum + (this.counts.value[member] ?? 0), 0);
  }

  has(item: string): boolean {
    return this.count(item) > 0;
  }

  nameOf(item: string): string {
    const propagule = propaguleOf(item);
    if (propagule) return capitalised(`${this.planet.profile(propagule.species)?.plain ?? "unknown"} ${propagule.from}`);
    return GROUP_NAMES[item] ?? (recipeOf(item) ?? this.planet.tables.items.find(({ key }) => key === item))?.name ?? item;
  }

  /** What eating one restores: 0 if it is no food. */
  nourishment(item: string): number {
    return recipeOf(item)?.vigour ?? (this.membersOf("edible").includes(item) ? RAW_FOOD_VIGOUR : 0);
  }

  /** What is missing for a cost, in words, if anything is. */
  lack(cost: readonly Stack[]): string | undefined {
    const short = cost.filter(({ item, count }) => this.count(item) < count);
    const words = short.map(({ item, count }) => `${count - this.count(item)} more ${this.nameOf(item).toLowerCase()}`);
    return short.length > 0 ? `You need ${new Intl.ListFormat("en-GB").format(words).replace("more any", "more")}.` : undefined;
  }

  add(stacks: readonly Stack[]): void {
    const counts = { ...this.counts.value };
    for (const { item, count } of stacks) counts[item] = (counts[item] ?? 0) + count;
    this.counts.value = counts;
  }

  /** Takes a whole cost, or else nothing. A group is taken from its most plentiful members. */
  take(cost: readonly Stack[]): boolean {
    if (this.lack(cost)) return false;
    const counts = { ...this.counts.value };
    for (const { item, count } of cost) {
      const members = this.membersOf(item).filter((member) => counts[member] > 0);
      for (let taken = 0; taken < count; taken++) counts[members.reduce((a, b) => (counts[b] > counts[a] ? b : a))]--;
    }
    this.counts.value = Object.fromEntries(Object.entries(counts).filter(([, count]) => count > 0));
    return true;
  }

  private membersOf(item: string): string[] {
    if (item === "edible") return this.planet.tables.items.flatMap(({ key, edible }) => (edible ? key : []));
    return item === "leafy" ? LEAFY : [item];
  }
}
