// The systems of geology. Given a relief, the plates do not drift and the land does not wear: its heights are kept.
import { counted } from "../../errors.js";
import type { Raster } from "../../catalogue/settings/raster.js";
import { isletAreaKm2 } from "../../ecology/islets.js";
import type { Steps } from "../../math/steps.js";
import { layBedrock } from "../../worldgen/geology/bedrock.js";
import { keepPlates } from "../../worldgen/geology/census.js";
import { drawCharacter, STEP_MYR } from "../../worldgen/geology/character.js";
import { drawImpact, markCrater, strike } from "../../worldgen/geology/craters.js";
import { drift, readCrust, sketchCrust } from "../../worldgen/geology/drift.js";
import { erode, surveySediment } from "../../worldgen/geology/erosion.js";
import { readRelief } from "../../worldgen/geology/given-relief.js";
import { overSeaLevel, settleHeights } from "../../worldgen/geology/hypsometry.js";
import { inferMotions, inferProvinces } from "../../worldgen/geology/inference.js";
import { siteIslets } from "../../worldgen/geology/islet-sites.js";
import { createLithosphere, type Lithosphere } from "../../worldgen/geology/lithosphere.js";
import { randomSalt } from "../../worldgen/geology/noise.js";
import { assemblePangaea, DRIFT_LEVEL } from "../../worldgen/geology/pangaea.js";
import { drawRelief } from "../../worldgen/geology/relief.js";
import { rescale } from "../../worldgen/geology/rescale.js";
import { dryShare, floodSeas } from "../../worldgen/geology/seas.js";
import { provincesOf, readStructure, type Structure } from "../../worldgen/geology/structure.js";
import { type GenesisSystem, handover, type Workshop } from "../system.js";

/** Heights are drawn on this level at the finest. Finer grids interpolate them and add detail. */
const FINEST_RELIEF_LEVEL = 7;

const lithosphere = handover<Lithosphere>();

export const layPlates: GenesisSystem = {
  name: "plates",
  title: "A supercontinent forms",
  cost: 50,
  *run(workshop) {
    const { state, inputs, meshes } = workshop;
    if (inputs.relief) return;
    const character = drawCharacter(workshop.random("character"), state.settings);
    const start = yield* assemblePangaea(meshes, character, workshop.random("plates"));
    yield;
    lithosphere.leave(workshop, yield* createLithosphere(meshes[DRIFT_LEVEL], character, start));
    return `${start.eulers.length} plates to start with`;
  },
};

export const driftPlates: GenesisSystem = {
  name: "drift",
  title: "Continents drift",
  cost: 110,
  *run(workshop) {
    const world = lithosphere.read(workshop);
    if (!world) return;
    workshop.sketch = () => ({ mesh: world.mesh, ...sketchCrust(world) });
    yield* drift(world, workshop.random("drift"));
    workshop.sketch = undefined;
    return `${world.character.steps * STEP_MYR} million years`;
  },
};

/** Heights over sea level on the planet's own cells, before they are moved toward Earth's curve. */
function* rawHeights(workshop: Workshop, structure: Structure): Steps<Float32Array> {
  const { meshes, state } = workshop;
  const level = Math.min(meshes.length - 1, FINEST_RELIEF_LEVEL);
  const drawnM = yield* drawRelief(meshes, level, structure, workshop.random("relief"));
  const heightM = overSeaLevel(drawnM, state.settings.landFraction);
  yield;
  return yield* rescale(meshes, heightM, level, state.grid.level, randomSalt(workshop.random("detail")));
}

function* raiseDriftedRelief(workshop: Workshop, world: Lithosphere): Steps {
  const { meshes, state } = workshop;
  const { settings, grid, stores, components } = state;
  const crust = yield* keepPlates(meshes, readCrust(world), settings.plates, workshop.random("census"));
  yield 0.05;
  const structure = yield* readStructure(meshes, crust, world.character, workshop.random("structure"));
  yield 0.4;
  const heightM = yield* rawHeights(workshop, structure);
  const random = workshop.random("craters");
  const impacts = Array.from({ length: settings.craters }, () => drawImpact(random));
  for (const impact of impacts) {
    strike(grid, heightM, impact);
    yield;
  }
  yield* settleHeights(heightM, settings.landFraction, world.character.stature, components.Terrain.elevationM);
  yield* floodSeas(grid, components.Terrain);
  yield 0.9;
  const provinces = provincesOf(meshes[Math.min(grid.level, DRIFT_LEVEL)], structure, crust);
  yield* layBedrock(meshes, components.Terrain, provinces, settings.ageGyr, workshop.random("bedrock"));
  for (const { crater } of impacts) {
    markCrater(grid, components.Terrain, crater);
    yield;
  }
  stores.geology.plates = crust.eulers.map((euler) => ({ euler }));
  stores.geology.craters = impacts.map(({ crater }) => crater);
}

function* raiseGivenRelief(workshop: Workshop, relief: Raster<"metres">): Steps {
  const { meshes, state } = workshop;
  const { settings, grid, stores, components } = state;
  const level = Math.min(grid.level, DRIFT_LEVEL);
  yield* readRelief(grid, relief, components.Terrain.elevationM);
  yield* floodSeas(grid, components.Terrain);
  const heightM = new Float32Array(components.Terrain.elevationM.subarray(0, meshes[level].count + 1));
  const provinces = yield* inferProvinces(meshes, level, heightM, settings.plates, workshop.random("plates"));
  yield;
  stores.geology.plates = inferMotions(meshes[level], provinces, settings.plates).map((euler) => ({ euler }));
  yield* layBedrock(meshes, components.Terrain, provinces, settings.ageGyr, workshop.random("bedrock"));
}

export const raiseRelief: GenesisSystem = {
  name: "relief",
  title: "Mountains rise",
  cost: 190,
  *run(workshop) {
    const { state, inputs } = workshop;
    const world = lithosphere.take(workshop);
    if (inputs.relief) yield* raiseGivenRelief(workshop, inputs.relief);
    else if (world) yield* raiseDriftedRelief(workshop, world);
    const landShare = dryShare(state.components.Terrain);
    return `${Math.round(100 * landShare)}% land, on ${state.stores.geology.plates.length} plates`;
  },
};

export const erodeLand: GenesisSystem = {
  name: "erosion",
  title: "Rivers cut their valleys",
  cost: 90,
  *run({ state: { grid, components, settings }, inputs }) {
    // A host's system may have changed the heights since the seas were marked.
    yield* floodSeas(grid, components.Terrain);
    if (inputs.relief) return yield* surveySediment(grid, components.Terrain);
    const { basins, deltas } = yield* erode(grid, components.Terrain, settings.ageGyr);
    yield* floodSeas(grid, components.Terrain);
    return `${counted(basins, "closed basin")} and ${counted(deltas, "delta")}`;
  },
};

export const raiseIslets: GenesisSystem = {
  name: "islets",
  title: "Islets break the surface",
  cost: 20,
  *run(workshop) {
    const { grid, components, settings, stores } = workshop.state;
    const islets = yield* siteIslets(workshop.meshes, grid, components.Terrain, settings.isletDensity, workshop.random("islets"));
    stores.geology.islets = islets;
    const areaKm2 = islets.reduce((sum, islet) => sum + isletAreaKm2(islet), 0);
    return `${counted(islets.length, "islet")}, ${areaKm2.toFixed(1)} km² in all`;
  },
};
