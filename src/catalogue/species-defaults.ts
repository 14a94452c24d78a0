// Fills in what a record of the catalogue leaves out: its label, its needs and its defaults.
import type { RecordOf, SpeciesRecord } from "./species-schema.js";
import type { Animal, Fungus, Needs, Plant, Species, Taxon, Tolerance } from "./species.js";

/** The warmest and the coldest month that each climate preference stands for. */
const CLIMATE_NEEDS: Record<Taxon["climate"], Pick<Needs, "summerC" | "winterC">> = {
  any: { summerC: [2, 100], winterC: [-100, 100] },
  polar: { summerC: [-2, 14], winterC: [-100, 10] },
  cold: { summerC: [9, 20], winterC: [-100, 2] },
  cool: { summerC: [7, 27], winterC: [-100, 10] },
  temperate: { summerC: [14, 28], winterC: [-20, 10] },
  warm: { summerC: [15, 38], winterC: [1, 18] },
  "frost-free": { summerC: [11, 100], winterC: [3, 100] },
  tropical: { summerC: [19, 100], winterC: [14, 100] },
};

const PLANT_NEEDS = {
  /** The driest air that a plant bears rises with its water need, up to the point where rain matches evaporation. */
  moisturePerNeed: 0.9,
  moistureAtNoNeed: -0.12,
  /** It is crowded out where moisture passes its need by this much. */
  moistureToSpare: 0.5,
  /** An evergreen with this need bears only a short dry season. */
  thirstyNeed: 0.62,
  thirstyDryMonths: 4,
  succulentSunlight: 0.5,
  /** Mosses and ferns scorch in more than this. */
  shadySunlight: 0.8,
  bigTreeFertility: 0.1,
};

/** Prey runs from this share of a hunter's mass up to that, unless the record says otherwise. */
const PREY_SHARE = { Herbivore: [0, 0], Omnivore: [0, 0.2], Carnivore: [0.003, 1.5] };

export const livesByWater = ({ terrain }: Partial<Pick<Taxon, "terrain">>): boolean =>
  terrain === "waterside" || terrain === "shore" || terrain === "water";

function plantNeeds(plant: RecordOf<"flora">): Partial<Needs> {
  const { waterNeed, form, size } = plant;
  const isShady = form === "moss" || form === "fern";
  const needs: Partial<Needs> = {
    sunlight: [
      form === "succulent" && !livesByWater(plant) ? PLANT_NEEDS.succulentSunlight : 0,
      isShady ? PLANT_NEEDS.shadySunlight : 1,
    ],
    fertility: [size === "Big" || size === "Huge" ? PLANT_NEEDS.bigTreeFertility : 0, 1],
  };
  if (livesByWater(plant)) return needs;
  const driest = Math.min(0.5, Math.max(0, PLANT_NEEDS.moistureAtNoNeed + PLANT_NEEDS.moisturePerNeed * waterNeed));
  const wettest = waterNeed < 0.3 ? waterNeed + PLANT_NEEDS.moistureToSpare : 1;
  needs.moisture = [Math.round(100 * driest) / 100, Math.round(100 * wettest) / 100];
  if (plant.evergreen && waterNeed >= PLANT_NEEDS.thirstyNeed) needs.dryMonths = [0, PLANT_NEEDS.thirstyDryMonths];
  return needs;
}

function taxonOf(given: SpeciesRecord, firstRole: string, implied: Partial<Needs> = {}): Taxon {
  const { key, plain, order, family, size, rarity = "Common", fantastic = false, climate = "any", terrain = "any" } = given;
  const role = firstRole[0].toUpperCase() + firstRole.slice(1);
  const need = (name: keyof Needs, widest: Tolerance): Tolerance => {
    const stated = given.needs?.[name] ?? implied[name] ?? widest;
    return [stated[0], stated[1]];
  };
  return {
    key,
    plain,
    class: given.class,
    order,
    family,
    size,
    role,
    label: `${family} (${size}, ${role})`,
    rarity,
    fantastic,
    biomes: { ...given.biomes },
    climate,
    terrain,
    needs: {
      summerC: need("summerC", CLIMATE_NEEDS[climate].summerC),
      winterC: need("winterC", CLIMATE_NEEDS[climate].winterC),
      moisture: need("moisture", [0, 1]),
      dryMonths: need("dryMonths", [0, 12]),
      sunlight: need("sunlight", [0, 1]),
      fertility: need("fertility", [0, 1]),
      elevationM: need("elevationM", [-32768, 32767]),
    },
  };
}

function completePlant(given: RecordOf<"flora">): Plant {
  const { form, layer, heightM, matureYears, lifespanYears, shadeTolerance, waterNeed, dispersalM, crop } = given;
  const plant: Plant = Object.assign(taxonOf(given, given.roles[0], plantNeeds(given)), {
    kind: given.kind,
    roles: [...given.roles],
    group: given.group ?? form,
    form,
    layer,
    look: { ...given.look },
    heightM,
    matureYears,
    lifespanYears,
    evergreen: given.evergreen ?? false,
    coppices: given.coppices ?? false,
    shadeTolerance,
    waterNeed,
    dispersalM,
  });
  if (crop) plant.crop = { ...crop };
  return plant;
}

function completeAnimal(given: RecordOf<"fauna">): Animal {
  const { diet, massKg, active = "day", groupSize = 1, migrates = false, carriesDisease = false, venomous = false } = given;
  const roles = [diet.toLowerCase()];
  if (carriesDisease) roles.push("disease carrier");
  if (venomous) roles.push("venomous");
  const [lightestKg, heaviestKg] = given.preyKg ?? PREY_SHARE[diet].map((share) => share * massKg);
  return Object.assign(taxonOf(given, diet), {
    kind: given.kind,
    roles,
    diet,
    look: { ...given.look },
    massKg,
    preyKg: [lightestKg, heaviestKg] as Tolerance,
    active,
    groupSize,
    migrates,
    carriesDisease,
    venomous,
  });
}

function completeFungus(given: RecordOf<"funga">): Fungus {
  const { kind, habit, look, crop } = given;
  const roles: string[] = [habit];
  if (crop.item === "mushrooms") roles.push("food");
  if (crop.item === "tinder") roles.push("fuel");
  return Object.assign(taxonOf(given, habit), { kind, roles, habit, look: { ...look }, crop: { ...crop } });
}

/** A new record that shares nothing with the given one. */
export function completeSpecies(given: SpeciesRecord): Species {
  if (given.kind === "flora") return completePlant(given);
  return given.kind === "fauna" ? completeAnimal(given) : completeFungus(given);
}
