// The systems that measure what each cell can bear, and stock it with plants, animals and fungi.
import { counted } from "../../errors.js";
import type { Species } from "../../catalogue/species.js";
import { saltOf } from "../../math/hash.js";
import type { Steps } from "../../math/steps.js";
import { settleCapacity } from "../../worldgen/biota/capacity.js";
import { type Geography, surveyGeography } from "../../worldgen/biota/geography.js";
import { stockRosters } from "../../worldgen/biota/rosters.js";
import { type GenesisSystem, handover, type Workshop } from "../system.js";

const GEOGRAPHY = handover<Geography>();

/** Whichever kind comes first surveys the planet for the others. */
function* geographyOf(workshop: Workshop): Steps<Geography> {
  const known = GEOGRAPHY.read(workshop);
  if (known) return known;
  const { state, meshes } = workshop;
  const geography = yield* surveyGeography(state, meshes, workshop.random(`provinces ${state.settings.lifeSeed}`));
  GEOGRAPHY.leave(workshop, geography);
  return geography;
}

function* spread(workshop: Workshop, kind: Species["kind"], plural: string): Steps<string> {
  const { state } = workshop;
  const salt = saltOf(state.settings.seed, `${kind} ${state.settings.lifeSeed}`);
  return `${counted(yield* stockRosters(state, kind, yield* geographyOf(workshop), salt), "kind")} of ${plural}`;
}

export const measureCapacity: GenesisSystem = {
  name: "capacity",
  title: "The land takes its measure",
  cost: 8,
  *run({ state }) {
    return `ice-free land bears ${Math.round(100 * (yield* settleCapacity(state)))}% of full growth`;
  },
};

export const spreadFlora: GenesisSystem = {
  name: "flora",
  title: "Plants take root",
  cost: 120,
  run: (workshop) => spread(workshop, "flora", "plant"),
};

export const spreadFauna: GenesisSystem = {
  name: "fauna",
  title: "Animals spread",
  cost: 50,
  run: (workshop) => spread(workshop, "fauna", "animal"),
};

export const spreadFunga: GenesisSystem = {
  name: "funga",
  title: "Fungi creep through the soil",
  cost: 20,
  run: (workshop) => spread(workshop, "funga", "fungus"),
};
