import { describe, expect, it } from "vitest";
import { createReaches } from "../../src/ground/reaches.js";
import { aim } from "../../src/ground/probe.js";
import { finishReading, readerOf, readSlowFields } from "../../src/ground/reader.js";
import { offsetFromChannel } from "../../src/ground/rivers.js";
import { distanceM, localFrame, placeOf, pointOf, RADIUS_M } from "../../src/index.js";
import { add } from "../../src/math/vector.js";
import { allLand, cellsOf, centreOf, earth, meanOf, offsetBy, samplesAround, SEAMS, someOf, weightOf } from "./places.js";

const [planet, dryPlanet] = [await earth(), await allLand()];
const { Terrain } = planet.components;
const neighboursOf = (cell) => [...planet.grid.neighbours.subarray(6 * cell, 6 * cell + 6)];
const shoreCells = cellsOf(planet, (cell) => neighboursOf(cell).some((other) => Terrain.water[other] !== Terrain.water[cell]));

const MEASURES = {
  height: (one, other) => Math.abs(one.heightM - other.heightM),
  cover: (one, other) =>
    Math.abs(one.wooded - other.wooded) + Math.abs(one.wetness - other.wetness) + Math.abs(one.sand - other.sand),
  biomes: (one, other) =>
    one.biomes.reduce((sum, { biome, weight }) => sum + Math.abs(weight - weightOf(other.biomes, biome)), 0),
};

/** Walks a line, and narrows each of its greatest changes down to a tenth of a millimetre. What is left is a true jump. */
function greatestJump(world, place, lengthM, change) {
  const frame = localFrame(place);
  const at = (metres) => ({ metres, ...world.sample(frame.toPlace({ eastM: 0.8 * metres, northM: 0.6 * metres })) });
  const line = Array.from({ length: 61 }, (_, step) => at(lengthM * (step / 60 - 0.503)));
  const spans = line.slice(1).map((end, step) => [line[step], end]);
  const jumps = spans
    .sort((one, other) => change(...other) - change(...one))
    .slice(0, 4)
    .map(([start, end]) => {
      while (end.metres - start.metres > 1e-4) {
        const middle = at((start.metres + end.metres) / 2);
        [start, end] = change(start, middle) > change(middle, end) ? [start, middle] : [middle, end];
      }
      return change(start, end);
    });
  return Math.max(...jumps);
}

