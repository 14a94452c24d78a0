// Assembles one habitat's community within its slots and points: first its guilds, then the best of the rest.
import type { Budget } from "../../catalogue/settings/life.js";
import { type Animal, SIZES, type Species } from "../../catalogue/species.js";
import { preysOn } from "../../ecology/community.js";
import type { Guild } from "./guilds.js";

/** A taxon's claim to another slot, as a share of its claim to the last. */
const DUPLICATE_CLAIM = 0.3;

const isCarnivore = (taxon: Species): boolean => taxon.kind === "fauna" && taxon.diet === "Carnivore";

/** For each taxon, those that its presence feeds: itself and the carnivores that hunt it. */
function listDiners(taxa: readonly Species[]): Uint16Array[] {
  const hunters = [...taxa.keys()].filter((taxon) => isCarnivore(taxa[taxon]));
  return taxa.map((prey, own) =>
    Uint16Array.of(own, ...hunters.filter((hunter) => preysOn(taxa[hunter] as Animal, prey as Animal))),
  );
}

/** A reusable table at which candidates compete. Taxa are numbered by their place in the list that it was made with. */
export class Assembly {
  /** After `fill`: the taxa chosen, in order, and the slots that each taxon fills. */
  readonly chosen: Uint16Array;
  readonly copies: Uint8Array;
  chosenCount = 0;

  private readonly guilds: readonly Required<Pick<Guild, "where" | "isAnother">>[];
  /** For each taxon: its points, its guilds as bits, whether it is a carnivore, and its claim to a slot here. */
  private readonly costOf: Uint8Array;
  private readonly guildsOf: Int32Array;
  private readonly isCarnivore: Uint8Array;
  private readonly claims: Float32Array;
  /** For each taxon: those that it feeds, and the last round in which it was fed itself. */
  private readonly diners: Uint16Array[];
  private readonly fedInRound: Int32Array;
  /** For each guild: its usual cost, and the points that earlier guilds keep for it. */
  private readonly guildCost: Int32Array;
  private readonly guildKept: Int32Array;
  /** A queue of candidates for each guild, and after them one of all that are in their own range or already chosen. */
  private readonly queues: Uint16Array;
  private readonly queueLengths: Int32Array;

  private round = 0;
  private filledGuilds = 0;
  private slotsLeft = 0;
  private pointsLeft = 0;
  private carnivorePointsLeft = 0;

  constructor(taxa: readonly Species[], guilds: readonly Guild[], budget: Budget) {
    const costOf = ({ size }: Pick<Species, "size">): number => budget.costs[SIZES.indexOf(size)];
    this.chosen = new Uint16Array(budget.slots);
    this.copies = new Uint8Array(taxa.length);
    this.guilds = guilds.map(({ where, isAnother = false }) => ({ where, isAnother }));
    this.costOf = Uint8Array.from(taxa, costOf);
    this.guildsOf = Int32Array.from(taxa, (taxon) =>
      guilds.reduce((bits, guild, bit) => (guild.has(taxon) ? bits | (1 << bit) : bits), 0),
    );
    this.isCarnivore = Uint8Array.from(taxa, (taxon) => Number(isCarnivore(taxon)));
    this.diners = listDiners(taxa);
    this.fedInRound = new Int32Array(taxa.length);
    this.claims = new Float32Array(taxa.length);
    this.guildCost = Int32Array.from(guilds, costOf);
    this.guildKept = Int32Array.from(guilds, (guild) => (guild.isKept ? costOf(guild) : 0));
    this.queues = new Uint16Array((guilds.length + 1) * taxa.length + budget.slots);
    this.queueLengths = new Int32Array(guilds.length + 1);
  }

  /** Clears the table for a habitat with these points, of which carnivores may take some. */
  begin(points: number, carnivorePoints: number): void {
    for (let place = 0; place < this.chosenCount; place++) this.copies[this.chosen[place]] = 0;
    for (let queue = 0; queue < this.queueLengths.length; queue++) this.queueLengths[queue] = 0;
    this.round++;
    this.chosenCount = this.filledGuilds = 0;
    this.slotsLeft = this.chosen.length;
    this.pointsLeft = points;
    this.carnivorePointsLeft = carnivorePoints;
  }

