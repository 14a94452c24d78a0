// Chooses how an object is painted today, from its species and its components.
import { type Components, FATES, type PatchGround, type Plant, type Profile, STAGES } from "ecosphere";
import { DESIGNS } from "../art/designs.js";
import { clamp, hash, mix } from "../art/numbers.js";
import type { RampName } from "../art/palette.js";
import type { Dress, SceneryOrder } from "../art/subject.js";

const [DEADWOOD, STUMP] = [STAGES.indexOf("deadwood"), STAGES.indexOf("stump")];
const BURNT = FATES.indexOf("burnt");

/** The sizes at which a plant is painted. It is drawn from the nearest, scaled. */
const GROWTH_STEPS = { tree: [0.15, 0.27, 0.45, 0.7, 1, 1.35], shrub: [0.55, 1], small: [1] };
/** Each variant of a species takes its own one of these, so that no wood is all of one colour. */
const AUTUMNS: Record<string, RampName[]> = {
  yellow: ["gold", "ochre", "gold", "amber"],
  orange: ["amber", "gold", "scarlet", "amber"],
  brown: ["russet", "amber", "ochre", "scarlet"],
  red: ["scarlet", "crimson", "amber", "crimson"],
  violet: ["crimson"],
};
/** Most trees of a wood are drawn small and a few tower over them, which keeps a canopy from reading as one mass. */
const STANDING = { least: 0.9, most: 1.45, rarity: 3.2, largest: 1.5 };
/** A tree that is less sound than this has fallen. */
const FALLS_AT = 0.72;
/** Plants shorter than this many pixels go under deep snow. */
const BURIED_HEIGHT = 19;

/** What of the place and the day bears on a look. */
export interface Setting {
  stone: RampName;
  isMossy: boolean;
  /** Whether leaves fall for drought, without autumn's colours. */
  isHot: boolean;
  /** From 0 to 1 in the heart of a drift of flowers. Few herbs flower between drifts. */
  drift: number;
  lyingSnow: number;
  isTimeLapse: boolean;
}

/** An object's look. It is reused from object to object. */
export interface Look {
  design: string;
  dress: Dress;
  snow: boolean;
  /** Its drawn size beside its design's: 0 hides it. */
  size: number;
  growth: number;
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);

export function yearOf({ temperatureC, precipitationMm }: PatchGround): { meanC: number; rainMm: number } {
  return { meanC: sumOf(temperatureC) / 12, rainMm: sumOf(precipitationMm) };
}

/** Rock is red in hot deserts, tawny in other warm or dry lands, and grey elsewhere. */
export function stoneOf(ground: PatchGround): RampName {
  const { meanC, rainMm } = yearOf(ground);
  if (meanC > 12 && rainMm < 350) return "sandstone";
  return meanC > 12 && rainMm < 60 * meanC ? "granite" : "stone";
}

export const isHot = (ground: PatchGround): boolean => yearOf(ground).meanC >= 18;

export const isMossy = (ground: PatchGround): boolean => stoneOf(ground) === "stone" && yearOf(ground).rainMm > 500;

/** The design of a profile. A host's own thing is drawn as the usual one of its type. */
export function designKeyOf(profile: Profile): string {
  if (profile.kind === "flora" || profile.kind === "funga") return profile.look.shape;
  if (profile.kind === "fauna" || profile.key in DESIGNS) return profile.key;
  const usual = { fuel: "brush-pile", rock: "boulder", ore: "iron-ore", clay: "clay-bank", sand: "sand-drift", water: "puddle" };
  return { ...usual, ruin: "ruined-wall", building: "cabin", earthwork: "filled-ground" }[profile.type];
}

function livingDress(
  { Growth, Depletion }: Components,
  entity: number,
  plant: Plant,
  roll: number,
  { isTimeLapse, isHot, drift }: Setting,
): Dress {
  const [foliage, turning] = [Growth.foliage[entity], Growth.turning[entity]];
  const isWoody = DESIGNS[plant.look.shape].typicalM > 0;
  if (
    Depletion.taken[entity] > 0.5 &&
    !DESIGNS[plant.look.shape].crownHeight &&
    Growth.ripeness[entity] === 0 &&
    !plant.look.fruit
  )
    return "cut";
  if (isWoody && foliage < 0.2) return "bare";
  if (isWoody && isHot && turning > mix(0.4, 0.9, roll)) return "parched";
  if (isWoody && foliage < 0.5 && !isTimeLapse) return turning > 0.3 ? "thin" : "budding";
  const mayFlower = isWoody || drift > roll;
  if (plant.look.bloom && mayFlower && Growth.bloom[entity] > mix(0.05, isWoody ? 0.6 : 0.3, roll) && !(isTimeLapse && isWoody))
    return "bloom";
  if (isWoody && foliage < 1 && turning === 0 && !isTimeLapse) return "fresh";
  if (turning > mix(0.45, isWoody ? 1.05 : 0.75, roll ** 2)) return "turned";
  if (plant.look.fruit && Growth.ripeness[entity] > 0.25 && !isTimeLapse) return "fruit";
  return turning > mix(0.15, 0.4, roll) && !isTimeLapse && !isHot ? "turning" : "green";
}

