// Things that happen once: a tree falls, chips and leaves fly, water splashes.
import type { Offset } from "ecosphere";
import type { Picture } from "../art/atlas.js";
import { makeRandom, smooth, TAU, times } from "../art/numbers.js";
import { RAMPS } from "../art/palette.js";
import { type Colour, colourOf } from "./land.js";
import { type Spot, spotOf } from "./projection.js";
import type { Scenery } from "./scenery.js";
import { LAYERS, type Sprites } from "./sprites.js";
import { picturesOf } from "./stagehand.js";
import type { Appearance, Standing } from "./standing.js";

/** For each kind of burst: its colours, its shape and size, its speed and weight in pixels and seconds, and how long it lasts. */
const BURSTS = {
  chips: { ramp: RAMPS.wood, shape: "fleck", size: 0.7, count: 9, speed: 70, gravity: 420, seconds: 0.9 },
  leaves: { ramp: RAMPS.herb, shape: "fleck", size: 0.85, count: 12, speed: 34, gravity: 50, seconds: 1.5 },
  stones: { ramp: RAMPS.stone, shape: "fleck", size: 0.65, count: 9, speed: 80, gravity: 480, seconds: 0.8 },
  earth: { ramp: RAMPS.earth, shape: "fleck", size: 0.7, count: 12, speed: 55, gravity: 380, seconds: 0.8 },
  dust: { ramp: RAMPS.sand, shape: "glow", size: 0.6, count: 6, speed: 18, gravity: 6, seconds: 1.1 },
  splash: { ramp: RAMPS.snow, shape: "glow", size: 0.11, count: 14, speed: 60, gravity: 380, seconds: 0.6 },
  sparkle: { ramp: RAMPS.yellow, shape: "glow", size: 0.13, count: 12, speed: 26, gravity: -20, seconds: 1.1 },
};
export type Burst = keyof typeof BURSTS;

/** How long a tree takes to fall, and then to fade. */
const FALL_S = 1.15;
const LYING_S = 0.7;
const RIPPLE_S = 0.9;

interface Particle extends Spot {
  burst: (typeof BURSTS)[Burst];
  tint: Colour;
  lift: number;
  /** Across, down the map, and upward. */
  velocity: [number, number, number];
  age: number;
}

interface Falling {
  standing: Standing;
  appearance: Appearance;
  side: number;
  age: number;
}

export class Effects {
  /** With reduced motion nothing flies or shakes, and a felled tree only fades. */
  isCalm = false;
  private particles: Particle[] = [];
  private falling: Falling[] = [];
  private ripples: (Spot & { age: number })[] = [];
  private readonly random = makeRandom(1);
  private readonly shapes: Record<string, Picture>;

  constructor(
    private readonly scenery: Scenery,
    private readonly sprites: Sprites,
  ) {
    this.shapes = Object.fromEntries(["fleck", "glow", "ring"].map((shape) => [shape, picturesOf(sprites.atlas, shape)[0]]));
  }

  /** Throws up a burst at a point of the frame. A splash also leaves a ripple. */
  burst(kind: Burst, at: Offset): void {
    this.scatter(kind, spotOf(at), kind === "chips" || kind === "stones" ? 12 : 4, 4);
    if (kind === "splash") this.ripple(at);
  }

  ripple(at: Offset): void {
    if (!this.isCalm) this.ripples.push({ ...spotOf(at), age: 0 });
  }

  /** Shakes an object as if struck or picked. A plant in leaf drops a few. */
  shake(entity: number): void {
    const standing = this.scenery.of(entity);
    if (!standing?.shown || this.isCalm) return;
    standing.shaking = 1;
    const { design, size } = standing.shown;
    this.shed(standing, standing, design.height * size * 0.6, design.crownWidth * size * 0.35);
  }

  /** Topples a tree away from a point. Call it in the frame in which the tree is removed, before or after. */
  fell(entity: number, from: Offset): void {
    const standing = this.scenery.of(entity);
    if (!standing?.shown || this.isCalm) return;
    this.falling.push({ standing, appearance: standing.shown, side: spotOf(from).x > standing.x ? -1 : 1, age: 0 });
    standing.shown = standing.fading = undefined;
    standing.isUnseen = true;
  }

