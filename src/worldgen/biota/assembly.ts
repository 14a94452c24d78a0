// Assembles one habitat's community within its slots and points: first its guilds, then the best of the rest.
import type { Budget } from "../../catalogue/settings/life.js";
import { type Animal, SIZES, type Species } from "../../catalogue/species.js";
import { preysOn } from "../../ecology/community.js";
import type { Guild } from "./guilds.js";

/** A taxon's claim to another slot, as a share of its claim to the last. */
const DUPLICATE_CLAIM = 0.3;

const isCarnivore = (taxon: Species): boolean => taxon.kind === "fauna" && taxon.diet === "Carnivore";

const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Adds a taxon to a set, which has a bit for each. Several sets may lie end to end, so `first` is its first word. */
function include(sets: Int32Array, first: number, taxon: number): void {
  sets[first + (taxon >> 5)] |= 1 << taxon;
}

/** A set for each taxon: the carnivores that hunt it. */
function listHunters(taxa: readonly Species[], words: number): Int32Array {
  const hunters = new Int32Array(taxa.length * words);
  taxa.forEach((hunter, index) => {
    for (let prey = 0; isCarnivore(hunter) && prey < taxa.length; prey++) {
      if (preysOn(hunter as Animal, taxa[prey] as Animal)) include(hunters, prey * words, index);
    }
  });
  return hunters;
}

/** A reusable table at which candidates compete. Taxa are numbered by their place in the list that it was made with. */
export class Assembly {
  /** After `fill`: the taxa chosen, in order, and the slots that each taxon fills. */
  readonly chosen: Uint16Array;
  readonly copies: Uint8Array;
  chosenCount = 0;

  /** For each taxon: its points, its guilds as bits, and whether it is a carnivore. */
  private readonly costOf: Uint8Array;
  private readonly guildsOf: Int32Array;
  private readonly isCarnivore: Uint8Array;
  /** For each guild: the traits that call for it, its usual cost, and the points that earlier guilds keep for it. */
  private readonly guildWhere: Int32Array;
  private readonly guildCost: Int32Array;
  private readonly guildKept: Int32Array;
  /** The guilds, as bits, that take a new taxon even if an earlier choice belongs to them. */
  private readonly takesAnother: number;
  /** Sets of taxa, each of this many words: the members of each guild, and after them all taxa. */
  private readonly words: number;
  private readonly members: Int32Array;
  /** The candidates that a guild can take, which are not yet chosen, and those open to what is left: the natives and the chosen. */
  private readonly unchosen: Int32Array;
  private readonly open: Int32Array;
  /** The hunters of each taxon, and the carnivores that have prey among the chosen. */
  private readonly hunters: Int32Array;
  private readonly fed: Int32Array;
  /** For each candidate: its claim to a slot here. */
  private readonly claims: Int32Array;

  private offeredGuilds = 0;
  private filledGuilds = 0;
  private slotsLeft = 0;
  private pointsLeft = 0;
  private carnivorePointsLeft = 0;

  constructor(taxa: readonly Species[], guilds: readonly Guild[], budget: Budget) {
    const costOf = ({ size }: Pick<Species, "size">): number => budget.costs[SIZES.indexOf(size)];
    const bitsOf = (test: (guild: Guild) => boolean | undefined): number =>
      guilds.reduce((bits, guild, bit) => (test(guild) ? bits | (1 << bit) : bits), 0);
    this.chosen = new Uint16Array(budget.slots);
    this.copies = new Uint8Array(taxa.length);
    this.costOf = Uint8Array.from(taxa, costOf);
    this.guildsOf = Int32Array.from(taxa, (taxon) => bitsOf((guild) => guild.has(taxon)));
    this.isCarnivore = Uint8Array.from(taxa, (taxon) => Number(isCarnivore(taxon)));
    this.guildWhere = Int32Array.from(guilds, ({ where }) => where);
    this.guildCost = Int32Array.from(guilds, costOf);
    this.guildKept = Int32Array.from(guilds, (guild) => (guild.isKept ? costOf(guild) : 0));
    this.takesAnother = bitsOf(({ isAnother }) => isAnother);
    this.words = (taxa.length + 31) >> 5;
    this.members = new Int32Array((guilds.length + 1) * this.words).fill(-1, guilds.length * this.words);
    this.guildsOf.forEach((bits, taxon) => {
      for (; bits !== 0; bits &= bits - 1) include(this.members, lowestBit(bits) * this.words, taxon);
    });
    this.unchosen = new Int32Array(this.words);
    this.open = new Int32Array(this.words);
    this.hunters = listHunters(taxa, this.words);
    this.fed = new Int32Array(this.words);
    this.claims = new Int32Array(taxa.length);
  }