function chooseRemains({ Growth }: Components, entity: number, look: Look): void {
  const [soundness, isBurnt] = [Growth.health[entity], Growth.fate[entity] === BURNT];
  const { crownHeight, girth, typicalM } = DESIGNS[look.design];
  const isStump = Growth.stage[entity] === STUMP;
  look.dress = isBurnt ? "burnt" : "dead";
  if (!crownHeight && (isStump || soundness < 0.5 || !typicalM)) look.size = 0;
  if (!crownHeight || (!isStump && soundness > FALLS_AT)) return;
  look.design = isStump ? "stump" : "log";
  look.size = clamp(look.size * (0.5 + girth / 26), 0.25, 1.3) * mix(0.7, 1, soundness);
  if (!isBurnt) look.dress = isStump && soundness > 0.9 ? "green" : soundness > 0.6 && isStump ? "dead" : "rotten";
}

function choosePlant(components: Components, entity: number, plant: Plant, setting: Setting, look: Look): void {
  const { Size, Growth, Site } = components;
  const { typicalM, crownHeight, height, takesGround } = DESIGNS[look.design];
  const stature = typicalM ? clamp((plant.heightM / typicalM) ** 0.4, 0.6, 1.15) : 1;
  // Seedlings are drawn larger than life, so that regrowth shows early.
  look.size = stature * (crownHeight ? Math.max(0.11, Size.scale[entity] ** 0.8) : mix(0.35, 1, Size.scale[entity]));
  if (crownHeight)
    look.size = Math.min(
      STANDING.largest,
      look.size * mix(STANDING.least, STANDING.most, hash(Site.variant[entity], 8) ** STANDING.rarity),
    );
  if (Growth.stage[entity] === DEADWOOD || Growth.stage[entity] === STUMP) return chooseRemains(components, entity, look);
  const roll = hash(Site.variant[entity], 1);
  look.dress = livingDress(components, entity, plant, roll, setting);
  if (takesGround && look.dress !== "cut") look.dress = "green";
  if (
    setting.lyingSnow > mix(0.25, 0.7, roll) &&
    (takesGround || (height * look.size < BURIED_HEIGHT && !crownHeight) || (!typicalM && roll < 0.6))
  )
    look.size = 0;
  // Herbs die back out of season.
  if (!typicalM) look.size *= Growth.foliage[entity] < mix(0.02, 0.3, roll) ? 0 : mix(0.65, 1, Growth.foliage[entity]);
}

/** Fills `look` for an entity. */
export function chooseLook(components: Components, entity: number, profile: Profile, setting: Setting, look: Look): void {
  const { Size, Growth, Depletion, Site } = components;
  look.design = designKeyOf(profile);
  look.dress = "green";
  look.snow = setting.lyingSnow > mix(0.3, 0.6, hash(Site.variant[entity], 2));
  look.size = Size.scale[entity];
  if (profile.kind === "flora") choosePlant(components, entity, profile, setting, look);
  else if (profile.kind === "funga")
    look.size = Growth.ripeness[entity] > 0.2 && !look.snow ? mix(0.7, 1.1, Growth.ripeness[entity]) : 0;
  else if (profile.kind === "thing") {
    if (profile.type === "water" && Growth.ripeness[entity] < 0.15) look.dress = "bare";
    else if (profile.type !== "water" && profile.type !== "building") look.size *= mix(1, 0.55, Depletion.taken[entity]);
    if (setting.isMossy && (profile.type === "rock" || profile.type === "ruin")) look.dress = "rotten";
    if (profile.key === "fence" && Math.abs(Math.cos((Site.heading[entity] * Math.PI) / 180)) < 0.6)
      look.design = "receding-fence";
    if (DESIGNS[look.design].painter === "house" && setting.stone === "sandstone") look.design = "mud-house";
    const isSnowedUnder = look.snow && (DESIGNS[look.design].painter === "heap" || profile.key === "puddle");
    if (isSnowedUnder || profile.key === "pond" || (profile.key === "puddle" && look.dress === "bare")) look.size = 0;
  }
  const { crownHeight, typicalM } = DESIGNS[look.design];
  const steps = crownHeight ? GROWTH_STEPS.tree : typicalM ? GROWTH_STEPS.shrub : GROWTH_STEPS.small;
  look.growth = steps.find((step) => look.size < step * 1.2) ?? steps.at(-1)!;
}

function accentOf({ look, form }: Plant, dress: Dress, variant: number): RampName | undefined {
  if (dress === "bloom") return look.bloom;
  if (dress === "fruit") return look.fruit;
  if (dress !== "turning" && dress !== "turned" && dress !== "thin") return undefined;
  if (form === "grass" || form === "reed") return "straw";
  const autumns = look.autumn && AUTUMNS[look.autumn];
  return autumns?.[variant % autumns.length] ?? (form === "fern" ? "amber" : "straw");
}

/** The order that paints a look. It names only what shows, so that species which look alike share pictures. */
export function orderOf(
  { design, dress, snow, growth }: Look,
  profile: Profile,
  variantHash: number,
  stone: RampName,
): SceneryOrder {
  const { variants, takesGround, bark } = DESIGNS[design];
  const variant = Math.floor(hash(variantHash, 3) * (growth < 0.4 || growth > 1 ? Math.min(3, variants) : variants));
  const order: SceneryOrder = { design, variant, growth, dress, snow };
  if (profile.kind === "funga") return { ...order, accent: profile.look.cap };
  if (profile.kind !== "flora") return bark === "stone" ? { ...order, bark: stone } : order;
  if (design !== profile.look.shape || takesGround) return order;
  const isLeafless = dress === "bare" || dress === "dead" || dress === "burnt";
  return isLeafless ? order : { ...order, leaves: profile.look.foliage, accent: accentOf(profile, dress, variant) };
}
