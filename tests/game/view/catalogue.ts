// Every picture that the view can ask for, found by putting each species and thing of the catalogue through its stages and seasons.
import { type Components, FATES, type Profile, STAGES } from "ecosphere";
import type { SceneryOrder } from "../../../src/game/art/subject.js";
import { chooseLook, type Look, orderOf, type Setting } from "../../../src/game/view/looks.js";

export const SUMMER = { foliage: 1, turning: 0, bloom: 0, ripeness: 1, health: 1, taken: 0, fate: 0 };
const DAYS = [
  SUMMER,
  { ...SUMMER, foliage: 0.4, ripeness: 0 },
  { ...SUMMER, foliage: 0.8, ripeness: 0 },
  { ...SUMMER, bloom: 1 },
  { ...SUMMER, turning: 0.42, ripeness: 0 },
  { ...SUMMER, turning: 1 },
  { ...SUMMER, turning: 1, foliage: 0.4 },
  { ...SUMMER, foliage: 0, ripeness: 0 },
  { ...SUMMER, taken: 1, ripeness: 0 },
  { ...SUMMER, health: 0.4 },
  { ...SUMMER, fate: FATES.indexOf("burnt") },
];
export const MILD: Setting = { stone: "stone", isMossy: false, isHot: false, drift: 1, lyingSnow: 0, isTimeLapse: false };
const SETTINGS: Setting[] = [MILD, { ...MILD, lyingSnow: 1, isMossy: true }, { ...MILD, stone: "sandstone", isHot: true }];
const SCALES = { seedling: 0.05, young: 0.4 };

export const stagesOf = ({ kind }: Profile): string[] => STAGES.filter((stage) => (stage === "intact") === (kind === "thing"));

/** The order for one object, or undefined if it does not show. */
export function orderFor(profile: Profile, stage: string, day: typeof SUMMER, setting: Setting): SceneryOrder | undefined {
  const columns = Object.fromEntries(
    Object.entries({ ...day, stage: STAGES.indexOf(stage), scale: SCALES[stage] ?? 1, variant: 7, heading: 0 }).map(
      ([name, value]) => [name, [value]],
    ),
  );
  const components = { Size: columns, Growth: columns, Depletion: columns, Site: columns } as unknown as Components;
  const look = {} as Look;
  chooseLook(components, 0, profile, setting, look);
  return look.size > 0 ? orderOf(look, profile, 7, setting.stone) : undefined;
}

/** One order for each design in each dress, with and without snow. */
export function everyOrder(profiles: readonly Profile[]): SceneryOrder[] {
  const orders = profiles
    .filter(({ kind }) => kind !== "fauna")
    .flatMap((profile) =>
      stagesOf(profile)
        .toReversed()
        .flatMap((stage) => DAYS.flatMap((day) => SETTINGS.flatMap((setting) => orderFor(profile, stage, day, setting) ?? []))),
    );
  return [...new Map(orders.map((order) => [`${order.design} ${order.dress} ${order.snow}`, order])).values()];
}
