// Assembles one habitat's community within its slots and points: first its guilds, then the best of the rest.
import type { Budget } from "../../catalogue/settings/life.js";
import { type Animal, SIZES, type Species } from "../../catalogue/species.js";
import { preysOn } from "../../ecology/community.js";
import type { Guild } from "./guilds.js";

/** A taxon's claim to another slot, as a share of its claim to the last. */
const DUPLICATE_CLAIM = 0.3;
/** Guild bits past those of any table: for every taxon in its own range, and for those not yet chosen. */
const NATIVE = 1 << 29;
const UNCHOSEN = 1 << 28;

/** A reusable table at which candidates compete. Taxa are numbered by their place in the list that it was made with. */
export class Assembly {
  /** After `fill`: the taxa chosen, in order, and the slots that each taxon fills. */
  readonly chosen: Uint16Array;
  readonly copies: Uint8Array;
  chosenCount = 0;

  private readonly taxa: readonly Species[];
  private readonly slots: number;
  /** For each taxon: its points, its guilds as bits, and whether it is a carnivore. */
  private readonly costOf: Uint8Array;
  private readonly guildsOf: Int32Array;
  private readonly isCarnivore: Uint8Array;
  /** For each guild: the traits that call for it, its usual cost, the points kept for it, and the bits that a candidate needs. */
  private readonly guildWhere: Int32Array;
  private readonly guildCost: Int32Array;
  private readonly guildKept: Int32Array;
  private readonly guildBits: Int32Array;

  /** For each candidate: its taxon, its claim and its guild bits. */
  private readonly candidates: Uint16Array;
  private readonly claims: Float32Array;
  private readonly bits: Int32Array;
  private candidateCount = 0;
  private offeredBits = 0;
  private filledBits = 0;
  private slotsLeft = 0;
  private pointsLeft = 0;
  private carnivorePointsLeft = 0;

  constructor(taxa: readonly Species[], guilds: readonly Guild[], budget: Budget) {
    const costOf = ({ size }: Pick<Species, "size">): number => budget.costs[SIZES.indexOf(size)];
    this.chosen = new Uint16Array(budget.slots);
    this.copies = new Uint8Array(taxa.length);
    this.taxa = taxa;
    this.slots = budget.slots;
    this.costOf = Uint8Array.from(taxa, costOf);
    this.guildsOf = Int32Array.from(taxa, (taxon) =>
      guilds.reduce((bits, guild, bit) => (guild.has(taxon) ? bits | (1 << bit) : bits), UNCHOSEN),
    );
    this.isCarnivore = Uint8Array.from(taxa, (taxon) => (taxon.kind === "fauna" && taxon.diet === "Carnivore" ? 1 : 0));
    this.guildWhere = Int32Array.from(guilds, ({ where }) => where);
    this.guildCost = Int32Array.from(guilds, costOf);
    this.guildKept = Int32Array.from(guilds, (guild) => (guild.isKept ? costOf(guild) : 0));
    this.guildBits = Int32Array.from(guilds, ({ isAnother }, bit) => (1 << bit) | (isAnother ? UNCHOSEN : 0));
    this.candidates = new Uint16Array(taxa.length);
    this.claims = new Float32Array(taxa.length);
    this.bits = new Int32Array(taxa.length);
  }

  /** Clears the table for a habitat with these points, of which carnivores may take some. */
  begin(points: number, carnivorePoints: number): void {
    for (let place = 0; place < this.chosenCount; place++) this.copies[this.chosen[place]] = 0;
    this.chosenCount = this.candidateCount = this.offeredBits = this.filledBits = 0;
    this.slotsLeft = this.slots;
    this.pointsLeft = points;
    this.carnivorePointsLeft = carnivorePoints;
  }

  /** Enters a candidate. One outside its own range can only stand in for a guild. */
  enter(taxon: number, claim: number, isNative: boolean): void {
    if (this.isCarnivore[taxon] === 1 && this.costOf[taxon] > this.carnivorePointsLeft) return;
    const place = this.candidateCount++;
    this.candidates[place] = taxon;
    this.claims[place] = claim;
    this.bits[place] = this.guildsOf[taxon] | (isNative ? NATIVE : 0);
    this.offeredBits |= this.guildsOf[taxon];
  }

  /** Gives a taxon one slot ahead of all others, if the points allow. */
  seat(taxon: number): void {
    if (this.slotsLeft > 0 && this.costOf[taxon] <= this.pointsLeft && this.isFed(taxon)) this.take(taxon);
  }

  fill(traits: number): void {
    this.fillGuilds(traits);
    while (this.chooseBest(NATIVE, this.pointsLeft));
  }

  private fillGuilds(traits: number): void {
    const { guildWhere, guildCost, guildKept, guildBits } = this;
    let wanted = 0;
    let keptPoints = 0;
    for (let guild = 0; guild < guildWhere.length; guild++) {
      if ((guildWhere[guild] & traits) === 0 || (this.offeredBits & (1 << guild)) === 0) continue;
      wanted |= 1 << guild;
      keptPoints += guildKept[guild];
    }
    for (let guild = 0; guild < guildWhere.length; guild++) {
      if ((wanted & (1 << guild)) === 0) continue;
      keptPoints -= guildKept[guild];
      if ((this.filledBits & guildBits[guild]) === guildBits[guild]) continue;
      const sparePoints = Math.min(this.pointsLeft, Math.max(guildCost[guild], this.pointsLeft - keptPoints));
      // A guild that has points kept for it is worth overspending on.
      if (!this.chooseBest(guildBits[guild], sparePoints) && guildKept[guild] > 0)
        this.chooseBest(guildBits[guild], this.pointsLeft);
    }
  }

  /** Chooses the candidate with the best claim among those that have all these bits. Returns whether there was one. */
  private chooseBest(needed: number, mostPoints: number): boolean {
    if (this.slotsLeft === 0 || mostPoints === 0) return false;
    const { candidates, claims, bits, costOf, isCarnivore } = this;
    let best = -1;
    let bestClaim = 0;
    for (let place = 0, count = this.candidateCount; place < count; place++) {
      if ((bits[place] & needed) !== needed || claims[place] <= bestClaim) continue;
      const taxon = candidates[place];
      if (costOf[taxon] > mostPoints || (isCarnivore[taxon] === 1 && !this.isFed(taxon))) continue;
      best = place;
      bestClaim = claims[place];
    }
    if (best < 0) return false;
    claims[best] *= DUPLICATE_CLAIM;
    bits[best] = (bits[best] & ~UNCHOSEN) | NATIVE;
    this.take(candidates[best]);
    return true;
  }

  private isFed(taxon: number): boolean {
    if (this.isCarnivore[taxon] === 0) return true;
    if (this.costOf[taxon] > this.carnivorePointsLeft) return false;
    const animals = this.taxa as readonly Animal[];
    for (let place = 0; place < this.chosenCount; place++) if (preysOn(animals[taxon], animals[this.chosen[place]])) return true;
    return false;
  }

  private take(taxon: number): void {
    if (this.copies[taxon]++ === 0) this.chosen[this.chosenCount++] = taxon;
    this.filledBits |= this.guildsOf[taxon] & ~UNCHOSEN;
    this.slotsLeft--;
    this.pointsLeft -= this.costOf[taxon];
    this.carnivorePointsLeft -= this.isCarnivore[taxon] * this.costOf[taxon];
  }
}