  draw(seconds: number): void {
    for (const shape of Object.values(this.shapes)) this.sprites.atlas.want(shape);
    this.falling = this.falling.filter((tree) => this.drawFalling(tree, seconds));
    this.particles = this.particles.filter((particle) => this.drawParticle(particle, seconds));
    this.ripples = this.ripples.filter((ripple) => (ripple.age += seconds) < RIPPLE_S);
    for (const { x, y, age } of this.ripples) {
      const sprite = this.sprites.begin(x, y, 0.2 + age / RIPPLE_S);
      Object.assign(sprite, { layer: LAYERS.flat, opacity: 0.7 * (1 - age / RIPPLE_S) });
      this.sprites.add(this.shapes.ring);
    }
  }

  private shed({ profile, look }: Standing, at: Spot, lift: number, spread: number): void {
    if (profile.kind !== "flora" || look.dress === "bare" || look.dress === "dead" || look.dress === "burnt") return;
    this.scatter(
      "leaves",
      at,
      lift,
      spread,
      look.dress === "turned" || look.dress === "thin" ? RAMPS.amber : RAMPS[profile.look.foliage],
    );
  }

  private scatter(kind: Burst, { x, y }: Spot, lift: number, spread: number, ramp = BURSTS[kind].ramp): void {
    const { random } = this;
    const burst = BURSTS[kind];
    times(this.isCalm ? 0 : burst.count, () => {
      const [turn, speed] = [random() * TAU, burst.speed * random.range(0.3, 1)];
      const velocity: Particle["velocity"] = [
        Math.cos(turn) * speed,
        Math.sin(turn) * speed * 0.5,
        burst.speed * random.range(0.5, 1.6),
      ];
      const tint = colourOf(ramp(random.range(0.5, 0.95)));
      this.particles.push({
        x: x + random.spread(spread),
        y: y + 3,
        lift: lift + random.spread(spread * 0.5),
        burst,
        tint,
        velocity,
        age: 0,
      });
    });
  }

  private drawParticle(particle: Particle, seconds: number): boolean {
    const { burst, velocity } = particle;
    particle.age += seconds;
    if (particle.lift > 0) {
      velocity[2] -= burst.gravity * seconds;
      particle.x += velocity[0] * seconds;
      particle.y += velocity[1] * seconds;
      particle.lift = Math.max(0, particle.lift + velocity[2] * seconds);
    }
    const sprite = this.sprites.begin(particle.x, particle.y, burst.size);
    const opacity = smooth(burst.seconds, burst.seconds * 0.6, particle.age) * (burst === BURSTS.dust ? 0.45 : 1);
    Object.assign(sprite, { lift: particle.lift, turn: particle.x * 0.25, tint: particle.tint, opacity });
    this.sprites.add(this.shapes[burst.shape]);
    return particle.age < burst.seconds;
  }

  private drawFalling(tree: Falling, seconds: number): boolean {
    const { standing, appearance, side } = tree;
    const { picture, design, size } = appearance;
    if (tree.age < FALL_S && tree.age + seconds >= FALL_S) {
      for (const share of [0.45, 0.65, 0.85]) {
        const at = { x: standing.x + side * design.height * size * share, y: standing.y + 6 };
        this.scatter("dust", at, 6, 14);
        this.shed(standing, at, 18, 20);
      }
    }
    tree.age += seconds;
    const lying = Math.max(0, tree.age - FALL_S);
    const tipped = Math.min(1, tree.age / FALL_S) ** 2.8 - 0.05 * Math.abs(Math.sin(lying * 11)) * smooth(0.45, 0, lying);
    const sprite = this.sprites.begin(standing.x, standing.y + 1, size / picture.growth, design);
    sprite.scaleX *= standing.breadth * (1 - 0.35 * tipped);
    Object.assign(sprite, {
      turn: side * tipped * 1.5,
      lift: 5 * tipped,
      sway: 0,
      tint: standing.tint,
      opacity: smooth(LYING_S, LYING_S * 0.4, lying),
    });
    this.sprites.add(picture);
    return lying < LYING_S;
  }
}
