// Turns the player and the animals into sprites, a frame of their pose at a time.
import type { Animal, Profile } from "ecosphere";
import type { Picture } from "../art/atlas.js";
import { BODIES } from "../art/bodies.js";
import { clamp, hash, RADIANS, seedOf, times } from "../art/numbers.js";
import type { Figure, Pose } from "./inputs.js";
import type { Land } from "./land.js";
import { PIXELS_A_METRE, spotOf } from "./projection.js";
import { FINISHES, type Sprites } from "./sprites.js";
import type { Stagehand } from "./stagehand.js";

/** How many frames each pose has, and how long its loop takes. */
const CYCLES: Record<Pose, { frames: number; seconds: number }> = {
  stand: { frames: 2, seconds: 2.6 },
  walk: { frames: 8, seconds: 0.75 },
  run: { frames: 8, seconds: 0.48 },
  graze: { frames: 3, seconds: 1.1 },
  drink: { frames: 3, seconds: 1.4 },
  sleep: { frames: 1, seconds: 1 },
  fly: { frames: 6, seconds: 0.4 },
  swim: { frames: 4, seconds: 0.9 },
  swing: { frames: 10, seconds: 0.7 },
  gather: { frames: 6, seconds: 0.7 },
};
/** The ways that figures are painted facing, from away to towards the viewer. Those that face left are these mirrored. */
const YAWS = { player: [-1.57, -0.75, 0, 0.75, 1.57], animal: [-1, -0.5, 0, 0.5, 1] };
const PLAYER_SCALE = 1.2;
const ANIMAL_SCALE = 1.2;

interface Drawn {
  figure: Figure;
  picture: Picture;
  x: number;
  y: number;
  scaleX: number;
}

export class Figures {
  private readonly cycles = new Map<string, Picture[]>();
  private drawn = new Map<Figure["id"], Drawn>();

  constructor(
    private readonly profiles: readonly Profile[],
    private readonly land: Land,
    private readonly sprites: Sprites,
    private readonly stagehand: Stagehand,
  ) {}

  draw(figures: readonly Figure[], clock: number): void {
    const before = this.drawn;
    this.drawn = new Map();
    for (const figure of figures) {
      const { x, y } = spotOf(figure);
      if (!this.sprites.isNear(x, y, 160)) continue;
      // Until a frame has been painted, the last one stands in for it.
      const wanted = this.frameOf(figure, clock);
      const picture = wanted.slot ? wanted : before.get(figure.id)?.picture;
      if (picture) this.drawOne(figure, picture, x, y);
    }
  }

  /** The nearest animal whose picture's box holds a map pixel. */
  at(x: number, y: number): Figure | undefined {
    const hits = [...this.drawn.values()].filter(({ figure, picture, scaleX, ...foot }) => {
      const [across, down] = [
        (x - foot.x) / scaleX - picture.left,
        (y - foot.y + (figure.heightM ?? 0) * PIXELS_A_METRE) / Math.abs(scaleX) - picture.top,
      ];
      return figure.profile !== "player" && across > -4 && across < picture.width + 4 && down > -4 && down < picture.height + 4;
    });
    return hits.sort((a, b) => b.y - a.y)[0]?.figure;
  }

  private animalOf({ profile }: Figure): Animal | undefined {
    return profile === "player" ? undefined : (this.profiles[profile] as Animal);
  }

  private frameOf(figure: Figure, clock: number): Picture {
    const { pose, tool = "none", headingDeg } = figure;
    const { atlas } = this.sprites;
    const look = this.animalOf(figure)?.look;
    const yaw = YAWS[look ? "animal" : "player"][Math.round(Math.acos(Math.cos(headingDeg * RADIANS)) / (Math.PI / 4))];
    const { frames, seconds } = CYCLES[pose];
    const key = `${figure.profile} ${pose} ${tool} ${yaw}`;
    const cycle =
      this.cycles.get(key) ?? times(frames, (frame) => atlas.pictureOf({ look, tool, pose, phase: frame / frames, yaw }));
    this.cycles.set(key, cycle);
    for (const picture of cycle) atlas.want(picture);
    const phase = figure.phase ?? (clock / seconds + hash(seedOf(String(figure.id)), 0)) % 1;
    return cycle[clamp(Math.floor(phase * frames), 0, frames - 1)];
  }

  private drawOne(figure: Figure, picture: Picture, x: number, y: number): void {
    const { sprites, land } = this;
    const animal = this.animalOf(figure);
    const stature = animal
      ? clamp((animal.massKg / BODIES[animal.look.body].typicalKg) ** 0.2, 0.7, 1.3) * ANIMAL_SCALE
      : PLAYER_SCALE;
    const { scale = 1, opacity = 1, heightM = 0 } = figure;
    if (heightM === 0 && figure.pose !== "swim")
      this.stagehand.drawContact(x, y, picture.width * stature * scale * 0.5, 0.5 * opacity);
    const sprite = sprites.begin(x, y, stature * scale);
    if (Math.sin(figure.headingDeg * RADIANS) < -0.01) sprite.scaleX *= -1;
    sprite.finish = FINISHES.figure;
    sprite.gloom = 0.3;
    sprite.lift = heightM * PIXELS_A_METRE;
    sprite.shadow = figure.pose === "swim" ? 0 : 0.8;
    sprite.opacity = opacity * (animal?.look.body === "fish" ? 0.55 : 1);
    sprite.isMirrored = land.moveTo(x, y + 12) && land.waterM() < 2;
    sprites.add(picture);
    if (heightM === 0 && land.moveTo(x, y) && land.waterM() < -0.3)
      this.stagehand.drawSunkenFeet(x, y, picture.width * stature * scale * 0.4);
    this.drawn.set(figure.id, { figure, picture, x, y, scaleX: sprite.scaleX });
  }
}
