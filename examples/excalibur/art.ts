// The game's own graphics, drawn on canvases. A game with a sprite sheet would pick its sprites by the same facts.
import type { Planet, Resource } from "ecosphere";
import { Canvas, type Graphic } from "excalibur";

export const PIXELS_PER_METRE = 20;

const LEAVES = {
  green: ["#2f5d3a", "#477f41", "#72a550"],
  dark: ["#1d4238", "#2b5c44", "#44794e"],
  autumn: ["#96532c", "#c98436", "#e9b651"],
};
const HUES: Record<string, string> = {
  red: "#dc4634",
  blue: "#6f7fe0",
  yellow: "#f7d648",
  violet: "#a585e0",
  brown: "#b07a44",
  pink: "#f0a8c0",
  green: "#c4dc78",
  orange: "#f09a3c",
};
const BARK = "#5c4433";

type Pen = CanvasRenderingContext2D;
interface Look {
  shape: "broadleaf" | "conifer" | "bush" | "tuft" | "stump" | "stone" | "mushroom";
  leaves?: keyof typeof LEAVES;
  /** The hue of its flowers or fruit. */
  dots?: string;
  isCut?: boolean;
}

/** A canvas on which the pen draws in metres, upward from the middle of the lower edge. */
function drawing(widthM: number, heightM: number, draw: (pen: Pen) => void): Graphic {
  const [width, height] = [widthM * PIXELS_PER_METRE, heightM * PIXELS_PER_METRE];
  const inMetres = (pen: Pen) => {
    pen.transform(PIXELS_PER_METRE, 0, 0, -PIXELS_PER_METRE, width / 2, height - 0.4 * PIXELS_PER_METRE);
    pen.lineCap = "round";
    draw(pen);
  };
  return new Canvas({ width, height, quality: 2, cache: true, draw: inMetres });
}

function blob(pen: Pen, colour: string, x: number, y: number, radius: number, squash = 1) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
  pen.fill();
}

function line(pen: Pen, colour: string, width: number, fromX: number, fromY: number, toX: number, toY: number) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.stroke(new Path2D(`M${fromX} ${fromY}L${toX} ${toY}`));
}

const shadow = (pen: Pen, radius: number) => blob(pen, "#10281c38", 0, 0, radius, Math.min(0.45, 0.38 / radius));

/** Points that fill a disc evenly, as a sunflower's seeds do. */
const scatter = (count: number, radius: number) =>
  Array.from({ length: count }, (_, at) =>
    [Math.cos, Math.sin].map((wave) => radius * Math.sqrt((at + 0.5) / count) * wave(2.4 * at)),
  );

function crown(pen: Pen, { leaves, dots }: Look, middle: number, radius: number) {
  for (const [x, y] of scatter(7, 0.8 * radius)) line(pen, BARK, 0.07 * radius, 0, Math.max(0, middle - radius), x, middle + y);
  for (const [layer, colour] of (leaves ? LEAVES[leaves] : []).entries()) {
    const [reach, lift] = [radius * (0.7 - 0.13 * layer), 0.15 * radius * layer];
    for (const [x, y] of scatter(12, reach)) blob(pen, colour, x - lift / 2, middle + y + lift, radius * (0.38 - 0.08 * layer));
  }
  if (dots) for (const [x, y] of scatter(9, 0.8 * radius)) blob(pen, HUES[dots] ?? "#fff8e6", x, middle + y, 0.11);
}

