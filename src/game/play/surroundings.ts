// What lies around the player, in metres: the objects to choose among, what is solid, and where the water is deep.
import { type Area, type LocalFrame, type Offset, type Planet, type Profile, RADIUS_M, RESOURCE_TYPES, STAGES } from "ecosphere";
import { Land } from "../view/land.js";
import { PIXELS_A_METRE, PIXELS_A_METRE_SOUTH } from "../view/projection.js";
import { bearingDeg, gapM, stepped } from "./offsets.js";

const [TREE, HERB, FUNGUS] = (["tree", "herb", "fungus"] as const).map((type) => RESOURCE_TYPES.indexOf(type));
const [SEEDLING, DEADWOOD] = (["seedling", "deadwood"] as const).map((stage) => STAGES.indexOf(stage));
const SIZES_M = {
  body: 0.3,
  trunk: 0.45,
  /** Things are drawn a little smaller than the ground that they claim. */
  solidShare: 0.8,
  /** One can wade this far from a shore. */
  wading: 1.2,
  /** The brink of a water is found to within this. */
  brink: 0.5,
  /** What is solid is listed this far around, and again after this long a walk. */
  solids: 45,
  slack: 8,
};
const MOST_SOLIDS = 2048;
/** A pond that is no fuller than this can be walked through. */
const DRY_POND = 0.25;
/** What grows or falls by itself is noticed within this time. */
const STALE_S = 0.5;

/** An object of the area. Its entity holds until the area next changes. */
export interface Nearby extends Offset {
  entity: number;
  profile: Profile;
}

export class Surroundings {
  /** Whether ice on fresh water bears a walker. */
  isFrozen = false;
  private readonly land: Land;
  /** East, north and radius of each. */
  private readonly solids = new Float64Array(3 * MOST_SOLIDS);
  private solidCount = 0;
  private readonly listedAt: Offset = { eastM: 0, northM: 0 };
  private readonly spot: Offset = { eastM: 0, northM: 0 };
  private listedRevision = -1;
  private ageS = 0;

  constructor(
    private readonly planet: Planet,
    private readonly area: Area,
    private readonly frame: LocalFrame,
  ) {
    this.land = new Land(frame, planet.tables.biomes);
    this.list(this.listedAt);
  }

  update(centre: Offset, seconds: number): void {
    this.ageS += seconds;
    const isStale = this.ageS > STALE_S && this.area.revision !== this.listedRevision;
    if (isStale || gapM(centre, this.listedAt) > SIZES_M.slack) this.list(centre);
  }

  /** The objects that can be seen within some metres of a point, nearest first. */
  near(centre: Offset, radiusM: number): Nearby[] {
    const found: Nearby[] = [];
    for (const entity of this.area.entities()) {
      if (gapM(centre, this.locate(entity)) <= radiusM && this.shows(entity)) found.push(this.nearbyOf(entity));
    }
    return found.sort((a, b) => gapM(centre, a) - gapM(centre, b));
  }

  /** The nearest of those that passes a test. */
  nearest(centre: Offset, radiusM: number, test: (nearby: Nearby) => boolean): Nearby | undefined {
    let [best, withinM]: [Nearby | undefined, number] = [undefined, radiusM];
    for (const entity of this.area.entities()) {
      const offM = gapM(centre, this.locate(entity));
      const nearby = offM <= withinM && this.shows(entity) && this.nearbyOf(entity);
      if (nearby && test(nearby)) [best, withinM] = [nearby, offM];
    }
    return best;
  }

  solidsWithin({ eastM, northM }: Offset, radiusM: number): number {
    let count = 0;
    for (let at = 0; at < 3 * this.solidCount; at += 3)
      if (Math.hypot(this.solids[at] - eastM, this.solids[at + 1] - northM) < radiusM) count++;
    return count;
  }

  nearbyOf(entity: number): Nearby {
    const { eastM, northM } = this.locate(entity);
    return { eastM, northM, entity, profile: this.planet.profiles[this.planet.components.Taxonomy.profile[entity]] };
  }

  /** The radius within which an object stops a walker: 0 if it never does. */
  solidRadiusM(entity: number): number {
    const { Taxonomy, Growth, Size } = this.planet.components;
    if (Taxonomy.type[entity] === TREE) {
      const stage = Growth.stage[entity];
      return stage > SEEDLING && stage < DEADWOOD ? SIZES_M.trunk * Math.min(1.3, Size.scale[entity]) : 0;
    }
    const profile = this.planet.profiles[Taxonomy.profile[entity]];
    return profile.kind === "thing" && profile.solid ? profile.radiusM * Size.scale[entity] * SIZES_M.solidShare : 0;
  }

