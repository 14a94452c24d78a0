// The settings that the start screen offers, and the words that explain each value.
import type { Settings } from "ecosphere";
import { numberText, percentText } from "../hud/format.js";

export interface Slider {
  setting: { [Name in keyof Settings]: Settings[Name] extends number ? Name : never }[keyof Settings];
  label: string;
  range: [low: number, high: number, step: number];
  /** Whether a given relief settles it. */
  shapesLand?: boolean;
  valueText(value: number): string;
  /** Each meaning holds up to its value. */
  meanings: [upTo: number, meaning: string][];
}

export const SLIDERS: Slider[] = [
  {
    setting: "landFraction",
    label: "Land",
    range: [0.05, 0.9, 0.01],
    shapesLand: true,
    valueText: percentText,
    meanings: [
      [0.15, "Islands in one great ocean"],
      [0.4, "About as much as Earth has"],
      [0.65, "Broad lands with dry hearts"],
      [1, "Inland seas in a world of desert"],
    ],
  },
  {
    setting: "continents",
    label: "Continents",
    range: [1, 12, 1],
    shapesLand: true,
    valueText: numberText,
    meanings: [
      [1, "One supercontinent"],
      [3, "A few great landmasses"],
      [7, "Several, as on Earth"],
      [12, "Many small lands, and long coasts"],
    ],
  },
  {
    setting: "mountains",
    label: "Mountains",
    range: [0, 2, 0.1],
    shapesLand: true,
    valueText: (value) => `${value.toFixed(1)}×`,
    meanings: [
      [0.5, "Worn hills and wide plains"],
      [1.3, "Ranges like Earth's"],
      [2, "Great walls, with deserts in their lee"],
    ],
  },
  {
    setting: "warmthC",
    label: "Warmth",
    range: [-15, 15, 1],
    valueText: (value) => `${value > 0 ? "+" : ""}${numberText(value)} °C`,
    meanings: [
      [-9, "Ice far down from the poles"],
      [-3, "An ice age"],
      [2, "As warm as Earth"],
      [8, "Forests near the poles"],
      [30, "A hothouse"],
    ],
  },
  {
    setting: "wetness",
    label: "Rain",
    range: [0.2, 2.5, 0.1],
    valueText: (value) => `${value.toFixed(1)}×`,
    meanings: [
      [0.5, "Desert, with a few green coasts"],
      [0.8, "Wide grasslands"],
      [1.2, "As wet as Earth"],
      [5, "Deep forests and great rivers"],
    ],
  },
  {
    setting: "axialTiltDeg",
    label: "Tilt",
    range: [0, 60, 0.5],
    valueText: (value) => `${numberText(value)}°`,
    meanings: [
      [8, "Hardly any seasons"],
      [18, "Gentle seasons"],
      [30, "Seasons like Earth's"],
      [90, "Scorching summers and bitter winters"],
    ],
  },
  {
    setting: "settlementDensity",
    label: "People",
    range: [0, 3, 0.1],
    valueText: (value) => `${value.toFixed(1)}×`,
    meanings: [
      [0, "Nobody has ever lived here"],
      [0.5, "A few towns, far apart"],
      [1.5, "Farms and towns amid the wild"],
      [3, "Most good land is under the plough"],
    ],
  },
];

export const SIZES = [
  { level: 5, name: "Sketch", meaning: "Cells 240 km apart: the quickest to make" },
  { level: 6, name: "Small", meaning: "Cells 120 km apart: good for a phone" },
  { level: 7, name: "Usual", meaning: "Cells 60 km apart" },
  { level: 8, name: "Fine", meaning: "Cells 30 km apart: slower, with a larger save" },
];
