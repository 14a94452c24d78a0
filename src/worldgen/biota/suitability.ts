// How well a habitat suits each taxon of one kind, whether or not the taxon could ever get there.
import type { BiomeRecord } from "../../catalogue/biomes.js";
import { cataloguedBiomes } from "../../catalogue/species-table.js";
import { LAYERS, SIZES, type Species, TERRAINS } from "../../catalogue/species.js";
import { BIOME_SLOTS } from "../../components/biome.js";
import { isBankHerb } from "./guilds.js";
import { type Habitats, LAYER, TERRAIN, TRAIT } from "./habitats.js";
import { NEED_COUNT, tabulateFits } from "./needs.js";

const SUITS = {
  /** Below this, a taxon cannot live in a place. */
  least: 0.05,
  /** A biome with less of a blend than this, out of 255, brings no life of its own. */
  leastWeight: 28,
  /** Water and shore bring their life whatever the biome, as if they were this much of the blend. */
  waterAndShore: 0.4,
  /** They do so from this much of their terrain, out of 255. */
  leastTerrain: 70,
  /** What a biome of a host's own offers the taxa that do not name it. Their needs then decide. */
  foreignBiome: 0.4,
  /** How much the richest soil favours a plant for each size above Medium, and the poorest for each size below. */
  sizePerFertility: 0.15,
};

/** The life that each kind of water brings. Damp ground has its sedges and reeds, and the rest need a river, a lake or a marsh. */
const WATERS: { terrain: number; brings: (taxon: Species) => boolean }[] = [
  { terrain: TERRAIN.waterside, brings: isBankHerb },
  {
    terrain: TERRAIN.water,
    brings: (taxon) => taxon.terrain === "water" || (taxon.terrain === "waterside" && !isBankHerb(taxon)),
  },
  { terrain: TERRAIN.shore, brings: (taxon) => taxon.terrain === "shore" },
];
const FULL_FIT = 255 * 255 * 255 * 255 * 255 * 255 * 255 * 255 * 255;

/** The taxa that each source brings, with their affinities. The sources are the biomes, then `WATERS`. */
type Offers = [starts: Int32Array, taxa: Uint16Array, affinities: Float32Array];

function listOffers(taxa: readonly Species[], biomes: readonly BiomeRecord[]): Offers {
  const sources = [...biomes, ...WATERS].map(() => ({ taxa: [] as number[], affinities: [] as number[] }));
  const sourceOf = new Map(biomes.map(({ key }, biome) => [key, biome]));
  const catalogued = cataloguedBiomes();
  const foreign = biomes.map(({ key }) => key).filter((key) => !catalogued.has(key));
  taxa.forEach((taxon, column) => {
    const offer = (source: number | undefined, affinity: number): void => {
      if (source === undefined || affinity < SUITS.least) return;
      sources[source].taxa.push(column);
      sources[source].affinities.push(affinity);
    };
    for (const key in taxon.biomes) offer(sourceOf.get(key), taxon.biomes[key]);
    for (const key of foreign) if (!Object.hasOwn(taxon.biomes, key)) offer(sourceOf.get(key), SUITS.foreignBiome);
    const water = WATERS.findIndex(({ brings }) => brings(taxon));
    if (water >= 0) offer(biomes.length + water, Math.max(0, ...Object.values(taxon.biomes)));
  });
  let end = 0;
  return [
    new Int32Array([0, ...sources.map((source) => (end += source.taxa.length))]),
    new Uint16Array(sources.flatMap((source) => source.taxa)),
    new Float32Array(sources.flatMap((source) => source.affinities)),
  ];
}

/** Lists the taxa that can live in a habitat. Taxa are numbered by their place in the list that it was made with. */
export class Suitability {
  /** After `assess`: the taxa that suit the habitat, and how well, from 0 to about 1. */
  readonly suited: Uint16Array;
  readonly scores: Float32Array;

  private readonly habitats: Habitats;
  private readonly offerStarts: Int32Array;
  private readonly offeredTaxa: Uint16Array;
  private readonly offeredAffinities: Float32Array;
  private readonly biomeCount: number;
  private readonly fits: Uint8Array;
  private readonly terrainOf: Uint8Array;
  private readonly layerOf: Uint8Array;
  private readonly soilBias: Float32Array;
  /** What the habitat's blend offers each taxon. It is all 0 between calls. */
  private readonly affinity: Float32Array;

