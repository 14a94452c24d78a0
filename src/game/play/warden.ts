// Looks after the animals of the country around the player: protects, culls and introduces them.
import type { Animal, Intervention, Organism, Refusal, Stack } from "ecosphere";
import { countText } from "../hud/format.js";
import { EFFORT } from "./actions.js";
import { toolLack } from "./cards.js";
import type { Play } from "./play.js";

/** What it takes to see a new kind through its first weeks. */
export const FODDER: Stack[] = [{ item: "edible", count: 5 }];
/** A kind is offered where the biome suits it at least this well. */
const LEAST_LIKING = 0.3;

/** The cell that the player's ground takes its life from and those around it, or else their islet. */
export class Warden {
  readonly cell: number;
  private readonly islet: number;
  private readonly region: number[];

  constructor(private readonly play: Play) {
    const { planet, surroundings, walker } = play;
    const { cells, cellWeights, islet } = surroundings.patchAt(walker.figure).ground;
    this.islet = islet;
    this.cell = islet < 0 ? cells[cellWeights.indexOf(Math.max(...cellWeights))] : planet.islets[islet].cell;
    this.region = islet < 0 ? [this.cell, ...planet.describe(this.cell).neighbours] : [this.cell];
  }

  /** Heaviest first. */
  residents(): Organism[] {
    const { planet } = this.play;
    const massOf = ({ taxon }: Organism): number => (planet.profiles[taxon] as Animal).massKg;
    const all = this.islet < 0 ? planet.organismsIn(this.cell) : planet.organismsOnIslet(this.islet);
    return all.filter(({ kind }) => kind === "fauna").sort((a, b) => massOf(b) - massOf(a));
  }

  /** The kinds that do not live here, but that the player has met or that the biome would suit. */
  strangers(): Animal[] {
    const { planet, progress, place } = this.play;
    const [here, { biome }] = [new Set(this.residents().map(({ key }) => key)), planet.sample(place).biomes[0]];
    return planet.tables.species
      .filter((taxon) => taxon.kind === "fauna")
      .filter(
        ({ key, retired, biomes }) =>
          !retired && !here.has(key) && (biomes[biome] >= LEAST_LIKING || progress.kinds.value.includes(key)),
      )
      .sort((a, b) => b.massKg - a.massKg);
  }

  protect({ key, plain, isProtected }: Organism): void {
    const words = isProtected ? `The ${plain} may be hunted again.` : `The ${plain} is protected here, and will slowly increase.`;
    this.tell(this.play.planet.protect(key, this.region, !isProtected), () => words);
  }

  async cull({ key, plain, taxon }: Organism): Promise<void> {
    const { planet, landing, feedback, body, journal } = this.play;
    const lack = toolLack(this.play, "spear");
    if (lack) return feedback.refuse(lack);
    const choice = await landing.prompts.ask(
      `Cull the ${plain}?`,
      "This reaches across the whole region. What they eat will increase, and what eats them will starve. If none is left, they return only from next door.",
      [
        { key: "half", label: "Half of them" },
        { key: "all", label: "Every one", isDangerous: true },
      ],
    );
    if (!choice || !this.tell(planet.cull(key, this.region, choice === "all" ? 1 : 0.5), (count) => `About ${count} killed.`))
      return;
    body.tire(5 * EFFORT.heavy);
    journal.meet(planet.profiles[taxon]);
  }

  introduce(animal: Animal): void {
    const { planet, pack, feedback } = this.play;
    const lack = pack.lack(FODDER);
    if (lack) return feedback.refuse(lack);
    if (this.tell(planet.introduce(animal.key, this.region), (count) => `About ${count} set free.`)) pack.take(FODDER);
  }

  private tell(result: Intervention | Refusal, words: (count: string) => string): boolean {
    const { feedback, journal } = this.play;
    if (!result.ok) feedback.refuse(result.reason);
    else {
      feedback.say(words(countText(Number(result.animals.toPrecision(2)), "animal")));
      journal.note("manage");
    }
    return result.ok;
  }
}
