// Keeps a `Standing` for each of the area's objects near the screen, in step with its components.
import { type Area, type LocalFrame, type Planet, STAGES } from "ecosphere";
import type { Atlas } from "../art/atlas.js";
import { DESIGNS } from "../art/designs.js";
import { cloudNoise, mix, smooth } from "../art/numbers.js";
import type { Cover } from "./cover.js";
import type { Land } from "./land.js";
import { chooseLook, isHot, isMossy, type Look, orderOf, type Setting, stoneOf } from "./looks.js";
import { type Box, holds, spotOfPoint, widened } from "./projection.js";
import { Standing } from "./standing.js";

/** How far off the screen an object may stand and still show, by its crown or its shadow. */
const REACH = { sideways: 300, above: 190, below: 330 };
/** The list is made again when the camera has moved this far. */
const SLACK = 48;
/** The time in which marks on the ground follow their objects, and the faintest that is made. */
const MARKING_S = 0.3;
const FAINTEST = 0.01;
/** A change in the lying snow that is worth a new look by itself. */
const SNOW_STEP = { usual: 0.02, inLapse: 0.15 };
const STUMP = STAGES.indexOf("stump");

export class Scenery {
  near: Standing[] = [];
  /** Those of them that are not plants. */
  readonly things: Standing[] = [];
  /** The shade of all their crowns. */
  shade = 0;
  /** Whether it has listed all that is near. */
  isComplete = false;
  /** Those that mark the ground, or lately did. */
  private readonly marking: Standing[] = [];
  private readonly byEntity = new Map<number, Standing>();
  private readonly look: Look = { design: "", dress: "green", snow: false, size: 0.5, growth: 0.5 };
  private readonly setting: Setting = {
    stone: "stone",
    isMossy: false,
    isHot: false,
    drift: 1,
    lyingSnow: 0,
    isTimeLapse: false,
  };
  private listedView: Box | undefined;
  private listedRevision = -1;
  private listings = 0;
  /** The profiles whose crop is their flowers. */
  private readonly picked: Set<number>;

  constructor(
    private readonly planet: Planet,
    private readonly area: Area,
    private readonly frame: LocalFrame,
    private readonly land: Land,
    private readonly atlas: Atlas,
  ) {
    const flowers = planet.tables.items.filter(({ part }) => part === "flower").map(({ key }) => key);
    this.picked = new Set(
      planet.profiles.flatMap((profile, index) =>
        profile.kind === "flora" && flowers.includes(profile.crop?.item ?? "") ? index : [],
      ),
    );
  }

  of(entity: number): Standing | undefined {
    return this.byEntity.get(entity);
  }

  /** Reads the components again if they, the snow or the view have changed. It stops at `mostNew` new objects, and goes on next time. */
  refresh(view: Box, lyingSnow: number, isTimeLapse: boolean, mostNew: number): void {
    const { setting, listedView, area } = this;
    const isInView =
      listedView && holds(listedView, view.left, view.top) && holds(listedView, view.left + view.width, view.top + view.height);
    const isSameDay =
      Math.abs(setting.lyingSnow - lyingSnow) < SNOW_STEP[isTimeLapse ? "inLapse" : "usual"] &&
      setting.isTimeLapse === isTimeLapse;
    if (this.isComplete && isInView && isSameDay && area.revision === this.listedRevision) return;
    Object.assign(setting, { lyingSnow, isTimeLapse });
    this.listedRevision = area.revision;
    this.listedView = widened(view, SLACK);
    this.list(widened(this.listedView, REACH.sideways, REACH.above, REACH.below), view, mostNew);
  }

  /** Marks the ground with the objects' shade, litter and scuffing. */
  mark(cover: Cover, seconds: number): void {
    const share = Math.min(1, seconds / MARKING_S);
    for (const standing of this.marking) {
      const { x, y, shown, shade, litter, marks } = standing;
      const weight = shown && shade > 0 ? smooth(0.2, 0.8, shown.size) : 0;
      const easing = standing.isUnseen ? 1 : share;
      if (weight > 0) marks.radius = 30 + shown!.design.crownWidth * shown!.size * 0.6;
      marks.canopy += (shade * weight - marks.canopy) * easing;
      marks.scuffed += (standing.scuffing - marks.scuffed) * easing;
      marks.flush += (standing.flush - marks.flush) * easing;
      marks.ash += (standing.ash - marks.ash) * easing;
      if (marks.ash > FAINTEST) cover.add("ash", x, y, 110, marks.ash, 1.5);
      if (marks.scuffed > FAINTEST)
        cover.add("scuffed", x, y, Math.max(96, (shown?.design.crownWidth ?? 0) * 1.05), marks.scuffed);
      if (marks.flush > FAINTEST) cover.add("flush", x, y, 120, marks.flush, 2);
      if (marks.canopy > FAINTEST) cover.add("canopy", x, y, marks.radius, marks.canopy);
      if (litter * weight > FAINTEST) cover.add("litter", x, y, marks.radius, litter * weight);
    }
  }

