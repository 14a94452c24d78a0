// The parts of the play that need no page: the pack, the saved progress, routes, walking and the data in assets/play/.
import { generatePlanet, localFrame } from "ecosphere";
import { describe, expect, test } from "vitest";
import goals from "../../assets/play/goals.json" with { type: "json" };
import icons from "../../assets/play/icons.json" with { type: "json" };
import { RAMPS } from "../../src/game/art/palette.js";
import { courseDeg, gapM, stepped } from "../../src/game/play/offsets.js";
import { Pack, RECIPES } from "../../src/game/play/pack.js";
import { readProgress, writeProgress } from "../../src/game/play/progress.js";
import { findRoute } from "../../src/game/play/route.js";
import { Surroundings } from "../../src/game/play/surroundings.js";
import { Walker } from "../../src/game/play/walker.js";
import { Work } from "../../src/game/play/work.js";

const planet = await generatePlanet({ seed: "tern", level: 4 });
const ORIGIN = { eastM: 0, northM: 0 };
const packOf = (counts) => new Pack(readProgress({ pack: counts }).pack, planet);

describe("the pack", () => {
  test("gives a whole cost or nothing, and says what is missing", () => {
    const pack = packOf({ wood: 5, sticks: 2 });
    const { cost } = planet.profile("shelter");
    expect(pack.take(cost)).toBe(false);
    expect(pack.lack(cost)).toBe("You need 4 more sticks and 6 more hay.");
    pack.add([
      { item: "sticks", count: 4 },
      { item: "hay", count: 6 },
    ]);
    expect(pack.take(cost)).toBe(true);
    expect(pack.stacks).toEqual([{ item: "wood", count: 1 }]);
  });

  test("meets a cost in any food from what is most plentiful, and never from toadstools", () => {
    const pack = packOf({ berries: 4, nuts: 1, toadstools: 9 });
    expect(pack.take([{ item: "edible", count: 3 }])).toBe(true);
    expect(["berries", "nuts", "toadstools"].map((item) => pack.count(item))).toEqual([1, 1, 9]);
    expect(pack.lack([{ item: "edible", count: 3 }])).toBe("You need 1 more food.");
  });

  test("names a seed by its species", () => {
    expect(packOf({}).nameOf("seed/live-oak")).toBe("Evergreen oak seed");
  });
});

describe("saved progress", () => {
  test("comes back as it was written", () => {
    const progress = readProgress(undefined);
    progress.clearings.value = [{ place: { lat: 1, lon: 2 }, radiusM: 20, crowns: 9.5, minutes: 77 }];
    progress.deeds.value = { fell: 3 };
    const written = JSON.parse(JSON.stringify(writeProgress(progress)));
    expect(writeProgress(readProgress(written))).toEqual(written);
    expect(written.deeds).toEqual({ fell: 3 });
  });

  test("keeps what is sound beside what is odd", () => {
    const odd = { pack: { wood: 7, hay: -2, stone: "many" }, vigour: 1e9, clearings: [{ place: { lat: 200 } }], kinds: ["oak"] };
    expect(writeProgress(readProgress(odd))).toMatchObject({
      pack: { wood: 7, hay: 0, stone: 0 },
      vigour: 100,
      clearings: [],
      kinds: ["oak"],
    });
    for (const saved of [null, 5, "text", []]) expect(readProgress(saved).pack.value).toEqual({ axe: 1 });
  });
});

describe("routes", () => {
  test("go round a bay that opens towards the walker", () => {
    const isFree = (east, north) => !(Math.abs(Math.hypot(east, north) - 8) < 1 && east > -2);
    const route = findRoute(ORIGIN, { eastM: 14, northM: 0 }, 0, isFree);
    expect(gapM(route.at(-1), { eastM: 14, northM: 0 })).toBeLessThan(1);
    expect(Math.min(...route.map(({ eastM }) => eastM))).toBeLessThan(-1.5);
    expect(route.length).toBeLessThan(12);
  });

  test("end at the nearest shore when the goal cannot be reached", () => {
    const end = findRoute(ORIGIN, { eastM: 30, northM: 4 }, 1, (east) => east < 10).at(-1);
    expect(gapM(end, { eastM: 10, northM: 4 })).toBeLessThan(1.1);
  });

  test("set out the short way round the planet", () => {
    expect(courseDeg({ lat: 0, lon: 170 }, { lat: 0, lon: -60 })).toBeCloseTo(90);
  });
});

