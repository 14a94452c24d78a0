// How each land biome looks underfoot, and the blend of those looks over a patch.
import { BLEND_NODES, type PatchGround, type Tables } from "ecosphere";
import lands from "../../../assets/art/lands.json" with { type: "json" };
import { channelsOf } from "../art/palette.js";

/** What assets/art/lands.json may say of a biome, from 0 to 1: how much it has of shallow pools, of each kind of decor, and of patches in its `stain`. */
const SHARES = ["pools", "reeds", "flowers", "tallGrass", "ferns", "jungle", "heath", "scrub", "stained"] as const;
const COLOURS = ["lush", "dormant", "bare", "stain"] as const;
export type Share = (typeof SHARES)[number] | "sward";
export type GroundColour = (typeof COLOURS)[number];

type LandLook = Partial<Record<Share, number> & Record<GroundColour, string>>;

/** A grid of blend nodes for each share, and three for each colour. */
export type Blend = Record<Share, Float32Array> & Record<GroundColour, Float32Array[]>;

/** What lies under water that no land biome reaches. */
const SEA_BED: LandLook = { lush: "#c4c484", dormant: "#dccc94", bare: "#e6d2a0", stain: "#e6d2a0" };
const SEA_BED_WEIGHT = 0.001;
const NODES = BLEND_NODES * BLEND_NODES;

export function landLooksOf(biomes: Tables["biomes"]): (LandLook | undefined)[] {
  return biomes.map(({ key, realm, colours, cover }) =>
    realm === "land"
      ? { ...colours, stain: colours.bare, sward: cover.sward, ...(lands as Record<string, LandLook>)[key] }
      : undefined,
  );
}

export function blendOf({ biomes, biomeWeights }: PatchGround, looks: (LandLook | undefined)[]): Blend {
  const gridOf = (valueOf: (look: LandLook) => number): Float32Array => {
    const values = biomes.map((biome) => looks[biome] && valueOf(looks[biome]));
    const seaBed = valueOf(SEA_BED) * SEA_BED_WEIGHT;
    return new Float32Array(NODES).map((_, node) => {
      let [sum, total] = [seaBed, SEA_BED_WEIGHT];
      values.forEach((value, slot) => {
        if (value === undefined) return;
        sum += value * biomeWeights[slot * NODES + node];
        total += biomeWeights[slot * NODES + node];
      });
      return sum / total;
    });
  };
  return Object.fromEntries([
    ...[...SHARES, "sward" as const].map((share) => [share, gridOf((look) => look[share] ?? 0)]),
    ...COLOURS.map((name) => [name, [0, 1, 2].map((channel) => gridOf((look) => channelsOf(look[name]!)[channel] / 255))]),
  ]) as Blend;
}
