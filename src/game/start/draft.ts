// The world that the player is about to make, and the link that carries it.
import { signal } from "@preact/signals";
import { type PlanetSettings, resolveSettings, type Settings } from "ecosphere";
import { type Heightmap, HEIGHTMAP_LIMITS, type HeightmapOptions } from "ecosphere/maps";
import { sendOnErrand } from "../errand.js";

export type Source = "seed" | "earth" | "heightmap";

interface ChosenHeightmap {
  name: string;
  file: Blob;
  options: HeightmapOptions;
}

const SEED_WORDS = [
  "amber misty quiet wild mossy golden far hidden bright old rainy silver green windy early russet".split(" "),
  "tern heron alder otter fern marten rowan wren larch finch sedge hare willow lynx thistle plover".split(" "),
];
export const HEIGHTMAP_EXTENSIONS = [".png", ".tif", ".tiff", ".raw", ".r16", ".i16", ".u16", ".bil", ".hgt", ".bin"];
export const HEIGHTMAP_ENDING = new RegExp(`\\${HEIGHTMAP_EXTENSIONS.join("$|\\")}$`, "i");
const DEFAULTS = resolveSettings().settings;

const randomSeed = (): string => SEED_WORDS.map((words) => words[Math.floor(Math.random() * words.length)]).join(" ");

/** A query's value as the type that its setting has. What will not parse stays text, for the settings' own check to refuse. */
function parsed(name: keyof Settings, text: string): unknown {
  try {
    return typeof DEFAULTS[name] === "string" ? text : JSON.parse(text);
  } catch {
    return text;
  }
}

export class Draft {
  readonly settings = signal<Settings>({ ...DEFAULTS, seed: randomSeed() });
  /** How often the dice have chosen the seed. */
  readonly rolls = signal(0);
  readonly source = signal<Source>("seed");
  readonly heightmap = signal<(Heightmap & { name: string }) | undefined>(undefined);
  /** Whether the start screen should open at the new world's page, as it does for a link. */
  isOpen: boolean;
  /** What was wrong with the link's settings, which keep their defaults. */
  readonly refusals: string[] = [];
  /** Set while a heightmap is being read. A newer reading aborts it. */
  readonly reading = signal<AbortController | undefined>(undefined);
  private chosen: ChosenHeightmap | undefined;

  constructor(query: URLSearchParams) {
    const names = (Object.keys(DEFAULTS) as (keyof Settings)[]).filter((name) => query.has(name));
    this.isOpen = names.length > 0 || query.has("earth");
    if (query.has("earth")) this.source.value = "earth";
    for (const name of names) {
      try {
        this.change({ [name]: parsed(name, query.get(name)!) });
      } catch (error) {
        this.refusals.push((error as Error).message);
      }
    }
  }

  /** The seed, and every setting that differs from its default. A heightmap cannot travel in a link. */
  get query(): string | undefined {
    if (this.source.value === "heightmap") return undefined;
    const query = new URLSearchParams(this.source.value === "earth" ? { earth: "1" } : {});
    for (const [name, value] of Object.entries(this.settings.value)) {
      const isUsual = name !== "seed" && JSON.stringify(value) === JSON.stringify(DEFAULTS[name as keyof Settings]);
      if (!isUsual) query.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
    return query.toString();
  }

  get name(): string {
    const source = this.source.value;
    const name = { seed: this.settings.value.seed, earth: "Earth", heightmap: this.heightmap.value?.name ?? "" }[source];
    return name.trim().replace(/(^|\s)\p{Ll}/gu, (letter) => letter.toUpperCase()) || "Nameless";
  }

  get isComplete(): boolean {
    return this.source.value !== "heightmap" || (this.heightmap.value !== undefined && !this.reading.value);
  }

  change(changes: Partial<Settings>): void {
    this.settings.value = resolveSettings({ ...this.settings.value, ...changes }).settings;
  }

  roll(): void {
    this.change({ seed: randomSeed() });
    this.rolls.value++;
  }

  async takeHeightmap(file: File, options: HeightmapOptions = {}): Promise<void> {
    if (file.size > HEIGHTMAP_LIMITS.fileBytes) {
      throw new Error(`${file.name} is larger than the ${HEIGHTMAP_LIMITS.fileBytes / 2 ** 20} MB that a heightmap may be.`);
    }
    await this.read({ name: file.name.replace(HEIGHTMAP_ENDING, ""), file, options });
    this.source.value = "heightmap";
  }

  adjustHeightmap(changes: HeightmapOptions): Promise<void> {
    this.chosen!.options = { ...this.chosen!.options, ...changes };
    return this.read(this.chosen!);
  }

  /** Earth's relief is fetched only when it is wanted. */
  async toSettings(): Promise<PlanetSettings> {
    const settings = this.settings.value;
    if (this.source.value === "earth") return { ...settings, relief: (await import("ecosphere/earth")).earthRelief() };
    return this.source.value === "heightmap" ? { ...settings, relief: this.heightmap.value?.relief } : settings;
  }

  private async read(chosen: ChosenHeightmap): Promise<void> {
    const reading = new AbortController();
    this.reading.value?.abort();
    this.reading.value = reading;
    try {
      const worker = new Worker(new URL("./heightmap.worker.ts", import.meta.url), { type: "module" });
      this.heightmap.value = { ...(await sendOnErrand<Heightmap>(worker, chosen, reading)), name: chosen.name };
      this.chosen = chosen;
    } finally {
      if (this.reading.value === reading) this.reading.value = undefined;
    }
  }
}
