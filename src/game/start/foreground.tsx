// The hilltop at the foot of the title, where a camper watches the planet rise. The ground's own painters make all that stands on it.
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Painting } from "../art/painting.js";
import type { Order, SceneryOrder } from "../art/subject.js";
import { penFor, penOf } from "../gpu/pen.js";
import type { Sketchbook } from "../hud/sketchbook.js";

const SIZE = { width: 1920, height: 620 };
const FIRE_X = 905;
const AFTERGLOW = [
  [0, "#2a6c8000"],
  [0.35, "#2a6c8016"],
  [0.62, "#3a8c9444"],
  [0.85, "#7cb0a080"],
  [1, "#f0c890b0"],
] as const;

interface Prop {
  order: Order;
  x: number;
  /** How far below the crest its foot is. */
  down: number;
  scale: number;
}

/** A ridge and what stands on it, under one wash of night. */
interface Ridge {
  crestAt: (x: number) => number;
  ground: [crest: string, foot: string];
  night: string;
  props: Prop[];
}

function prop(design: string, x: number, down: number, scale: number, rest: Partial<SceneryOrder> = {}): Prop {
  return { order: { design, variant: Math.round(x) % 2, growth: 1, dress: "green", snow: false, ...rest }, x, down, scale };
}

/** Things spread unevenly from one x to another. */
function scatter(count: number, from: number, to: number, make: (x: number, chance: number) => Prop): Prop[] {
  return Array.from({ length: count }, (_, at) =>
    make(from + ((to - from) * (at + ((at * at * 0.755) % 1))) / count, (at * 0.618) % 1),
  );
}

const RIDGES: Ridge[] = [
  {
    crestAt: (x) => 530 - 26 * Math.sin(x / 260 + 0.6) - 70 * Math.max(0, (x - 1450) / 470) ** 2,
    ground: ["#1d4848", "#132e3c"],
    night: "#0f2a3ce0",
    props: [
      ...scatter(40, -10, 740, (x, chance) => prop("spruce", x, 16, (0.16 + 0.2 * chance) * (1.25 - x / 1300))),
      ...scatter(13, 1480, 1930, (x, chance) => prop("spruce", x, 16, 0.2 + 0.2 * chance + (x - 1480) / 2200)),
    ],
  },
  {
    crestAt: (x) => 572 - 52 * Math.exp(-(((x - 930) / 380) ** 2)) - 46 * Math.max(0, (x - 1400) / 520),
    ground: ["#5f9854", "#1d4848"],
    night: "#081a2cae",
    props: [
      prop("birch", 1730, 16, 0.95),
      prop("oak", 1870, 44, 1.25),
      prop("hazel", 1640, 34, 1),
      prop("boulder", 1130, 26, 0.9),
      prop("shelter", 790, 24, 1),
      prop("campfire", FIRE_X, 40, 1),
      prop("flame", FIRE_X, 38, 1),
      { order: { tool: "none", pose: "stand", phase: 0, yaw: -0.6 }, x: 975, down: 22, scale: 1.15 },
      ...scatter(12, 0, 420, (x, chance) => prop(chance < 0.6 ? "fern" : "hazel", x, 44 + 30 * chance, 0.8 + 0.7 * chance)),
      ...scatter(9, 1040, 1300, (x, chance) =>
        prop("disc-flower", x, 20 + 56 * chance, 0.9, { dress: "bloom", accent: "white" }),
      ),
      ...scatter(6, 520, 690, (x, chance) =>
        prop("spike-flower", x, 24 + 50 * chance, 0.9, { dress: "bloom", accent: "violet" }),
      ),
    ],
  },
];

type Pen = CanvasRenderingContext2D;

/** The last light of the day, against which the trees stand out. */
function paintAfterglow(pen: CanvasRenderingContext2D): void {
  const sky = pen.createLinearGradient(0, 130, 0, 560);
  for (const [stop, colour] of AFTERGLOW) sky.addColorStop(stop, colour);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
}

function paintHill(pen: Pen, { crestAt, ground }: Ridge): void {
  const slope = pen.createLinearGradient(0, 500, 0, SIZE.height);
  ground.forEach((colour, stop) => slope.addColorStop(stop, colour));
  pen.fillStyle = slope;
  pen.moveTo(0, SIZE.height);
  // Blades of grass fringe the crest.
  for (let x = 0; x <= SIZE.width; x += 3) pen.lineTo(x, crestAt(x) - (x % 6 ? 11 * ((x * x * 0.0137) % 1) ** 2 : 0));
  pen.lineTo(SIZE.width, SIZE.height);
  pen.fill();
}

/** `paintings` are those of the ridge's props. */
async function paintRidge(ridge: Ridge, paintings: Painting[]): Promise<Pen> {
  const bitmaps = await Promise.all(paintings.map(({ image }) => createImageBitmap(image)));
  const pen = penFor(SIZE.width, SIZE.height);
  paintHill(pen, ridge);
  const backToFront = [...ridge.props.entries()].sort(([, first], [, second]) => first.down - second.down);
  for (const [at, { x, down, scale }] of backToFront) {
    pen.setTransform(scale, 0, 0, scale, x, ridge.crestAt(x) + down);
    pen.drawImage(bitmaps[at], -paintings[at].footX, -paintings[at].footY);
    bitmaps[at].close();
  }
  pen.resetTransform();
  const night = pen.createRadialGradient(FIRE_X, 545, 14, FIRE_X, 545, 230);
  night.addColorStop(0, ridge === RIDGES.at(-1) ? "#ffb45060" : ridge.night);
  night.addColorStop(1, ridge.night);
  pen.globalCompositeOperation = "source-atop";
  pen.fillStyle = night;
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  return pen;
}

export function Foreground({ sketchbook }: { sketchbook: Sketchbook }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current!;
    async function paintWhileShown(): Promise<void> {
      const pens: Pen[] = [];
      for (const ridge of RIDGES) {
        const paintings = await Promise.all(ridge.props.map(({ order }) => sketchbook.paint(order)));
        if (!element.isConnected) return;
        pens.push(await paintRidge(ridge, paintings));
      }
      if (!element.isConnected) return;
      const picture = penOf(element);
      paintAfterglow(picture);
      for (const pen of pens) picture.drawImage(pen.canvas, 0, 0);
      element.classList.add("painted");
    }
    void paintWhileShown();
  }, []);
  return <canvas ref={canvas} class="foreground" aria-hidden="true" {...SIZE} />;
}
