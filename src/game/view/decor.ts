// Turf, litter and waterside growth that only the view knows of. Each kind gathers in drifts of its own noise.
import type { Atlas, Picture } from "../art/atlas.js";
import { GROUND_SQUASH } from "../art/brush.js";
import { type Design, DESIGNS } from "../art/designs.js";
import { cloudNoise, hash, mix, smooth } from "../art/numbers.js";
import type { RampName } from "../art/palette.js";
import type { Cover } from "./cover.js";
import type { Blend, Land } from "./land.js";
import { stoneOf } from "./looks.js";
import type { Box } from "./projection.js";
import type { Sprites } from "./sprites.js";

/** What the ground is like where a piece might lie. */
interface Site {
  waterM: number;
  /** From 0 in water or on a path, sand or a field, to 1. */
  open: number;
  sward: number;
  rockiness: number;
  tilled: number;
  isFresh: boolean;
}

interface Kind {
  design: string;
  /** Pixels between candidates. */
  spacing: number;
  /** Roughly the share of the land that its drifts cover. */
  drifts: number;
  chanceAt(site: Site): number;
  /** What makes it come and go. */
  needs: "light" | "shade" | "litter" | "summer" | "nothing";
}

const bank = ({ waterM, isFresh }: Site): number => (isFresh ? smooth(1.5, 0.6, waterM) * smooth(-0.5, 0, waterM) : 0);
const waterline = ({ waterM }: Site): number => smooth(0.9, 0.3, Math.abs(waterM));
const shallows = ({ waterM, isFresh }: Site): number => (isFresh ? smooth(-1, -1.8, waterM) * smooth(-5, -3, waterM) : 0);

const KINDS: Kind[] = [
  { design: "short-turf", spacing: 27, drifts: 0.6, needs: "light", chanceAt: (site) => site.open * site.sward * 0.8 },
  { design: "long-turf", spacing: 17, drifts: 0.3, needs: "light", chanceAt: (site) => site.open * smooth(0.3, 0.9, site.sward) },
  { design: "clover", spacing: 24, drifts: 0.25, needs: "summer", chanceAt: (site) => site.open * smooth(0.45, 0.8, site.sward) },
  {
    design: "floor-fern",
    spacing: 34,
    drifts: 0.45,
    needs: "shade",
    chanceAt: (site) => site.open * smooth(0.4, 0.7, site.sward),
  },
  {
    design: "dry-tuft",
    spacing: 26,
    drifts: 0.2,
    needs: "nothing",
    chanceAt: (site) => site.open * smooth(0.7, 0.3, site.sward) * smooth(0.01, 0.05, site.sward) * 0.6,
  },
  { design: "rushes", spacing: 9, drifts: 0.45, needs: "summer", chanceAt: (site) => bank(site) * smooth(0.1, 0.5, site.sward) },
  {
    design: "lily",
    spacing: 24,
    drifts: 0.22,
    needs: "summer",
    chanceAt: (site) => shallows(site) * smooth(0.6, 0.8, site.sward),
  },
  {
    design: "gravel",
    spacing: 19,
    drifts: 0.36,
    needs: "nothing",
    chanceAt: (site) =>
      waterline(site) * 0.6 + site.open * (site.rockiness + 0.15 * smooth(0.3, 0, site.sward)) * mix(0.5, 0.1, site.sward),
  },
  { design: "fallen-leaves", spacing: 28, drifts: 0.7, needs: "litter", chanceAt: (site) => smooth(-1, 0, site.waterM) },
  {
    design: "crop",
    spacing: 17,
    drifts: 1.5,
    needs: "summer",
    chanceAt: (site) => smooth(0.5, 0.7, site.tilled) * smooth(1, 2, site.waterM),
  },
];

export interface Decor {
  x: number;
  y: number;
  size: number;
  picture: Picture;
  design: Design;
  needs: Kind["needs"];
  /** How much of what it needs makes it show, from 0 to 1. */
  threshold: number;
}

