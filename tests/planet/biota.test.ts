import { addEntity, entityExists, query, removeEntity } from "bitecs";
import { builtInSpecies, generatePlanet, loadPlanet, SIZES } from "ecosphere";
import { earthRelief } from "ecosphere/earth";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import { find, REGIONS } from "../support/ground.js";
import { cellsOf, LIFE_SYSTEMS, scheduleToLife } from "../support/life.js";

const relief = earthRelief();
const make = (settings, without) => generatePlanet({ level: 4, relief, ...settings }, { schedule: scheduleToLife(without) });
const oak = builtInSpecies().find(({ key }) => key === "oak");
const ironOak = { ...oak, key: "iron-oak", family: "Ferraceae" };
const AMAZON = { lat: -4, lon: -63 };
const keysOf = (planet) => planet.tables.species.map(({ key }) => key);

let saved;
let planet;
beforeAll(async () => void (saved = await (await make()).serialize()), 120_000);
beforeEach(async () => void (planet = await loadPlanet(saved)));

describe("queries", () => {
  it("give the range of a taxon by its key, its label or a rank above it", () => {
    const homesOf = (test) => cellsOf(planet).filter((cell) => planet.organismsIn(cell).some(test));
    const { cells, areaKm2 } = planet.rangeOf("wolf");
    expect(cells).toEqual(homesOf(({ key }) => key === "wolf"));
    expect(areaKm2 / cells.length / planet.describe(cells[0]).areaKm2).toBeCloseTo(1, 0);
    expect(planet.rangeOf("Canidae (Medium, Carnivore)").cells).toEqual(cells);
    expect(planet.rangeOf("Carnivora").cells).toEqual(homesOf(({ order }) => order === "Carnivora"));
  });

  it("give the taxonomy as a tree that agrees with the ranges", () => {
    const walk = (nodes, [name, ...rest]) => {
      const node = nodes.find((other) => other.name === name);
      const { cells, islets } = planet.rangeOf(name);
      expect(node.homes).toBe(cells.length + islets.length);
      return rest.length > 0 ? walk(node.children, rest) : node;
    };
    const path = ["fauna", "Mammalia", "Carnivora", "Felidae", "Felidae (Big, Carnivore)"];
    expect(walk(planet.taxonomy(), path)).toMatchObject({ rank: "taxon", key: "big-cat", children: [] });
  });

  it("refuse what is not on the planet", () => {
    expect(() => planet.organismsIn(0)).toThrow(/A cell must be/);
    expect(() => planet.organismsOnIslet(-1)).toThrow(/islet/);
    expect(() => planet.rangeOf("Felidea")).toThrow(/Did you mean "Felidae"/);
    expect(() => planet.spawnOrganisms([1.5])).toThrow(/A cell must be/);
    expect(() => planet.spawnOrganisms(AMAZON)).toThrow(/radiusKm must be/);
  });
});

describe("organisms as entities", () => {
  it("mirror a region's rosters, change no saved state, and can be released", () => {
    const { Taxonomy, Size, Resident } = planet.components;
    const hash = planet.stateHash();
    const cell = planet.cellAt(AMAZON);
    const spawned = planet.spawnOrganisms({ ...AMAZON, radiusKm: 1 });
    expect(
      spawned.entities.map((entity) => [
        Taxonomy.profile[entity],
        SIZES[Size.grade[entity]],
        Resident.cell[entity],
        Resident.count[entity],
      ]),
    ).toEqual(planet.organismsIn(cell).map(({ taxon, size, count }) => [taxon, size, cell, count]));
    expect(query(planet.world, [Taxonomy, Size, Resident])).toHaveLength(spawned.entities.length);
    expect(planet.stateHash()).toBe(hash);
    spawned.release();
    spawned.release();
    expect(query(planet.world, [Taxonomy])).toHaveLength(0);
  });

  it("cover the whole planet", () => {
    expect(planet.spawnOrganisms().entities).toHaveLength(planet.state.stores.rosters.taxa.length);
  });

  it("are released without taking a host's entity that has since reused an id", () => {
    const spawned = planet.spawnOrganisms([planet.cellAt(AMAZON)]);
    removeEntity(planet.world, spawned.entities[0]);
    const own = addEntity(planet.world);
    spawned.release();
    expect(entityExists(planet.world, own)).toBe(true);
  });
});

