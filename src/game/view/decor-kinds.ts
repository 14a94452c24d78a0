// The kinds of turf, litter and small growth that only the view knows of, and where each lies.
import { mix, smooth } from "../art/numbers.js";
import type { Land } from "./land.js";

/** What makes a piece come and go. */
export const NEEDS = {
  nothing: 0,
  light: 1,
  shade: 2,
  summer: 3,
  litter: 4,
  felling: 5,
  flush: 6,
  meadow: 7,
  spring: 8,
  sown: 9,
  ripe: 10,
  mildness: 11,
};

export interface Kind {
  /** A key of assets/art/decor.json. */
  design: string;
  /** Pixels between candidates. */
  spacing: number;
  /** Roughly the share of the land that its drifts cover. */
  drifts: number;
  needs: keyof typeof NEEDS;
  /** Whether it stands in rows. */
  isSown?: boolean;
  /** The chance that a candidate at the land's cursor is kept. */
  chanceAt(land: Land): number;
}

const isFresh = (land: Land): boolean => land.patch.ground.shoreKind !== "ocean" || land.read(land.patch.ground.shoreM) > 8;
const offPath = (land: Land): number => smooth(0.2, 0.9, land.pathM());
const tilled = (land: Land): number => land.read(land.patch.ground.tilled);
/** From 0 in water or on a path or a field, to 1. */
const open = (land: Land): number => smooth(0.5, 1.4, land.waterM()) * offPath(land) * smooth(0.6, 0.3, tilled(land));
const firm = (land: Land): number => smooth(0.6, 0.25, land.read(land.patch.ground.sand));
/** Fresh water keeps a sward on its banks in any land. */
const sward = (land: Land): number =>
  Math.max(isFresh(land) ? 0.75 * smooth(5, 2.5, land.waterM()) : 0, land.share("sward") * firm(land));
const bank = (land: Land): number =>
  isFresh(land) ? smooth(1.5, 0.6, land.waterM()) * smooth(-0.5, 0, land.waterM()) * offPath(land) : 0;
const shallows = (land: Land): number => (isFresh(land) ? smooth(-1, -1.8, land.waterM()) * smooth(-5, -3, land.waterM()) : 0);
const grassy = (least: number, full: number) => (land: Land) => open(land) * smooth(least, full, sward(land));
const native = (share: Parameters<Land["share"]>[0]) => (land: Land) =>
  land.share(share) && land.share(share) * open(land) * firm(land);

function gravelAt(land: Land): number {
  const stony = land.read(land.patch.ground.rockiness) + 0.3 * smooth(0.3, 0, sward(land)) * mix(0.3, 1, firm(land));
  return (
    smooth(0.9, 0.3, Math.abs(land.waterM())) * 0.6 * (1 - land.share("pools")) + open(land) * stony * mix(0.5, 0.1, sward(land))
  );
}

/** Reeds fill a marsh, and ring fresh water in a desert. */
function reedsAt(land: Land): number {
  const [marshy, dry] = [land.share("reeds"), land.share("scrub")];
  if (marshy + dry === 0) return 0;
  return Math.max(marshy * smooth(4, 1, land.waterM()) * smooth(-1.2, -0.3, land.waterM()) * offPath(land), dry * bank(land));
}

/** A crop of the fields whose numbers lie between two. Those past the last crop's lie fallow. */
function crop(design: string, needs: Kind["needs"], from: number, to: number): Kind {
  const isHere = (land: Land): boolean => tilled(land) > 0.6 && land.crop() >= from && land.crop() < to;
  return {
    design,
    needs,
    spacing: 24.5,
    drifts: 2,
    isSown: true,
    chanceAt: (land) => (isHere(land) ? offPath(land) * smooth(1, 2, land.waterM()) : 0),
  };
}

// prettier-ignore
export const KINDS: Kind[] = [
  { design: "short-turf", spacing: 29, drifts: 0.6, needs: "light", chanceAt: (land) => open(land) * sward(land) * 0.8 },
  { design: "long-turf", spacing: 18, drifts: 0.3, needs: "light", chanceAt: grassy(0.3, 0.9) },
  { design: "meadow-grass", spacing: 19, drifts: 0.28, needs: "light", chanceAt: native("tallGrass") },
  { design: "clover", spacing: 26, drifts: 0.25, needs: "summer", chanceAt: grassy(0.45, 0.8) },
  { design: "daisies", spacing: 19, drifts: 0.14, needs: "meadow", chanceAt: native("flowers") },
  { design: "buttercups", spacing: 19, drifts: 0.14, needs: "meadow", chanceAt: native("flowers") },
  { design: "bluebells", spacing: 18, drifts: 0.2, needs: "spring", chanceAt: native("flowers") },
  { design: "willowherb", spacing: 19, drifts: 0.36, needs: "flush", chanceAt: (land) => grassy(0.3, 0.6)(land) * (1 - land.share("jungle")) },
  { design: "floor-fern", spacing: 38, drifts: 0.45, needs: "shade", chanceAt: grassy(0.4, 0.7) },
  { design: "fern-brake", spacing: 30, drifts: 0.2, needs: "summer", chanceAt: native("ferns") },
  { design: "broad-leaves", spacing: 32, drifts: 0.3, needs: "summer", chanceAt: native("jungle") },
  { design: "ling", spacing: 20, drifts: 0.2, needs: "light", chanceAt: native("heath") },
  { design: "dry-tuft", spacing: 24, drifts: 0.28, needs: "nothing", chanceAt: (land) => grassy(0.7, 0.3)(land) * mix(0.1, 0.7, smooth(0.01, 0.06, sward(land))) * smooth(0, 0.04, land.share("sward")) },
  { design: "rushes", spacing: 11, drifts: 0.4, needs: "mildness", chanceAt: (land) => bank(land) * smooth(0.1, 0.5, sward(land)) },
  { design: "reed-bed", spacing: 13, drifts: 0.3, needs: "mildness", chanceAt: reedsAt },
  { design: "lily-pads", spacing: 24, drifts: 0.22, needs: "summer", chanceAt: (land) => shallows(land) * smooth(0.6, 0.8, land.share("sward")) },
  { design: "gravel", spacing: 19, drifts: 0.36, needs: "nothing", chanceAt: gravelAt },
  { design: "fallen-leaves", spacing: 30, drifts: 0.7, needs: "litter", chanceAt: (land) => smooth(-1, 0, land.waterM()) },
  { design: "chips", spacing: 40, drifts: 0.8, needs: "felling", chanceAt: open },
  { design: "dry-scrub", spacing: 40, drifts: 0.3, needs: "nothing", chanceAt: (land) => native("scrub")(land) * 0.6 },
  { design: "rubble", spacing: 30, drifts: 0.4, needs: "nothing", chanceAt: (land) => land.read(land.patch.ground.rockiness) * open(land) * 0.45 },
  crop("green-corn", "sown", 0, 0.5),
  crop("ripe-corn", "ripe", 0, 0.5),
  crop("cabbages", "summer", 0.5, 0.68),
  crop("flax", "summer", 0.68, 0.8),
  crop("mustard", "summer", 0.8, 0.92),
];
