import { builtInSpecies, generatePlanet, KINDS, preysOn, RARITIES, SIZES } from "ecosphere";
import { describe, expect, it } from "vitest";
import animals from "../../assets/animals.json";
import biomes from "../../assets/biomes.json";
import fungi from "../../assets/fungi.json";
import plants from "../../assets/plants.json";
import { resolveSpecies } from "../../src/catalogue/species-table.js";
import { FORMS, LAYERS, PLANT_ROLES } from "../../src/catalogue/species.js";
import { resolveTables } from "../../src/catalogue/tables.js";

const tables = resolveTables({});
const all = builtInSpecies();
const [flora, fauna, funga] = KINDS.map((kind) => all.filter((species) => species.kind === kind));
const valuesOf = (records, field) => new Set(records.flatMap((record) => record[field]));
const oak = { kind: "flora", ...plants.find(({ key }) => key === "oak") };
const withExtra = (...extraSpecies) => resolveSpecies({ extraSpecies }, tables);

describe("the built-in catalogue", () => {
  it("passes the checks that a host's records get", () => {
    const files = { flora: plants, fauna: animals, funga: fungi };
    const species = KINDS.flatMap((kind) => files[kind].map((record) => ({ kind, ...record })));
    expect(resolveSpecies({ species }, tables)).toEqual(all);
  });

  it("can be handed back as it is, and survives JSON", () => {
    expect(resolveSpecies({ species: all }, tables)).toStrictEqual(all);
    expect(JSON.parse(JSON.stringify(all))).toStrictEqual(all);
  });

  it("has at least 100 plants, 100 animals and 25 fungi, each with a label of its own", () => {
    expect(flora.length).toBeGreaterThanOrEqual(100);
    expect(fauna.length).toBeGreaterThanOrEqual(100);
    expect(funga.length).toBeGreaterThanOrEqual(25);
    expect(valuesOf(all, "label").size).toBe(all.length);
    expect(all.find(({ key }) => key === "big-cat").label).toBe("Felidae (Big, Carnivore)");
  });

  it("puts each family in one order and each order in one class", () => {
    expect(new Set(all.map((taxon) => `${taxon.order} ${taxon.family}`)).size).toBe(valuesOf(all, "family").size);
    expect(new Set(all.map((taxon) => `${taxon.class} ${taxon.order}`)).size).toBe(valuesOf(all, "order").size);
  });

  it("uses every size, rarity, form, layer and role", () => {
    for (const [field, values] of Object.entries({
      size: SIZES,
      rarity: RARITIES,
      form: FORMS,
      layer: LAYERS,
      roles: PLANT_ROLES,
    })) {
      expect(valuesOf(flora, field)).toEqual(new Set(values));
    }
    expect(valuesOf(fauna, "roles")).toContain("disease carrier");
  });

  it("names only real biomes, and leaves none of the land's thin", () => {
    const keys = biomes.map(({ key }) => key);
    for (const taxon of all) expect(keys).toEqual(expect.arrayContaining(Object.keys(taxon.biomes)));
    for (const { key } of biomes.filter((biome) => biome.realm !== "sea" && biome.key !== "ice-sheet")) {
      for (const records of [flora, fauna]) expect(records.filter((taxon) => taxon.biomes[key]).length, key).toBeGreaterThan(5);
    }
  });

  it("has prey for every carnivore in a biome of its own", () => {
    for (const hunter of fauna.filter(({ diet }) => diet === "Carnivore")) {
      const prey = fauna.filter((other) => preysOn(hunter, other) && Object.keys(other.biomes).some((key) => hunter.biomes[key]));
      expect(prey.length, hunter.key).toBeGreaterThan(0);
    }
  });

  it("gives every grass and reed a crop, and shares no record between planets", () => {
    for (const plant of flora.filter(({ form }) => form === "grass" || form === "reed")) expect(plant.crop).toBeDefined();
    builtInSpecies()[0].look.shape = "moss";
    expect(builtInSpecies()).toEqual(all);
  });
});

describe("a host's records", () => {
  it("are added at the end, or take the place of the one with their key", () => {
    const table = withExtra({ ...oak, key: "iron-oak", size: "Huge" }, { ...oak, heightM: 5 });
    expect(table.at(-1)).toMatchObject({ key: "iron-oak", label: "Fagaceae (Huge, Building)" });
    expect(table[all.findIndex(({ key }) => key === "oak")].heightM).toBe(5);
    expect(table).toHaveLength(all.length + 1);
  });

  it.each([
    [{ size: "Vast" }, /"oak": size must be one of "Tiny"/],
    [{ kind: "rock" }, /"oak": kind must be one of/],
    [{ heightM: NaN }, /"oak": heightM must be a number/],
    [{ family: undefined }, /"oak": family must be/],
    [{ hieghtM: 3 }, /"oak": "hieghtM" is not a known name. Did you mean "heightM"/],
    [{ roles: [] }, /"oak": roles must be a list of at least one/],
    [{ needs: { summerC: [20, 10] } }, /"oak": needs.summerC must be a pair of numbers, the lower first/],
    [{ biomes: { tiaga: 1 } }, /"oak": biomes names "tiaga".*Did you mean "taiga"/],
    [{ crop: { item: "gold", amount: 1 } }, /"oak": crop.item must be one of/],
    [{ matureYears: 900 }, /"oak": matureYears must be less than lifespanYears/],
    [{ key: 7 }, /extraSpecies\[0\]: key must be text/],
  ])("are refused by name and field: %o", (fault, message) => {
    expect(() => withExtra({ ...oak, ...fault })).toThrow(message);
  });

  it("are refused when one is no object, a key is repeated, or there are too many", async () => {
    expect(() => withExtra(null)).toThrow(/extraSpecies\[0\] must be an object/);
    expect(() => withExtra(oak, oak)).toThrow(/"oak": key is used twice/);
    await expect(generatePlanet({ species: new Array(4001).fill(oak) })).rejects.toThrow(
      /species must be a list of at most 4000/,
    );
  });
});
