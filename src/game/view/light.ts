// The mood of a frame. The sky and the place's season are eased, and turned into the colours that the shaders use.
import { clamp, mix, RADIANS, smooth } from "../art/numbers.js";
import { FAIR_SKY, type Sky } from "./inputs.js";
import { type Colour, colourOf, type Land, mixColours } from "./land.js";
import { isHot, yearOf } from "./looks.js";

/** The time in which the mood closes most of its gap to the sky. */
const EASING_S = 0.35;

const tableOf = <Name extends string>(hexes: Record<Name, string>): Record<Name, Colour> =>
  Object.fromEntries(Object.entries<string>(hexes).map(([name, hex]) => [name, colourOf(hex)])) as Record<Name, Colour>;

/** What shadows multiply by, the colour of distance, and the middle of water, in each kind of land. */
const SHADES = tableOf({ green: "#6c8ca8", dry: "#9c80a4", autumn: "#987c9c", snowy: "#9cb4d8" });
const HAZES = tableOf({
  green: "#58a0ac",
  humid: "#84c4b4",
  dry: "#f4cc9c",
  autumn: "#b8949c",
  snowy: "#d0d6f4",
  wet: "#9cb0bc",
});
const WATERS = tableOf({ mild: "#388e98", warm: "#349c98", cold: "#4484a8", peaty: "#34747c" });
const LITTERS = tableOf({ old: "#8e7450", fresh: "#b07434" });
/** What the whole picture is multiplied by. */
const AMBIENTS = tableOf({ day: "#ffffff", overcast: "#c8d2dc", golden: "#ffdcb0", dusk: "#b48cac", night: "#6884d0" });
const GLOWS = tableOf({ day: "#ffc860", golden: "#ff9040" });

type Weather = Exclude<keyof Sky, "sunBearingDeg" | "isTimeLapse"> | "sunEast" | "night";
type Country =
  | "lushness"
  | "flowering"
  | "sodden"
  | "spring"
  | "ripeness"
  | "autumn"
  | "dryness"
  | "warmth"
  | "chill"
  | "woodland"
  | "sward"
  | `soil${"Red" | "Green" | "Blue"}`;
type Mood = Record<Weather | Country, number>;

/** The mood's plain numbers, from the sky and from the ground under the cursor. */
function moodOf(given: Sky, land: Land, woodland: number): Mood {
  const sky = given.isTimeLapse ? { ...FAIR_SKY, lyingSnow: given.lyingSnow, frozen: given.frozen } : given;
  const { season, ground } = land.patch;
  const [sward, bare] = [land.share("sward"), land.colour("bare")];
  const { meanC, rainMm } = yearOf(ground);
  return {
    sunHeightDeg: sky.sunHeightDeg,
    sunEast: Math.sin(sky.sunBearingDeg * RADIANS),
    night: smooth(0, -9, sky.sunHeightDeg),
    cloud: sky.cloud,
    windEastMs: sky.windEastMs,
    windNorthMs: sky.windNorthMs,
    rain: sky.rain,
    snowfall: sky.snowfall,
    lyingSnow: sky.lyingSnow,
    frozen: sky.frozen,
    lushness: season.lushness * (1 - 0.45 * season.turning),
    flowering: season.lushness * (1 - season.turning),
    ripeness: smooth(90, 115, season.sinceOpening),
    spring: season.lushness * smooth(110, 70, season.sinceOpening),
    autumn: isHot(ground) ? 0 : season.turning * smooth(0, 0.3, season.leaf),
    dryness:
      smooth(2, 14, meanC) * Math.max(smooth(1200, 500, rainMm) * smooth(0.7, 0.3, sward), smooth(0.6, 0.2, season.moisture)),
    warmth: smooth(12, 24, meanC),
    chill: smooth(8, -2, season.temperatureC),
    woodland,
    sodden: land.share("pools") * sward * 0.55,
    sward,
    soilRed: bare[0],
    soilGreen: bare[1],
    soilBlue: bare[2],
  };
}

/** The phase of the gusts, their strength, and how far the wind leans things to the right. */
export type Gusts = [phase: number, strength: number, lean: number];

export class Light {
  /** The eased mood. It is set by the first `follow`. */
  now!: Mood;
  /** How far the wind has carried things, in metres east and south, and the phase of its gusts. */
  readonly blown = { x: 0, y: 0 };
  private gustPhase = 0;