describe("the ground", () => {
  it.each(Object.keys(MEASURES))(
    "has no jump in its %s at a pole, the date line, a cube's edge, a shore or a cell's border",
    (name) => {
      const lines = [
        ...SEAMS.map((place) => [dryPlanet, place, 100]),
        ...["estuary", "beach", "lake", "river", "pond", "mountain river"].flatMap((wish) =>
          [300, 9000].map((lengthM) => [planet, planet.findPlace(wish), lengthM]),
        ),
        ...someOf(shoreCells, 25).map((cell) => [planet, centreOf(planet, cell), 200_000]),
      ];
      for (const [world, place, lengthM] of lines)
        expect(greatestJump(world, place, lengthM, MEASURES[name]), JSON.stringify(place)).toBeLessThan(0.02);
    },
  );

  it("is the same at a pole from every longitude, and on both sides of the date line", () => {
    expect(dryPlanet.sample({ lat: 90, lon: 77 }).heightM).toBeCloseTo(dryPlanet.sample({ lat: 90, lon: -120 }).heightM, 6);
    expect(dryPlanet.sample({ lat: 10, lon: 180 }).heightM).toBeCloseTo(dryPlanet.sample({ lat: 10, lon: -180 }).heightM, 6);
  });

  it("keeps each cell's kind at its centre, and each lake's level", () => {
    let lakes = 0;
    for (const cell of shoreCells) {
      const { water } = planet.sample(centreOf(planet, cell));
      if (Terrain.water[cell] === 0) expect(["ocean", "lake"]).not.toContain(water.kind);
      else expect([water.kind, water.levelM]).toEqual([planet.describe(cell).water, Terrain.surfaceM[cell]]);
      if (water.kind === "lake") lakes++;
    }
    expect(lakes).toBeGreaterThan(5);
  });

  it("has a coast that grows longer as it is measured more finely", () => {
    const crossingsAt = (place, side) => {
      const { water } = planet.sampleGrid({ frame: localFrame(place), spacingM: 60_000 / side, columns: side, rows: side });
      return water.reduce((sum, kind, at) => sum + +(at >= side && (kind === 2) !== (water[at - side] === 2)), 0) / side;
    };
    const coasts = ["cold coast", "tropical coast", "dry coast"].map((wish) => planet.findPlace(wish));
    expect(meanOf(coasts, (place) => crossingsAt(place, 200))).toBeGreaterThan(
      1.25 * meanOf(coasts, (place) => crossingsAt(place, 20)),
    );
  });

  it("points its aspect downhill", () => {
    const place = planet.findPlace("hills");
    const { slope, aspectDeg, heightM } = planet.sample(place);
    const below = offsetBy(place, 0.5 * Math.sin((aspectDeg * Math.PI) / 180), 0.5 * Math.cos((aspectDeg * Math.PI) / 180));
    expect((heightM - planet.sample(below).heightM) / 0.5).toBeCloseTo(slope, 1);
  });

  it("is rugged in the Himalaya and flat in Amazonia, and its summits have colder biomes than its valleys", () => {
    const [high, low] = [
      { lat: 28.5, lon: 84 },
      { lat: -4, lon: -64 },
    ].map((place) => samplesAround(planet, place, 60_000, 24));
    expect(meanOf(high, ({ slope }) => slope)).toBeGreaterThan(6 * meanOf(low, ({ slope }) => slope));
    high.sort((one, other) => one.heightM - other.heightM);
    const treeless = ({ biomes }) => weightOf(biomes, "alpine") + weightOf(biomes, "ice-sheet");
    expect(meanOf(high.slice(-60), treeless)).toBeGreaterThan(meanOf(high.slice(0, 60), treeless) + 0.3);
  });

  it("raises each islet, ringed with beach", () => {
    expect(planet.islets.length).toBeGreaterThan(3);
    for (const islet of planet.islets) {
      const place = { lat: islet.lat, lon: islet.lon };
      expect(planet.sample(place).heightM).toBeGreaterThan(2);
      expect(planet.sample(offsetBy(place, 4 * islet.radiusM, 0)).water.kind).toBe("ocean");
    }
    expect(weightOf(planet.sample(planet.findPlace("islet beach")).biomes, "beach")).toBeGreaterThan(0.4);
  });

  it("refuses what is not a place", () => {
    for (const call of ["sample", "explainBiome", "describeTile"]) {
      expect(() => planet[call]({ lat: 91, lon: 0 })).toThrow(/lat must be/);
      expect(() => planet[call](undefined)).toThrow(/A place must be/);
    }
  });
});

