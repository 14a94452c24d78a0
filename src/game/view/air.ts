// What drifts in the air: rain, snow, falling leaves, motes, fireflies, flames and smoke. Each is a function of the clock alone.
import type { Picture } from "../art/atlas.js";
import { hash, mix, smooth } from "../art/numbers.js";
import { chimneyOf } from "../art/painters/houses.js";
import type { SceneryOrder } from "../art/subject.js";
import { type Colour, colourOf } from "./land.js";
import type { Light } from "./light.js";
import type { Box, Spot } from "./projection.js";
import { LAYERS, type Sprites, WHITE } from "./sprites.js";
import { picturesOf } from "./stagehand.js";
import type { Standing } from "./standing.js";

/** A kind of speck. Its count is for a screen of a million pixels, and its speeds are in pixels a second. */
interface Speck {
  shape: "glow" | "streak" | "fleck";
  count: number;
  size: number;
  fall: number;
  /** How fast a wind of 1 m/s carries it, and how far it wanders. */
  carried: number;
  wander: number;
  tint: Colour;
  opacity: number;
}

const SPECKS = {
  rain: { shape: "streak", count: 800, size: 1.3, fall: 760, carried: 22, wander: 0, tint: colourOf("#dceaf8"), opacity: 0.62 },
  snow: { shape: "glow", count: 800, size: 0.15, fall: 48, carried: 9, wander: 12, tint: WHITE, opacity: 1 },
  leaves: { shape: "fleck", count: 46, size: 0.85, fall: 30, carried: 10, wander: 22, tint: colourOf("#eeb040"), opacity: 1 },
  motes: { shape: "glow", count: 44, size: 0.085, fall: -2, carried: 2, wander: 16, tint: colourOf("#fff6c8"), opacity: 0.8 },
  // Brighter than white, to shine through the night's dimming.
  fireflies: { shape: "glow", count: 50, size: 0.14, fall: 0, carried: 0, wander: 34, tint: [3, 3, 0.5], opacity: 1 },
} satisfies Record<string, Speck>;

const SMOKE: Colour = [0.9, 0.9, 0.92];
const LIT_HEARTHS = 0.5;
const PUFFS = 9;
const RAIN_RINGS = 90;

const wrap = (value: number, period: number): number => value - period * Math.floor(value / period);

export class Air {
  private readonly shapes: Record<string, Picture[]>;

  constructor(private readonly sprites: Sprites) {
    this.shapes = Object.fromEntries(
      ["glow", "streak", "fleck", "flame", "ring"].map((shape) => [shape, picturesOf(sprites.atlas, shape)]),
    );
  }

  draw(view: Box, light: Light, clock: number): void {
    const { rain, snowfall, night, lushness, autumn, woodland, cloud } = light.now;
    const calm = (1 - rain) * woodland * lushness;
    const amounts = {
      rain,
      snow: snowfall,
      leaves: autumn * woodland,
      motes: calm * (1 - night) * (1 - cloud),
      fireflies: calm * night,
    };
    Object.entries(SPECKS).forEach(([name, speck], salt) =>
      this.drawSpecks(speck, amounts[name as keyof typeof SPECKS], salt, view, light, clock),
    );
    for (let index = 0; index < RAIN_RINGS * rain; index++) {
      const age = clock * 2.6 + hash(index, 0);
      const sprite = this.sprites.begin(
        view.left + hash(index, age, 1) * view.width,
        view.top + hash(index, age, 2) * view.height,
        0.05 + (age % 1) * 0.2,
      );
      Object.assign(sprite, { layer: LAYERS.flat, opacity: 0.8 * (1 - (age % 1)) });
      this.sprites.add(this.shapes.ring[0]);
    }
  }

  drawFire({ x, y }: Spot, windEastMs: number, clock: number): void {
    const { sprites, shapes } = this;
    for (const flame of shapes.flame) sprites.atlas.want(flame);
    sprites.begin(x, y + 0.5, 1 + 0.07 * Math.sin(clock * 13));
    sprites.add(shapes.flame[Math.floor(clock * 10) % shapes.flame.length]);
    this.drawSmoke(x, y, 18, windEastMs, clock);
  }

  /** Some houses have a fire lit. */
  drawChimney({ x, y, shown, breadth, variant }: Standing, windEastMs: number, clock: number): void {
    if (shown?.design.painter !== "house" || hash(variant, 11) > LIT_HEARTHS) return;
    const [across, down] = chimneyOf(shown.design, (shown.picture.order as SceneryOrder).variant);
    this.drawSmoke(x + across * shown.size * breadth, y, -down * shown.size, windEastMs, clock + x);
  }

  private drawSmoke(x: number, y: number, lift: number, windEastMs: number, clock: number): void {
    const { sprites, shapes } = this;
    for (let puff = 0; puff < PUFFS; puff++) {
      const age = (clock * 0.22 + puff / PUFFS) % 1;
      const sprite = sprites.begin(x + age * age * windEastMs * 14 + Math.sin(age * 9 + puff) * 4, y + 1, mix(0.2, 0.85, age));
      Object.assign(sprite, { lift: lift + age * 100, tint: SMOKE, opacity: 0.45 * smooth(0, 0.1, age) * (1 - age) });
      sprites.add(shapes.glow[0]);
    }
  }

  private drawSpecks(speck: Speck, amount: number, salt: number, view: Box, light: Light, clock: number): void {
    const count = (speck.count * amount * view.width * view.height) / 1e6;
    for (let index = 0; index < count - 0.5; index++) {
      const nearness = mix(0.6, 1.3, hash(index, 0, salt));
      const swing = Math.sin(clock * nearness + index);
      const x = hash(index, 1, salt) * 4000 + light.blown.x * speck.carried * nearness + swing * speck.wander;
      const y =
        hash(index, 2, salt) * 4000 + clock * speck.fall * nearness + Math.cos(clock * 0.7 + index * 3) * speck.wander * 0.5;
      const sprite = this.sprites.begin(
        view.left + wrap(x - view.left, view.width),
        view.top + wrap(y - view.top, view.height),
        speck.size * nearness,
      );
      sprite.layer = LAYERS.air;
      sprite.tint = speck.tint;
      sprite.opacity = speck.opacity * (speck.fall > 0 ? nearness / 1.3 : smooth(-0.6, 0.6, Math.sin(clock * 1.3 + index * 7)));
      sprite.turn = speck.shape === "streak" ? -Math.atan2(light.now.windEastMs * speck.carried, speck.fall) : swing * 2;
      this.sprites.add(this.shapes[speck.shape][0]);
    }
  }
}