  /** The patch under a point, with its ground and its season. */
  patchAt({ eastM, northM }: Offset): Land["patch"] {
    this.land.moveTo(eastM * PIXELS_A_METRE, -northM * PIXELS_A_METRE_SOUTH);
    return this.land.patch;
  }

  /** What water covers a point, were every pond full. */
  waterAt(at: Offset): "none" | "pond" | "brook" | "ocean" | "lake" | "river" {
    const { ground } = this.patchAt(at);
    if (this.land.read(ground.shoreM) < 0) return ground.shoreKind;
    return this.land.read(ground.pondM) < 0 ? "pond" : this.land.waterM() < 0 ? "brook" : "none";
  }

  /** Where the water at a point ends on the way to someone, who can reach it there however wide it is. */
  brinkOf(point: Offset, from: Offset): Offset {
    const [water, headingDeg] = [this.waterAt(point), bearingDeg(point, from)];
    let brink = point;
    while (water !== "none" && gapM(brink, from) > SIZES_M.brink) {
      const next = stepped(brink, headingDeg, SIZES_M.brink);
      if (this.waterAt(next) !== water) break;
      brink = next;
    }
    return brink;
  }

  isWet(at: Offset): boolean {
    const water = this.waterAt(at);
    if (this.isFrozen) return water === "ocean";
    return water === "pond" ? this.holdsPond() : water !== "none";
  }

  /** How far a point lies beyond wading: negative where one can stand. */
  deepM(eastM: number, northM: number): number {
    const { land } = this;
    land.moveTo(eastM * PIXELS_A_METRE, -northM * PIXELS_A_METRE_SOUTH);
    const { shoreM, pondM, shoreKind } = land.patch.ground;
    if (this.isFrozen) return shoreKind === "ocean" ? -land.read(shoreM) - SIZES_M.wading : -1;
    return -Math.min(land.read(shoreM), this.holdsPond() ? land.read(pondM) : Infinity) - SIZES_M.wading;
  }

  /** Whether a walker, or a disc of some radius, touches nothing solid. */
  hasRoom(eastM: number, northM: number, radiusM = SIZES_M.body): boolean {
    const { solids } = this;
    for (let at = 0; at < 3 * this.solidCount; at += 3) {
      if ((solids[at] - eastM) ** 2 + (solids[at + 1] - northM) ** 2 < (solids[at + 2] + radiusM) ** 2) return false;
    }
    return true;
  }

  /** Moves a walker out of whatever is solid, so that they slide round it. */
  pushOut(walker: Offset): void {
    const { solids } = this;
    for (let at = 0; at < 3 * this.solidCount; at += 3) {
      const east = walker.eastM - solids[at];
      const north = walker.northM - solids[at + 1] || -1e-3;
      const clearM = solids[at + 2] + SIZES_M.body;
      if (east * east + north * north >= clearM * clearM) continue;
      const stretch = clearM / Math.hypot(east, north);
      walker.eastM = solids[at] + east * stretch;
      walker.northM = solids[at + 1] + north * stretch;
    }
  }

  private holdsPond(): boolean {
    const { pondLevels } = this.land.patch;
    for (const level of pondLevels) if (level > DRY_POND) return true;
    return false;
  }

  /** Herbs and fungi are underground out of season. */
  private shows(entity: number): boolean {
    const { Taxonomy, Growth } = this.planet.components;
    const type = Taxonomy.type[entity];
    return type === FUNGUS ? Growth.ripeness[entity] > 0.2 : type !== HERB || Growth.foliage[entity] > 0.3;
  }

  /** The result is reused by the next call. */
  private locate(entity: number): Offset {
    const { Site } = this.planet.components;
    const { up, east, north } = this.frame;
    const x = Site.x[entity];
    const y = Site.y[entity];
    const z = Site.z[entity];
    const metres = RADIUS_M / (x * up[0] + y * up[1] + z * up[2]);
    this.spot.eastM = (x * east[0] + y * east[1] + z * east[2]) * metres;
    this.spot.northM = (x * north[0] + y * north[1] + z * north[2]) * metres;
    return this.spot;
  }

  private list(centre: Offset): void {
    const { area, solids } = this;
    this.land.lay(area.patches());
    this.listedAt.eastM = centre.eastM;
    this.listedAt.northM = centre.northM;
    this.listedRevision = area.revision;
    this.ageS = this.solidCount = 0;
    for (const entity of area.entities()) {
      const spot = this.locate(entity);
      const radiusM = gapM(centre, spot) < SIZES_M.solids ? this.solidRadiusM(entity) : 0;
      if (radiusM === 0 || this.solidCount === MOST_SOLIDS) continue;
      const at = 3 * this.solidCount++;
      solids[at] = spot.eastM;
      solids[at + 1] = spot.northM;
      solids[at + 2] = radiusM;
    }
  }
}
