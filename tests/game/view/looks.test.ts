import { generatePlanet } from "ecosphere";
import { expect, test } from "vitest";
import lands from "../../../assets/art/lands.json" with { type: "json" };
import { BODIES } from "../../../src/game/art/bodies.js";
import { DESIGNS } from "../../../src/game/art/designs.js";
import { reachOfFigure } from "../../../src/game/art/painters/figures.js";
import { PAINTERS } from "../../../src/game/art/painters/index.js";
import { RAMPS } from "../../../src/game/art/palette.js";
import { POSES } from "../../../src/game/art/subject.js";
import { KINDS } from "../../../src/game/view/decor-kinds.js";
import { everyOrder, MILD, orderFor, stagesOf, SUMMER } from "./catalogue.js";

const { profiles, tables } = await generatePlanet({ seed: "tern", level: 3 });
const isTree = (profile) => profile.kind === "flora" && DESIGNS[profile.look.shape].crownHeight > 0;

test("every species and thing has a picture in every stage that leaves something to see", () => {
  const unseen = profiles
    .filter(({ kind, key }) => kind !== "fauna" && key !== "pond")
    .flatMap((profile) =>
      stagesOf(profile)
        .filter((stage) => isTree(profile) || (stage !== "stump" && stage !== "deadwood"))
        .filter((stage) => !orderFor(profile, stage, SUMMER, MILD))
        .map((stage) => `${profile.key} as ${stage}`),
    );
  expect(unseen).toEqual([]);
});

test("every thing has a design of its own", () => {
  expect(
    profiles.filter(({ kind, key }) => kind === "thing" && key !== "pond" && !(key in DESIGNS)).map(({ key }) => key),
  ).toEqual([]);
});

test("every picture of every season names a painter and colours that exist", () => {
  const orders = everyOrder(profiles);
  expect(orders.length).toBeGreaterThan(500);
  for (const design of [...orders, ...KINDS].map((order) => DESIGNS[order.design]))
    expect(PAINTERS).toHaveProperty(design.painter);
  const ramps = [...orders, ...Object.values(DESIGNS)].flatMap(({ leaves, bark, accent }) => [leaves, bark, accent]);
  const named = profiles.flatMap(({ look }) => (look ? [look.foliage, look.bloom, look.fruit, look.cap] : []));
  expect([...ramps, ...named].filter((ramp) => ramp !== undefined && !(ramp in RAMPS))).toEqual([]);
});

test("a tree is drawn larger as it grows, and leaves a stump", () => {
  for (const tree of profiles.filter(isTree)) {
    const [seedling, young, mature, stump] = ["seedling", "young", "mature", "stump"].map((stage) =>
      orderFor(tree, stage, SUMMER, MILD),
    );
    expect(seedling.growth).toBeLessThan(young.growth);
    expect(young.growth).toBeLessThan(mature.growth);
    expect(stump.design).toBe("stump");
  }
});

test("every animal has a body that takes every pose", () => {
  for (const { look } of profiles.filter(({ kind }) => kind === "fauna")) {
    expect(BODIES).toHaveProperty(look.body);
    for (const pose of POSES) expect(reachOfFigure({ look, tool: "none", pose, phase: 0.3, yaw: 0 })).toBeGreaterThan(3);
  }
});

test("the looks of lands are of biomes that exist", () => {
  expect(tables.biomes.map(({ key }) => key)).toEqual(expect.arrayContaining(Object.keys(lands)));
});
