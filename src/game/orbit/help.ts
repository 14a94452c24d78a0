// What the help page says about the globe.
import type { HelpSection } from "../hud/help.js";

export const ORBIT_HELP: HelpSection[] = [
  {
    title: "The globe",
    text: "Drag to turn it. Scroll or pinch to come down, as far as the treetops. Click a place to learn about it, or to land there.",
    keys: [
      ["← ↑ ↓ →", "Turn"],
      ["+ −", "Zoom"],
      ["Enter", "Study the middle"],
      ["O", "Go down to the ground"],
      ["M", "Flat map"],
      ["G", "Field guide"],
      ["C", "Show the cells"],
    ],
  },
  {
    title: "Layers",
    text: "Press a key again for its second layer, and once more for the natural look.",
    keys: [
      ["L", "All layers"],
      ["1", "Relief, plates"],
      ["2 3", "Temperature; rain"],
      ["4", "Wind, currents"],
      ["5", "Rivers, soil"],
      ["6", "Biomes, Köppen climates"],
      ["7", "People, farmland"],
      ["8 9 0", "Flora; fauna; funga"],
    ],
  },
];