const PAINTERS: Record<Look["shape"], (look: Look) => Graphic> = {
  broadleaf: (look) =>
    drawing(6, 8, (pen) => {
      shadow(pen, 1.6);
      line(pen, BARK, 0.45, 0, 0.1, 0, 3);
      crown(pen, look, 4.6, 2.6);
    }),
  conifer: ({ leaves }) =>
    drawing(5, 9, (pen) => {
      shadow(pen, 1.4);
      line(pen, BARK, 0.35, 0, 0.1, 0, 6);
      for (let tier = 0; leaves && tier < 5; tier++) {
        const [foot, reach] = [1.2 + 1.2 * tier, 2.1 - 0.33 * tier];
        for (const side of [0, 1]) {
          pen.fillStyle = LEAVES[leaves][side + (tier % 2)];
          pen.fill(new Path2D(`M${-reach} ${foot}Q0 ${foot - 0.6} ${side ? 0.1 : reach} ${foot - 0.2 * side}L0 ${foot + 2.3}Z`));
        }
      }
    }),
  bush: (look) =>
    drawing(3, 3, (pen) => {
      shadow(pen, 0.95);
      crown(pen, look, 0.75, 0.9);
    }),
  tuft: ({ leaves, dots, isCut }) =>
    drawing(2, 2, (pen) => {
      for (let blade = -3; blade <= 3; blade++) {
        const [x, y] = isCut ? [0.1 * blade, 0.15] : [0.15 * blade, 0.75 - 0.09 * Math.abs(blade) + 0.1 * (blade % 2)];
        line(pen, LEAVES[leaves ?? "autumn"][1 + Math.abs(blade % 2)], 0.09, 0.06 * blade, 0, x, y);
        if (dots && blade % 2 === 0) blob(pen, HUES[dots] ?? "#fff8e6", x, y, 0.11);
      }
    }),
  stump: () =>
    drawing(2, 2, (pen) => {
      shadow(pen, 0.6);
      line(pen, BARK, 0.7, 0, 0.2, 0, 0.3);
      blob(pen, "#e2c088", 0, 0.5, 0.33, 0.55);
    }),
  stone: () =>
    drawing(2, 2, (pen) => {
      shadow(pen, 0.8);
      blob(pen, "#747b80", 0, 0.28, 0.65, 0.65);
      blob(pen, "#a5a79c", -0.1, 0.4, 0.45, 0.6);
    }),
  mushroom: () =>
    drawing(1, 1, (pen) => {
      line(pen, "#f4ead0", 0.12, 0, 0, 0, 0.25);
      blob(pen, HUES.red, 0, 0.3, 0.24, 0.55);
    }),
};

export const walkerGraphic = () =>
  drawing(2, 3, (pen) => {
    shadow(pen, 0.55);
    line(pen, "#c8402f", 0.75, 0, 0.4, 0, 0.95);
    blob(pen, "#f7cfa2", 0, 1.5, 0.3);
    blob(pen, "#f0d27a", 0, 1.72, 0.48, 0.35);
  });

function lookOf(planet: Planet, { type, stage, profile, quantity, depletedAt }: Resource, source: number): Look | undefined {
  if (stage === "stump") return { shape: "stump" };
  if (type === "rock" || type === "ore" || type === "ruin") return { shape: "stone" };
  if (type === "fungus") return quantity > 0 ? { shape: "mushroom" } : undefined;
  const plant = planet.profile(profile)!;
  if (plant.kind !== "flora") return undefined;
  const { foliage, turning, bloom, ripeness } = planet.components.Growth;
  const isConifer = plant.class === "Pinopsida";
  return {
    shape: type === "tree" ? (isConifer ? "conifer" : "broadleaf") : type === "shrub" ? "bush" : "tuft",
    leaves: foliage[source] < 0.3 ? undefined : turning[source] > 0.5 ? "autumn" : isConifer ? "dark" : "green",
    dots: bloom[source] > 0.4 ? plant.look.bloom : ripeness[source] > 0.4 && quantity > 0 ? plant.look.fruit : undefined,
    isCut: depletedAt !== null && quantity === 0,
  };
}

/** The `graphic` option of a `LandSystem`. Each look is drawn once. */
export function graphicsFor(planet: Planet) {
  const drawn = new Map<string, Graphic>();
  return (resource: Resource, source: number): Graphic | undefined => {
    const look = lookOf(planet, resource, source);
    const key = JSON.stringify(look);
    if (look && !drawn.has(key)) drawn.set(key, PAINTERS[look.shape](look));
    return drawn.get(key);
  };
}