  /** Clears the table for a habitat with these points, of which carnivores may take some. */
  begin(points: number, carnivorePoints: number): void {
    for (let place = 0; place < this.chosenCount; place++) this.copies[this.chosen[place]] = 0;
    for (let word = 0; word < this.words; word++) this.unchosen[word] = this.open[word] = this.fed[word] = 0;
    this.chosenCount = this.offeredGuilds = this.filledGuilds = 0;
    this.slotsLeft = this.chosen.length;
    this.pointsLeft = points;
    this.carnivorePointsLeft = carnivorePoints;
  }

  /** Enters a candidate, whose claim is a whole number. One outside its own range can only stand in for a guild. */
  enter(taxon: number, claim: number, isNative: boolean): void {
    this.claims[taxon] = claim;
    include(this.unchosen, 0, taxon);
    this.open[taxon >> 5] |= Number(isNative) << taxon;
    this.offeredGuilds |= this.guildsOf[taxon];
  }

  /** Gives a taxon one slot ahead of all others, if the points allow. */
  seat(taxon: number): void {
    if (this.slotsLeft > 0 && this.costOf[taxon] <= this.pointsLeft && this.isFed(taxon)) this.take(taxon);
  }

  fill(traits: number): void {
    const { guildWhere, guildCost, guildKept, unchosen } = this;
    let wanted = 0;
    let keptPoints = 0;
    for (let guild = 0; guild < guildWhere.length; guild++) {
      if ((guildWhere[guild] & traits) === 0 || (this.offeredGuilds & (1 << guild)) === 0) continue;
      wanted |= 1 << guild;
      keptPoints += guildKept[guild];
    }
    for (; wanted !== 0; wanted &= wanted - 1) {
      const guild = lowestBit(wanted);
      keptPoints -= guildKept[guild];
      if ((this.filledGuilds & ~this.takesAnother & (1 << guild)) !== 0) continue;
      const sparePoints = Math.min(this.pointsLeft, Math.max(guildCost[guild], this.pointsLeft - keptPoints));
      if (this.chooseBest(guild, unchosen, sparePoints) || guildKept[guild] === 0) continue;
      // A guild that has points kept for it is worth overspending on.
      this.chooseBest(guild, unchosen, this.pointsLeft);
    }
    while (this.chooseBest(guildWhere.length, this.open, this.pointsLeft));
  }

  /** Chooses the guild's member with the best claim among some candidates, and returns whether there was one. */
  private chooseBest(guild: number, candidates: Int32Array, mostPoints: number): boolean {
    if (this.slotsLeft === 0 || mostPoints === 0) return false;
    const { members, claims, costOf, words } = this;
    let best = -1;
    let bestClaim = 0;
    for (let word = 0; word < words; word++) {
      for (let bits = candidates[word] & members[guild * words + word]; bits !== 0; bits &= bits - 1) {
        const taxon = 32 * word + lowestBit(bits);
        if (claims[taxon] <= bestClaim || costOf[taxon] > mostPoints || !this.isFed(taxon)) continue;
        best = taxon;
        bestClaim = claims[taxon];
      }
    }
    if (best < 0) return false;
    claims[best] = Math.ceil(bestClaim * DUPLICATE_CLAIM);
    this.unchosen[best >> 5] &= ~(1 << best);
    include(this.open, 0, best);
    this.take(best);
    return true;
  }

  /** Plants take the same path as carnivores, so that the engine compiles it once for all three kinds. */
  private isFed(taxon: number): boolean {
    const hunger = (~(this.fed[taxon >> 5] >> taxon) & 1) + Math.max(0, this.costOf[taxon] - this.carnivorePointsLeft);
    return this.isCarnivore[taxon] * hunger === 0;
  }

  private take(taxon: number): void {
    if (this.copies[taxon]++ === 0) this.chosen[this.chosenCount++] = taxon;
    const { fed, hunters, words } = this;
    for (let word = 0; word < words; word++) fed[word] |= hunters[taxon * words + word];
    this.filledGuilds |= this.guildsOf[taxon];
    this.slotsLeft--;
    this.pointsLeft -= this.costOf[taxon];
    this.carnivorePointsLeft -= this.isCarnivore[taxon] * this.costOf[taxon];
  }
}