describe("rivers", () => {
  const reaches = createReaches(planet.state);
  const rivers = cellsOf(planet, (cell) => reaches.from(cell) !== null);

  function midstream(reach, share) {
    let [right, left] = [-reach.lengthM / 2, reach.lengthM / 2];
    while (left - right > 0.01) {
      const middle = (left + right) / 2;
      [right, left] =
        offsetFromChannel(readerOf(planet.state).land.river, reach, share, middle) > 0 ? [right, middle] : [middle, left];
    }
    return placeOf(add(add(reach.start, reach.along, (share * reach.lengthM) / RADIUS_M ** 2), reach.left, left / RADIUS_M ** 2));
  }

  it("run unbroken from cell to cell, and their water falls all the way", () => {
    for (const cell of someOf(rivers, 150)) {
      let lastM = Terrain.surfaceM[cell];
      for (let step = 0; step <= 40; step++) {
        const { water } = planet.sample(midstream(reaches.from(cell), step / 40));
        expect(["river", "lake", "ocean"]).toContain(water.kind);
        expect(water.levelM, `cell ${cell}, step ${step}`).toBeLessThan(lastM + 0.05);
        lastM = water.levelM;
      }
      expect(lastM).toBeCloseTo(Terrain.surfaceM[Terrain.downstream[cell]], 1);
    }
  });

  it("end exactly where the next reach starts", () => {
    for (const cell of someOf(rivers, 200)) {
      const next = reaches.from(Terrain.downstream[cell]);
      if (next) expect(distanceM(midstream(reaches.from(cell), 1), midstream(next, 0))).toBeLessThan(1);
    }
  });

  it("flow downstream", () => {
    for (const cell of someOf(rivers, 60)) {
      const [place, onward] = [0.2, 0.20002].map((share) => midstream(reaches.from(cell), share));
      const { kind, flow } = planet.sample(place).water;
      const { eastM, northM } = localFrame(place).toLocal(onward);
      if (kind === "river") expect(flow.eastMs * eastM + flow.northMs * northM).toBeGreaterThan(0);
    }
  });

  it("are wider and deeper for a greater discharge", () => {
    const sizeOf = (least, most) => {
      const cells = rivers.filter(
        (cell) => Terrain.water[cell] === 0 && Terrain.dischargeM3s[cell] > least && Terrain.dischargeM3s[cell] < most,
      );
      const isWide = (cell) =>
        +samplesAround(planet, midstream(reaches.from(cell), 0.25), 424, 2).every(({ water }) => water.kind === "river");
      const depthOf = (cell) => planet.sample(midstream(reaches.from(cell), 0.25)).water.depthM;
      return { wide: meanOf(someOf(cells, 20), isWide), depthM: meanOf(someOf(cells, 20), depthOf) };
    };
    const [small, great] = [sizeOf(10, 60), sizeOf(20_000, Infinity)];
    expect(small.wide).toBe(0);
    expect(great.wide).toBeGreaterThan(0.8);
    expect(great.depthM).toBeGreaterThan(3 * small.depthM);
  });
});

describe("the land's composition", () => {
  const around = (wish, sizeM = 1500) => samplesAround(planet, planet.findPlace(wish), sizeM, 70);
  const shareOf = (samples, kind) => meanOf(samples, ({ water }) => +(water.kind === kind));
  const [forest, desert] = [around("temperate forest", 8000), around("flat hot desert", 20_000)];

  it("parts a forest into stands and glades, with brooks, ponds, trails and rock", () => {
    expect(meanOf(forest, ({ wooded }) => +(wooded > 0.9))).toBeGreaterThan(0.4);
    expect(meanOf(forest, ({ wooded }) => +(wooded < 0.1))).toBeGreaterThan(0.1);
    for (const kind of ["brook", "pond"]) expect(shareOf(forest, kind)).toBeGreaterThan(0.002);
    expect(meanOf(forest, ({ path }) => +(path === "trail"))).toBeGreaterThan(0.001);
    expect(meanOf(forest, ({ rockiness }) => +(rockiness > 0.5))).toBeGreaterThan(0.002);
  });

  it("finds the same ponds for a lone point as for its patch", () => {
    const reader = readerOf(planet.state);
    const frame = localFrame(planet.findPlace("flat wet tundra"));
    const gapsM = (isLone) =>
      Array.from({ length: 400 }, (_, at) => {
        aim(reader.probe.point, ...pointOf(frame.toPlace({ eastM: 37 * (at % 20), northM: 1.7 * at })), 0);
        readSlowFields(reader);
        finishReading(reader, isLone);
        return reader.spot.pondM;
      });
    expect(gapsM(true)).toEqual(gapsM(false));
    expect(new Set(gapsM(true)).size).toBeGreaterThan(50);
  });

  it("gives a desert dunes and no brooks, and wet tundra more ponds than savanna", () => {
    expect(shareOf(desert, "brook")).toBe(0);
    expect(meanOf(desert, ({ sand }) => sand)).toBeGreaterThan(0.05);
    expect(shareOf(around("flat wet tundra"), "pond")).toBeGreaterThan(2 * shareOf(around("flat savanna"), "pond"));
  });
});