  constructor(taxa: readonly Species[], biomes: readonly BiomeRecord[], habitats: Habitats) {
    this.suited = new Uint16Array(taxa.length);
    this.scores = new Float32Array(taxa.length);
    this.habitats = habitats;
    [this.offerStarts, this.offeredTaxa, this.offeredAffinities] = listOffers(taxa, biomes);
    this.biomeCount = biomes.length;
    this.fits = tabulateFits(taxa);
    this.terrainOf = Uint8Array.from(taxa, ({ terrain }) => TERRAIN[terrain]);
    // Every habitat has a herb layer, so it stands for "any" among animals and fungi.
    this.layerOf = Uint8Array.from(taxa, (taxon) => LAYER[taxon.kind === "flora" ? taxon.layer : "herb"]);
    this.soilBias = Float32Array.from(taxa, ({ kind, size }) =>
      kind === "flora" ? SUITS.sizePerFertility * (SIZES.indexOf(size) - 2) : 0,
    );
    this.affinity = new Float32Array(taxa.length);
  }

  /** Fills `suited` and `scores`, and returns their length. */
  assess(at: number): number {
    const { biomes, weights, terrains, traits } = this.habitats;
    let count = 0;
    for (let slot = BIOME_SLOTS * at; slot < BIOME_SLOTS * (at + 1); slot++) {
      if (weights[slot] >= SUITS.leastWeight) count = this.invite(biomes[slot], weights[slot] / 255, count);
    }
    for (let water = 0; water < WATERS.length && traits[at] !== TRAIT.lake; water++) {
      if (terrains[TERRAINS.length * at + WATERS[water].terrain] < SUITS.leastTerrain) continue;
      count = this.invite(this.biomeCount + water, SUITS.waterAndShore, count);
    }
    return this.weighNeeds(at, count);
  }

  private invite(source: number, weight: number, count: number): number {
    const { affinity, suited, offerStarts, offeredTaxa, offeredAffinities } = this;
    for (let offer = offerStarts[source], end = offerStarts[source + 1]; offer < end; offer++) {
      const taxon = offeredTaxa[offer];
      suited[count] = taxon;
      count += Number(affinity[taxon] === 0);
      affinity[taxon] += weight * offeredAffinities[offer];
    }
    return count;
  }

  private weighNeeds(at: number, invited: number): number {
    const { affinity, suited, scores, fits, terrainOf, layerOf, soilBias } = this;
    const { needRows, terrains, layers, fertility } = this.habitats;
    const stride = suited.length;
    const summer = stride * needRows[NEED_COUNT * at];
    const winter = stride * needRows[NEED_COUNT * at + 1];
    const moisture = stride * needRows[NEED_COUNT * at + 2];
    const drySeason = stride * needRows[NEED_COUNT * at + 3];
    const sunlight = stride * needRows[NEED_COUNT * at + 4];
    const soil = stride * needRows[NEED_COUNT * at + 5];
    const elevation = stride * needRows[NEED_COUNT * at + 6];
    const firstTerrain = TERRAINS.length * at;
    const firstLayer = LAYERS.length * at;
    const richness = fertility[at] / 127.5 - 1;
    let count = 0;
    for (let place = 0; place < invited; place++) {
      const taxon = suited[place];
      const offered = affinity[taxon];
      affinity[taxon] = 0;
      const climate = fits[summer + taxon] * fits[winter + taxon] * fits[moisture + taxon];
      const season = fits[drySeason + taxon] * fits[sunlight + taxon] * fits[elevation + taxon];
      const ground = fits[soil + taxon] * terrains[firstTerrain + terrainOf[taxon]] * layers[firstLayer + layerOf[taxon]];
      const score = offered * (1 / FULL_FIT) * climate * season * ground * (1 + richness * soilBias[taxon]);
      suited[count] = taxon;
      scores[count] = score;
      // Counting without a branch spares a misprediction for every few taxa.
      count += Number(score >= SUITS.least);
    }
    return count;
  }
}
