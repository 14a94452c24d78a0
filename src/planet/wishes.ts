// Turns a wish for a place, given as fields or as words, into the traits that a search takes.
import * as v from "valibot";
import { checked, flag, listOf, oneOf, record, suggestion, text } from "../catalogue/check.js";
import { EcosphereError, shown } from "../errors.js";
import { searchGround, shallowestPoint } from "../ground/search.js";
import { BESIDE, CLIMATES, COVERS, MOISTURES, RELIEFS, type Traits } from "../ground/traits.js";
import { finish, type Steps } from "../math/steps.js";
import { type Place, placeOf, pointOf } from "../sphere/place.js";
import type { PlanetState } from "../state.js";

/** What a place should be like. */
export interface Wish extends Traits {
  /** Prefers places close to this one. */
  near?: Place;
}

/** Where to look for a landfall. */
export type LandfallOptions = Pick<Wish, "near" | "biome">;

const keyOf = <Key extends string>(table: Record<Key, unknown>): v.GenericSchema<Key> => oneOf(Object.keys(table) as Key[]);
const LANDFALL = {
  near: v.optional(v.custom<Place>(() => true)),
  biome: v.optional(v.union([text(), listOf(text())], "a biome's key, or a list of them")),
};
const WISH = record({
  ...LANDFALL,
  climate: v.optional(keyOf(CLIMATES)),
  moisture: v.optional(keyOf(MOISTURES)),
  relief: v.optional(keyOf(RELIEFS)),
  cover: v.optional(keyOf(COVERS)),
  beside: v.optional(listOf(keyOf(BESIDE))),
  islet: v.optional(flag()),
});

/** Words, and what they ask for. The words of biomes' keys and names are understood too. */
const VOCABULARY: [words: string, traits: Traits][] = [
  ["tropical tropic equatorial", { climate: "tropical" }],
  ["hot warm", { climate: "hot" }],
  ["temperate mild", { climate: "temperate" }],
  ["cold cool boreal snowy subarctic", { climate: "cold" }],
  ["polar arctic antarctic frozen icy", { climate: "polar" }],
  ["dry arid", { moisture: "dry" }],
  ["wet rainy humid lush green", { moisture: "wet" }],
  ["flat level plain lowland", { relief: "flat" }],
  ["hill hilly rolling", { relief: "hilly" }],
  ["mountain mountainous highland", { relief: "mountain" }],
  ["forest forested wood wooded woodland tree glade", { cover: "wooded" }],
  ["open treeless", { cover: "open" }],
  ["coast coastal sea seaside ocean shore bay", { beside: ["coast"] }],
  ["lake lakeside lakeshore", { beside: ["lake"] }],
  ["river riverside riverbank valley", { beside: ["river"] }],
  ["estuary delta mouth", { beside: ["river", "coast"] }],
  ["pond pool waterhole oasis", { beside: ["pond"] }],
  ["brook stream creek", { beside: ["brook"] }],
  ["islet island isle", { islet: true }],
  ["jungle", { biome: ["tropical-rainforest"] }],
  ["grassland meadow", { biome: ["prairie", "steppe", "savanna"] }],
  ["swamp wetland fen", { biome: ["marsh", "bog"] }],
];
const MEANINGS = new Map(VOCABULARY.flatMap(([words, traits]) => words.split(" ").map((word) => [word, traits] as const)));
const FILLERS = new Set("a an the and with by of on in at near beside next to some somewhere place land".split(" "));

const wordsOf = (phrase: string): string[] => phrase.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const landKeys = ({ tables }: PlanetState): string[] => tables.biomes.flatMap(({ key, realm }) => (realm === "land" ? key : []));

function addTraits(traits: Traits, { beside = [], biome, ...rest }: Traits): void {
  for (const [name, value] of Object.entries(rest)) {
    const earlier = traits[name as keyof typeof rest];
    if (earlier === undefined || earlier === value) continue;
    throw new EcosphereError("invalid-argument", `A wish can have one ${name}, not both ${shown(earlier)} and ${shown(value)}.`);
  }
  Object.assign(traits, rest, { beside: [...(traits.beside ?? []), ...beside] });
  if (biome) traits.biome = [traits.biome ?? [], biome].flat();
}

/** A biome's whole key wins over its words: "cold desert" is that biome, and "desert" is any of them. */
function readWords(state: PlanetState, phrase: string): Traits {
  const keys = landKeys(state);
  const traits: Traits = {};
  let rest = ` ${wordsOf(checked(text(), phrase, "A wish", "invalid-argument")).join(" ")} `;
  for (const key of keys.toSorted((first, second) => second.length - first.length)) {
    const spoken = ` ${wordsOf(key).join(" ")} `;
    if (rest.includes(spoken)) addTraits(traits, { biome: [key] });
    rest = rest.replaceAll(spoken, " ");
  }
  for (const word of wordsOf(rest).filter((each) => !FILLERS.has(each))) {
    const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, "")];
    const biome = keys.filter((key) => wordsOf(key).some((part) => forms.includes(part)));
    const meaning = MEANINGS.get(forms.find((form) => MEANINGS.has(form)) ?? word) ?? (biome.length > 0 && { biome });
    if (!meaning) {
      const known = [...MEANINGS.keys(), ...keys];
      throw new EcosphereError("invalid-argument", `A wish cannot use the word ${shown(word)}. ${suggestion(word, known)}`);
    }
    addTraits(traits, meaning);
  }
  return traits;
}

function* search(state: PlanetState, { near, ...traits }: Wish): Steps<Place | undefined> {
  const unknown = [traits.biome ?? []].flat().find((key) => !landKeys(state).includes(key));
  if (unknown !== undefined) {
    throw new EcosphereError(
      "invalid-argument",
      `${shown(unknown)} is not a land biome. ${suggestion(unknown, landKeys(state))}`,
    );
  }
  const point = yield* searchGround(state, traits, near === undefined ? undefined : pointOf(near));
  return point && placeOf(point);
}

export const findPlace = (state: PlanetState, wish: Wish | string): Place | undefined =>
  finish(search(state, typeof wish === "string" ? readWords(state, wish) : checked(WISH, wish, "The wish", "invalid-argument")));

export function* findLandfall(state: PlanetState, options: LandfallOptions = {}): Steps<Place> {
  const wish = checked(record(LANDFALL), options, "The landfall", "invalid-argument");
  const place = yield* search(state, wish);
  if (place || wish.biome === undefined) return place ?? placeOf(shallowestPoint(state));
  const message = `This planet has nowhere to stand in ${[wish.biome].flat().join(" or ")}. findPlace returns undefined for such a wish.`;
  throw new EcosphereError("invalid-argument", message);
}