  /** Enters a candidate. One outside its own range can only stand in for a guild. */
  enter(taxon: number, claim: number, isNative: boolean): void {
    this.claims[taxon] = claim;
    for (let bits = this.guildsOf[taxon] | (isNative ? 1 << this.guilds.length : 0); bits !== 0; bits &= bits - 1) {
      this.join(31 - Math.clz32(bits & -bits), taxon);
    }
  }

  /** Gives a taxon one slot ahead of all others, if the points allow. */
  seat(taxon: number): void {
    if (this.slotsLeft > 0 && this.costOf[taxon] <= this.pointsLeft && this.isFed(taxon)) this.take(taxon);
  }

  fill(traits: number): void {
    this.fillGuilds(traits);
    while (this.chooseBest(this.guilds.length, this.pointsLeft, false));
  }

  private join(queue: number, taxon: number): void {
    this.queues[queue * this.claims.length + this.queueLengths[queue]++] = taxon;
  }

  private fillGuilds(traits: number): void {
    const { guilds, guildCost, guildKept, queueLengths } = this;
    let keptPoints = 0;
    for (let guild = 0; guild < guilds.length; guild++) {
      if ((guilds[guild].where & traits) === 0) queueLengths[guild] = 0;
      if (queueLengths[guild] > 0) keptPoints += guildKept[guild];
    }
    for (let guild = 0; guild < guilds.length; guild++) {
      if (queueLengths[guild] === 0) continue;
      keptPoints -= guildKept[guild];
      if ((this.filledGuilds & (1 << guild)) !== 0 && !guilds[guild].isAnother) continue;
      const sparePoints = Math.min(this.pointsLeft, Math.max(guildCost[guild], this.pointsLeft - keptPoints));
      // A guild that has points kept for it is worth overspending on.
      if (!this.chooseBest(guild, sparePoints, true) && guildKept[guild] > 0) this.chooseBest(guild, this.pointsLeft, true);
    }
  }

  /** Chooses the candidate with the best claim in a queue, and returns whether there was one. */
  private chooseBest(queue: number, mostPoints: number, mustBeNew: boolean): boolean {
    if (this.slotsLeft === 0 || mostPoints === 0) return false;
    const { queues, claims, costOf } = this;
    let best = -1;
    let bestClaim = 0;
    for (let place = queue * claims.length, end = place + this.queueLengths[queue]; place < end; place++) {
      const taxon = queues[place];
      if (claims[taxon] <= bestClaim || costOf[taxon] > mostPoints) continue;
      if ((mustBeNew && this.copies[taxon] > 0) || !this.isFed(taxon)) continue;
      best = taxon;
      bestClaim = claims[taxon];
    }
    if (best < 0) return false;
    if (mustBeNew) this.join(this.guilds.length, best);
    this.take(best);
    return true;
  }

  /** Plants take the same path as carnivores, so that the engine compiles it once for all three kinds. */
  private isFed(taxon: number): boolean {
    const hunger = this.round - this.fedInRound[taxon] + Math.max(0, this.costOf[taxon] - this.carnivorePointsLeft);
    return this.isCarnivore[taxon] * hunger === 0;
  }

  private take(taxon: number): void {
    if (this.copies[taxon]++ === 0) this.chosen[this.chosenCount++] = taxon;
    const diners = this.diners[taxon];
    for (let place = 0; place < diners.length; place++) this.fedInRound[diners[place]] = this.round;
    this.claims[taxon] *= DUPLICATE_CLAIM;
    this.filledGuilds |= this.guildsOf[taxon];
    this.slotsLeft--;
    this.pointsLeft -= this.costOf[taxon];
    this.carnivorePointsLeft -= this.isCarnivore[taxon] * this.costOf[taxon];
  }
}