  /** Eases towards a sky, over the ground at the land's cursor. `motion` is the seconds for which the wind blows. */
  follow(sky: Sky, land: Land, woodland: number, seconds: number, motion: number): void {
    const target = moodOf(sky, land, woodland);
    const share = Math.min(1, seconds / EASING_S);
    this.now ??= target;
    for (const name of Object.keys(target) as (keyof Mood)[]) this.now[name] = mix(this.now[name], target[name], share);
    this.blown.x += this.now.windEastMs * motion;
    this.blown.y -= this.now.windNorthMs * motion;
    this.gustPhase += motion * (1.3 + this.breeze * 0.4);
  }

  /** The values of the shaders' uniforms, by name. */
  uniforms(): Record<string, number | number[]> {
    const { sunHeightDeg, sunEast, night, cloud, rain, snowfall, lyingSnow, frozen, dryness, warmth, chill, woodland } = this.now;
    const [golden, overcast] = [smooth(22, 4, sunHeightDeg) * (1 - 0.55 * lyingSnow), Math.max(smooth(0.55, 1, cloud), rain)];
    const sunshine = (1 - overcast * 0.75) * mix(smooth(-4, 3, sunHeightDeg), 0.5, night);
    const shadowLength = mix(mix(0.8, 1.45, smooth(55, 5, sunHeightDeg)), 0.9, night);
    const humidHaze = mixColours(HAZES.green, HAZES.humid, warmth);
    const daylight = mixColours(mixColours(AMBIENTS.day, AMBIENTS.golden, golden), AMBIENTS.overcast, overcast * 0.85);
    const glow = (1 - night) * (1 - overcast);
    return {
      shade: this.byLand(SHADES.green, SHADES),
      haze: mixColours(this.byLand(humidHaze, HAZES), HAZES.wet, Math.max(rain, snowfall * 0.5)),
      hazeAmount: mix(0.14, 0.36, woodland) + 0.2 * Math.max(rain * 1.5, lyingSnow, warmth * (1 - dryness) * woodland * 0.5),
      // The art is lit from the left, so shadows swing with the sun but always fall to the right.
      shadowFall: [(0.62 - 0.3 * sunEast) * shadowLength, (0.42 + 0.06 * sunEast) * shadowLength],
      sunshine,
      cloudShare: mix(0.12, 0.6, cloud),
      cloudDepth: mix(mix(0.3, 0.16, dryness), 0.46, woodland * (1 - lyingSnow * 0.7)),
      woodGloom: 0.7 * (1 - night * 0.6) * (1 - lyingSnow * 0.6),
      litterColour: mixColours(LITTERS.old, LITTERS.fresh, this.now.autumn),
      cloudDrift: [this.blown.x * 5, this.blown.y * 3],
      gusts: this.gusts,
      ambient: mixColours(
        mixColours(daylight, AMBIENTS.dusk, smooth(3, -4, sunHeightDeg)),
        AMBIENTS.night,
        smooth(-3, -11, sunHeightDeg),
      ),
      sunGlow: mixColours(GLOWS.day, GLOWS.golden, golden).map((channel) => channel * glow * mix(1, 1.7, golden)),
      shafts: 0.2 * woodland,
      night,
      snow: lyingSnow,
      ice: frozen,
      frost: 0.6 * smooth(0, 0.6, chill) * (1 - this.now.lushness),
      thirst: dryness * 0.8,
      waterColour: mixColours(
        mixColours(mixColours(WATERS.mild, WATERS.warm, warmth), WATERS.cold, chill),
        WATERS.peaty,
        this.now.sodden,
      ),
      soilColour: [this.now.soilRed, this.now.soilGreen, this.now.soilBlue],
    };
  }

  get gusts(): Gusts {
    return [this.gustPhase, this.breeze, clamp(this.now.windEastMs / 8, -1, 1)];
  }

  /** How hard the leaves move: 1 in a light wind. */
  private get breeze(): number {
    return clamp(0.5 + Math.hypot(this.now.windEastMs, this.now.windNorthMs) / 6, 0, 3);
  }

  private byLand(green: Colour, colours: Record<"dry" | "autumn" | "snowy", Colour>): Colour {
    const { dryness, autumn, woodland, lyingSnow } = this.now;
    return mixColours(
      mixColours(mixColours(green, colours.dry, dryness), colours.autumn, autumn * woodland),
      colours.snowy,
      lyingSnow,
    );
  }
}
