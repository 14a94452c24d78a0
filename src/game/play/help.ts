// The help page's sections for the ground.
import type { HelpSection } from "../hud/help.js";

export const GROUND_HELP: HelpSection[] = [
  {
    title: "Getting about",
    text: "Click or tap the ground to walk there, or drag to steer. The wheel or a pinch zooms.",
    keys: [
      ["W A S D", "Walk, as do the arrows"],
      ["Shift", "Run"],
      ["+ −", "Zoom"],
      ["O", "Go to orbit"],
    ],
  },
  {
    title: "Using things",
    text: "Click or tap a thing to walk up to it, and again to gather. Its card offers the rest. Keys choose what you stop beside.",
    keys: [
      ["E", "Gather, or use"],
      ["F", "Fell, take away, or hunt"],
      ["C", "Clear the wood around"],
      ["R", "Wait until it is ready"],
      ["V", "Watch a clearing heal"],
      ["T X", "Tend, take a cutting"],
      ["Q", "Choose the next thing"],
    ],
  },
  {
    title: "Tools",
    text: "With the axe or the sickle in hand, one click does the work, and a drag marks a whole ring.",
    keys: [
      ["1 2 3 4", "Hand, axe, sickle, spade"],
      ["5 6", "Plant, build"],
      ["Esc", "Put it away"],
    ],
  },
  {
    title: "Pages",
    text: "Work tires you, and you slow down. Food, a fire and a night's sleep put that right.",
    keys: [
      ["I", "Pack and recipes"],
      ["J G", "Journal, go to its goal"],
      ["M N", "Map, name this place"],
      ["↑ ↓", "Step through a page"],
      ["L", "Protect, cull, introduce"],
      ["Z", "Let time pass"],
    ],
  },
];