function siteAt(land: Land, sward: number): Site {
  const { ground } = land.patch;
  const [waterM, tilled] = [land.waterM(), land.read(ground.tilled)];
  const isClear = smooth(0.2, 0.9, land.pathM());
  const isFresh = ground.shoreKind !== "ocean" || land.read(ground.shoreM) > 8;
  const watered = isFresh ? 0.75 * smooth(5, 2.5, waterM) : 0;
  return {
    waterM,
    open: smooth(0.8, 1.8, waterM) * isClear * smooth(0.6, 0.3, tilled),
    sward: Math.max(watered, sward * smooth(0.6, 0.25, land.read(ground.sand))) * isClear,
    rockiness: land.read(ground.rockiness),
    tilled: tilled * isClear,
    isFresh,
  };
}

function scatterKind(land: Land, atlas: Atlas, box: Box, corners: Blend[], kind: Kind, salt: number): Decor[] {
  const design = DESIGNS[kind.design];
  const [columns, rows] = [Math.round(box.width / kind.spacing), Math.round(box.height / kind.spacing / GROUND_SQUASH)];
  const threshold = mix(0.8, 0.25, kind.drifts);
  const pieces: Decor[] = [];
  for (let index = 0; index < columns * rows; index++) {
    const roll = (purpose: number): number => hash(box.left + index, box.top + purpose, salt);
    const across = ((index % columns) + roll(0)) / columns;
    const down = (Math.floor(index / columns) + (kind.design === "crop" ? 0.5 : roll(1))) / rows;
    const [x, y] = [box.left + across * box.width, box.top + down * box.height];
    const drift = smooth(threshold - 0.07, threshold + 0.12, cloudNoise(x / 140, y / 64, salt));
    if (roll(2) >= drift) continue;
    land.moveTo(x, y);
    const sward = mix(mix(corners[0].sward, corners[1].sward, across), mix(corners[2].sward, corners[3].sward, across), down);
    if (roll(2) >= drift * kind.chanceAt(siteAt(land, sward))) continue;
    const bark: RampName | undefined = design.bark === "stone" ? stoneOf(land.patch.ground) : undefined;
    const picture = atlas.pictureOf({
      design: kind.design,
      variant: Math.floor(roll(3) * design.variants),
      growth: 1,
      dress: "green",
      snow: false,
      bark,
    });
    pieces.push({ x, y, size: mix(0.8, 1.15, roll(4)), picture, design, needs: kind.needs, threshold: roll(5) });
  }
  return pieces;
}

export function scatterDecor(land: Land, atlas: Atlas, box: Box, corners: Blend[]): Decor[] {
  return KINDS.flatMap((kind, index) => scatterKind(land, atlas, box, corners, kind, 2 * index));
}

function supplyOf({ needs, x, y }: Decor, cover: Cover, lushness: number): number {
  if (needs === "nothing") return 1;
  if (needs === "litter") return cover.at("litter", x, y);
  const unscuffed = 1 - cover.at("scuffed", x, y);
  if (needs === "summer") return lushness * unscuffed;
  const canopy = cover.at("canopy", x, y);
  return unscuffed * (needs === "shade" ? (canopy * 1.4 - 0.4) * lushness : 1 - canopy);
}

export function drawDecor(pieces: Decor[], sprites: Sprites, cover: Cover, lushness: number, lyingSnow: number): void {
  for (const piece of pieces) {
    if (!sprites.isNear(piece.x, piece.y, 40)) continue;
    const supply = supplyOf(piece, cover, lushness) * (1 - lyingSnow * (piece.needs === "nothing" ? 0.8 : 1.5));
    const opacity = smooth(0, 0.2, supply * 1.2 - piece.threshold);
    if (opacity === 0) continue;
    const sprite = sprites.begin(piece.x, piece.y, piece.size, piece.design);
    sprite.opacity = opacity;
    sprites.add(piece.picture);
  }
}