describe("life's own streams", { timeout: 120_000 }, () => {
  it("leave land and climate bit-identical, and give the same life whether made first or later", async () => {
    const changes = { lifeSeed: 3, fantasticLife: false, floraBudget: { points: 12 }, extraSpecies: [ironOak] };
    const other = await make(changes);
    for (const name of ["Terrain", "Climate", "Biome"]) expect(other.components[name]).toEqual(planet.components[name]);
    expect(other.state.stores.rosters).not.toEqual(planet.state.stores.rosters);
    planet.regenerateLife(changes);
    expect(planet.state.stores.rosters).toEqual(other.state.stores.rosters);
    expect(planet.settings).toEqual(other.settings);
  });

  it("let a planet live without life, and gain it later", async () => {
    const barren = await make({}, LIFE_SYSTEMS);
    expect(barren.organismsIn(barren.cellAt(AMAZON))).toEqual([]);
    expect(barren.spawnOrganisms().entities).toEqual([]);
    expect(barren.resourcesNear(AMAZON, 50).filter(({ type }) => type === "tree")).toEqual([]);
    barren.advance({ years: 1 });
    barren.regenerateLife();
    expect(barren.state.stores.rosters).toEqual(planet.state.stores.rosters);
  });
});

describe("regenerating life", () => {
  it("keeps every index, and retires what a new catalogue lacks", async () => {
    const keys = keysOf(planet);
    planet.regenerateLife({ species: [ironOak, oak] });
    expect(keysOf(planet)).toEqual([...keys, "iron-oak"]);
    expect(planet.tables.species.filter(({ retired }) => !retired).map(({ key }) => key)).toEqual(["oak", "iron-oak"]);
    expect(planet.rangeOf("Ferraceae").cells.length).toBeGreaterThan(0);
    expect(planet.rangeOf("wolf").cells).toEqual([]);
    expect((await loadPlanet(await planet.serialize())).stateHash()).toBe(planet.stateHash());
  });

  it("keeps the settings that it is not given", () => {
    planet.regenerateLife({ floraBudget: { slots: 3 } });
    planet.regenerateLife({ floraBudget: { points: 9 } });
    expect(planet.settings.floraBudget).toMatchObject({ slots: 3, points: 9 });
  });

  it("leaves touched ground as it stands", () => {
    const tree = find(planet, REGIONS.temperate, ({ type, stage }) => type === "tree" && stage === "mature");
    planet.remove(tree.id);
    planet.regenerateLife({ species: [{ ...oak, biomes: {} }] });
    expect(planet.resource(tree.id)).toMatchObject({ profile: tree.profile, stage: "stump" });
  });

  it("replants watched ground with a new species, and a touched rock stays a rock", () => {
    const rock = find(planet, REGIONS.boreal, ({ profile }) => profile === "boulder");
    planet.harvest(rock.id);
    const area = planet.watch(REGIONS.temperate, { radiusM: 80 });
    planet.regenerateLife({ species: [ironOak] });
    const trees = area.entities().map((entity) => planet.profiles[planet.components.Taxonomy.profile[entity]]);
    expect(new Set(trees.filter(({ kind }) => kind === "flora").map(({ key }) => key))).toEqual(new Set(["iron-oak"]));
    expect(planet.resource(rock.id).profile).toBe("boulder");
  });

  it("changes nothing when it refuses", () => {
    planet.resourcesNear(AMAZON, 10);
    const hash = planet.stateHash();
    const wolf = builtInSpecies().find(({ key }) => key === "wolf");
    expect(() => planet.regenerateLife({ level: 5 })).toThrow(/"level" is not a known name/);
    expect(() => planet.regenerateLife({ lifeSeed: 1, extraSpecies: [{ ...wolf, key: "oak" }] })).toThrow(
      /kind must stay "flora"/,
    );
    expect(planet.stateHash()).toBe(hash);
  });
});
