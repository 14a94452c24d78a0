// Invents a language for each capital, as a changed copy of its nearest elder's, and names settlements in them.
import type { Random } from "../../math/random.js";
import { chordKm } from "../../sphere/fields.js";
import type { Foundation } from "./settlements.js";

const SOUNDS = {
  onsets: "b br ch d dr f g gr h j k kh l l m m n n p r s sh sk st t th tr v w y z".split(" "),
  vowels: "a a a e e i i o o u ai au ei ia ou".split(" "),
  codas: "l m n n r r s sh th nd rn st k".split(" "),
};

const LANGUAGE = {
  /** How many sounds of each kind one has, and how many endings it gives to places. */
  onsets: 9,
  vowels: 5,
  codas: 3,
  endings: 4,
  /** A language has changed wholly at this distance from its parent. */
  driftKm: 4500,
  /** The share of names that take an ending. */
  ended: 0.65,
  longest: 11,
} as const;

/** Syllables can spell these by chance. */
const UNFIT =
  /f[au]+[ckg]|shit|ni+g|ku+n|ku+m|kok|dik|tit|pis|rap[ei]|naz|jew|slut|gook|kike|paki|turd|an[au][ls]|penis|homo|negr/;

interface Language {
  onsets: string[];
  vowels: string[];
  codas: string[];
  endings: string[];
  /** The share of its syllables that end in a consonant. */
  closed: number;
}

const pick = (random: Random, from: string[]): string => from[Math.floor(random() * from.length)];

function syllable(random: Random, { onsets, vowels, codas }: Language, closed: number): string {
  return pick(random, onsets) + pick(random, vowels) + (random() < closed ? pick(random, codas) : "");
}

/** A language that keeps a share of its parent's sounds and endings. */
function inventLanguage(random: Random, parent: Language | undefined, kept: number): Language {
  const inherit = (kind: Exclude<keyof Language, "closed">, invent: () => string): string[] =>
    Array.from({ length: LANGUAGE[kind] }, (_, at) => (parent && random() < kept ? parent[kind][at] : invent()));
  const language: Language = {
    onsets: inherit("onsets", () => pick(random, SOUNDS.onsets)),
    vowels: inherit("vowels", () => pick(random, SOUNDS.vowels)),
    codas: inherit("codas", () => pick(random, SOUNDS.codas)),
    endings: [],
    closed: parent && random() < kept ? parent.closed : random(),
  };
  language.endings = inherit("endings", () => syllable(random, language, language.closed));
  return language;
}

/** A name that is not yet taken. Once the short ones run out, longer ones are tried. */
function coinName(random: Random, language: Language, taken: Set<string>): string {
  for (let tries = 0; ; tries++) {
    let word = syllable(random, language, 0.5 * language.closed);
    for (let more = Math.floor(1.5 * random() + tries / 12); more > 0; more--) word += syllable(random, language, 0);
    word += random() < LANGUAGE.ended ? pick(random, language.endings) : syllable(random, language, language.closed);
    if (word.length > LANGUAGE.longest + tries / 4 || taken.has(word) || (tries < 100 && UNFIT.test(word))) continue;
    taken.add(word);
    return word[0].toUpperCase() + word.slice(1);
  }
}

/** The index of the nearest to a cell of the first `count` settlements, and the distance to it in a straight line. */
function nearestOf(xyz: Float32Array, towns: Foundation[], count: number, cell: number): { index: number; km: number } {
  let index = -1;
  let km = Infinity;
  for (let other = 0; other < count; other++) {
    const gapKm = chordKm(xyz, towns[other].cell, cell);
    if (gapKm >= km) continue;
    km = gapKm;
    index = other;
  }
  return { index, km };
}

/** Each settlement's name, and the index of its capital. Capitals come first in `towns`. */
export function nameSettlements(
  xyz: Float32Array,
  towns: Foundation[],
  random: Random,
): { names: string[]; capitals: Uint16Array } {
  const languages: Language[] = [];
  const taken = new Set<string>();
  const capitals = new Uint16Array(towns.length);
  const names = towns.map(({ cell, tier }, index) => {
    const nearest = nearestOf(xyz, towns, languages.length, cell);
    if (tier === 0) languages.push(inventLanguage(random, languages[nearest.index], 1 - nearest.km / LANGUAGE.driftKm));
    capitals[index] = tier === 0 ? index : nearest.index;
    return coinName(random, languages[capitals[index]], taken);
  });
  return { names, capitals };
}