describe("the walker", () => {
  function arrive(place) {
    const frame = localFrame(place);
    const surroundings = new Surroundings(planet, planet.watch(place, { radiusM: 100 }), frame);
    const walker = new Walker(surroundings);
    const walk = (seconds, frameS, each = () => {}) => {
      for (let passedS = 0; passedS < seconds; passedS += frameS) {
        walker.update(frameS);
        surroundings.update(walker.figure, frameS);
        each(frameS);
      }
    };
    return { frame, surroundings, walker, walk };
  }
  const forest = planet.findLandfall({ biome: "temperate-forest" });
  const treeIn = (surroundings) => surroundings.nearest(ORIGIN, 40, ({ entity }) => surroundings.solidRadiusM(entity) > 0.3);

  test.each([1 / 60, 0.3])("slides round a trunk that it is steered at, in frames of %f s", (frameS) => {
    const { surroundings, walker, walk } = arrive(forest);
    const tree = treeIn(surroundings);
    Object.assign(walker.figure, { eastM: tree.eastM + 0.05, northM: tree.northM - 1.5 });
    walker.steeringDeg = 0;
    let nearestM = Infinity;
    walk(0.9, frameS, () => (nearestM = Math.min(nearestM, gapM(walker.figure, tree))));
    expect(nearestM).toBeGreaterThan(surroundings.solidRadiusM(tree.entity));
    expect(walker.figure.northM).toBeGreaterThan(tree.northM);
  });

  test("stops at deep water, and crosses it by boat", () => {
    const { frame, surroundings, walker, walk } = arrive(planet.findPlace("coast"));
    const ways = Array.from({ length: 36 }, (_, turn) => 10 * turn);
    const depthAt = (deg) => surroundings.deepM(70 * Math.sin((deg * Math.PI) / 180), 70 * Math.cos((deg * Math.PI) / 180));
    walker.steeringDeg = ways.reduce((best, deg) => (depthAt(deg) > depthAt(best) ? deg : best));
    walk(15, 0.1, () => expect(planet.sample(frame.toPlace(walker.figure)).water.shoreM).toBeGreaterThan(-2));
    walker.hasBoat = true;
    walk(4, 0.1);
    expect(walker.figure.pose).toBe("swim");
    expect(planet.sample(frame.toPlace(walker.figure)).water.shoreM).toBeLessThan(-3);
  });

  test.each(["temperate forest with a pond", "coast"])("reaches water from its shore, wherever it was chosen: %s", (words) => {
    const { surroundings, walker, walk } = arrive(planet.findPlace(words));
    const around = Array.from({ length: 900 }, (_, turn) => stepped(ORIGIN, 137.5 * turn, 2 * Math.sqrt(turn)));
    const deep = around.filter(({ eastM, northM }) => surroundings.deepM(eastM, northM) > 4).slice(0, 8);
    expect(deep.length).toBeGreaterThan(0);
    const log = [];
    const work = new Work(walker, () => log.push("out of reach"));
    for (const point of deep) {
      Object.assign(walker.figure, ORIGIN);
      work.begin({ at: surroundings.brinkOf(point, walker.figure), reachM: 4, finish: () => void log.push("done") });
      walk(20, 0.1, (frameS) => work.update(frameS));
    }
    expect(log).toEqual(deep.map(() => "done"));
  });

  test("walks within reach of a job, and finishes it once, at the last stroke", () => {
    const { surroundings, walker, walk } = arrive(forest);
    const log = [];
    const work = new Work(walker, () => log.push("out of reach"));
    const at = treeIn(surroundings);
    const finish = () => [() => log.push("chore")];
    work.begin({ at, reachM: 2, tool: "axe", strokes: 3, onStroke: () => log.push(gapM(walker.figure, at) < 3), finish });
    walk(20, 0.05, (frameS) => work.update(frameS));
    expect(log).toEqual([true, true, true, "chore"]);
    expect(work.isBusy).toBe(false);
  });
});

describe("the play's data", () => {
  test("has a picture for every item, recipe and building, in ramps that exist", () => {
    const buildings = planet.tables.things.filter(({ cost }) => cost);
    const keys = [...planet.tables.items, ...RECIPES, ...buildings].map(({ key }) => key);
    expect(keys.filter((key) => !icons.things[key])).toEqual([]);
    for (const [shape, ramp] of Object.values(icons.things).map((words) => words.split(" "))) {
      for (const [, own] of icons.shapes[shape]) expect(RAMPS).toHaveProperty([own || ramp]);
    }
  });

  test("asks only for what can be gathered or made, and gives each goal its own key", () => {
    const pack = packOf({});
    expect(RECIPES.flatMap(({ cost }) => cost).filter(({ item }) => pack.nameOf(item) === item)).toEqual([]);
    expect(new Set(goals.map(({ key }) => key)).size).toBe(goals.length);
  });
});
