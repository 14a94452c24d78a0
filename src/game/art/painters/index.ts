// Every painter of scenery, by the name that assets/art/ calls it.
import type { Painter } from "../subject.js";
import { broadleaf, flatTop, mangrove } from "./broadleaves.js";
import { fence, hearth, masonry, plough, pots, well } from "./buildings.js";
import { conifer, spire } from "./conifers.js";
import { troop } from "./fungi.js";
import { cushions, flowers, grass, headedGrass, lilies, litter, mat, pitchers, shrub, sprinkle } from "./herbs.js";
import { house, mudHouse, shelter } from "./houses.js";
import { mark } from "./marks.js";
import { bamboo, fern, palm, rosette, yucca } from "./palms.js";
import { crag, heap, hollow, ore, pebbles, rock } from "./rocks.js";
import { barrels, cactus, pads } from "./succulents.js";
import { brush, log, stump, woodpile } from "./timber.js";

// prettier-ignore
export const PAINTERS: Record<string, Painter> = {
  broadleaf, flatTop, mangrove, conifer, spire, palm, fern, rosette, yucca, bamboo, cactus, pads, barrels,
  shrub, grass, headedGrass, mat, flowers, sprinkle, pitchers, cushions, lilies, litter, troop,
  rock, pebbles, crag, ore, heap, hollow, stump, log, woodpile, brush,
  house, mudHouse, shelter, hearth, fence, masonry, well, pots, plough, mark,
};