  private list(box: Box, view: Box, mostNew: number): void {
    const { Site } = this.planet.components;
    const listing = ++this.listings;
    const wasNear = this.near;
    this.near = [];
    let newCount = 0;
    for (const entity of this.area.entities()) {
      const { x, y } = spotOfPoint(this.frame, Site.x[entity], Site.y[entity], Site.z[entity]);
      if (!holds(box, x, y)) continue;
      const known = this.byEntity.get(entity);
      const isKnown = known?.variant === Site.variant[entity] && known.x === x;
      if (!isKnown && ++newCount > mostNew) continue;
      const standing = isKnown ? known : this.admit(entity, x, y, this.isComplete && holds(view, x, y));
      standing.listedAt = listing;
      this.dress(standing);
      this.near.push(standing);
    }
    for (const standing of wasNear) if (standing.listedAt !== listing) this.dismiss(standing, box);
    this.isComplete = newCount <= mostNew;
    this.sortOut();
  }

  private sortOut(): void {
    this.things.length = this.marking.length = this.shade = 0;
    for (const standing of this.near) {
      const { shade, scuffing, flush, marks } = standing;
      if (standing.isThing) this.things.push(standing);
      if (shade + scuffing + flush + marks.canopy + marks.scuffed + marks.flush + marks.ash > FAINTEST)
        this.marking.push(standing);
      this.shade += shade * standing.look.size;
    }
  }

  private admit(entity: number, x: number, y: number, isInPlainSight: boolean): Standing {
    const { land, planet } = this;
    const { Site, Taxonomy } = planet.components;
    const profile = planet.profiles[Taxonomy.profile[entity]];
    const reach = profile.kind === "flora" ? DESIGNS[profile.look.shape].height : 30;
    const isByWater = [0.1, 0.4, 0.7].some((share) => land.moveTo(x, y + reach * share) && land.waterM() < 1 + reach / 60);
    land.moveTo(x, y);
    const { ground } = land.patch;
    const standing = new Standing(entity, profile, Site.variant[entity], x, y, {
      stone: stoneOf(ground),
      isMossy: isMossy(ground),
      isHot: isHot(ground),
      drift: this.driftOf(Taxonomy.profile[entity], x, y),
      isByWater,
      isInWater: land.waterM() < 0.3,
    });
    standing.isUnseen = !isInPlainSight;
    this.byEntity.set(entity, standing);
    return standing;
  }

  /** Flowers that can be picked always show. */
  private driftOf(index: number, x: number, y: number): number {
    if (this.picked.has(index)) return 1;
    return mix(0.06, 1, smooth(0.45, 0.6, cloudNoise(x / 190, y / 100, this.land.salt + index)));
  }

  /** One that has gone from the world stays listed until it has faded. */
  private dismiss(standing: Standing, box: Box): void {
    if (this.byEntity.get(standing.entity) === standing) this.byEntity.delete(standing.entity);
    standing.isGone = true;
    standing.wanted = undefined;
    standing.scuffing = standing.flush = standing.ash = 0;
    if (standing.isChanging && holds(widened(box, -REACH.sideways, -REACH.above), standing.x, standing.y))
      this.near.push(standing);
  }

  private dress(standing: Standing): void {
    const { look, setting } = this;
    const { entity, profile, site, look: held } = standing;
    setting.drift = site.drift;
    setting.stone = site.stone;
    setting.isMossy = site.isMossy;
    setting.isHot = site.isHot;
    chooseLook(this.planet.components, entity, profile, setting, look);
    const isSame =
      look.design === held.design && look.dress === held.dress && look.snow === held.snow && look.growth === held.growth;
    if (look.size === 0) standing.wanted = undefined;
    else if (!isSame || !standing.wanted)
      standing.wanted = this.atlas.pictureOf(orderOf(look, profile, standing.variant, site.stone));
    if (!isSame) Object.assign(held, look);
    held.size = look.size;
    standing.wantedHeight = DESIGNS[look.design].height * look.size;
    this.weighOnGround(standing);
  }

  private weighOnGround(standing: Standing): void {
    const { Growth } = this.planet.components;
    const { entity, profile, look } = standing;
    const [foliage, soundness] = [Growth.foliage[entity], Growth.health[entity]];
    const isTree =
      profile.kind === "flora" && DESIGNS[look.design].crownHeight > 0 && look.dress !== "dead" && look.dress !== "burnt";
    standing.shade = isTree ? mix(0.16, 0.5, foliage) : 0;
    standing.litter = isTree
      ? Math.max(0.1, profile.evergreen ? 0 : 0.55 * Math.max(Growth.turning[entity], 0.6 * (1 - foliage)))
      : 0;
    const isCleared = profile.kind === "flora" && (look.design === "stump" || look.dress === "burnt");
    standing.flush = isCleared ? smooth(0.98, 0.93, soundness) * smooth(0.35, 0.6, soundness) : 0;
    standing.ash = look.dress === "burnt" ? 0.7 * smooth(0.88, 1, soundness) : 0;
    if (profile.kind === "thing") standing.scuffing = profile.type === "building" && profile.key !== "fence" ? 0.95 : 0;
    else if (look.dress === "burnt") standing.scuffing = smooth(0.75, 1, soundness);
    else
      standing.scuffing =
        Growth.stage[entity] === STUMP && look.size > 0 ? (0.3 + 0.55 * look.size) * smooth(0.84, 1, soundness) : 0;
  }
}
