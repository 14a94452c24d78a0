// A square of ground with its objects, in the shape of Tiled's JSON map format.
import { type GroundSample, type LocalFrame, localFrame, type Place, type Planet, type Resource } from "../../index.js";
import { GROUND_TILE_PX, groundTileset, objectTileset, type Tileset } from "./tilesets.js";

export interface Property {
  name: string;
  type: "string" | "float";
  value: string | number;
}

/** A tile object. As Tiled has it, `x` and `y` are its bottom left corner. */
export interface TiledObject extends Record<"id" | "gid" | "x" | "y" | "width" | "height" | "rotation", number> {
  name: string;
  type: string;
  visible: boolean;
  properties: Property[];
}

export type TiledLayer = { id: number; name: string; x: number; y: number; opacity: number; visible: boolean } & (
  | { type: "tilelayer"; width: number; height: number; data: number[] }
  | { type: "objectgroup"; draworder: "topdown"; objects: TiledObject[] }
);

export interface TiledTileset extends Record<
  "firstgid" | "tilewidth" | "tileheight" | "tilecount" | "columns" | "margin" | "spacing" | "imagewidth" | "imageheight",
  number
> {
  name: string;
  image: string;
  tiles: { id: number; type: string }[];
}

export interface TiledMap extends Record<
  "width" | "height" | "tilewidth" | "tileheight" | "nextlayerid" | "nextobjectid",
  number
> {
  type: "map";
  version: string;
  orientation: "orthogonal";
  renderorder: "right-down";
  infinite: false;
  properties: Property[];
  tilesets: TiledTileset[];
  layers: TiledLayer[];
}

const LAYER = { x: 0, y: 0, opacity: 1, visible: true };
/** From the bottom up. */
const OBJECT_LAYERS = ["undergrowth", "things", "trees"] as const;
const UNDERGROWTH = ["grass", "herb", "fungus"];
const SIZES_M = { least: 0.5, water: 1.5, stump: 1, deadwood: 2.5, undergrowth: 1, crownOfOneMetre: 1.3 };

function propertiesOf(fields: Record<string, string | number | undefined>): Property[] {
  return Object.entries(fields).flatMap(([name, value]): Property[] =>
    value === undefined ? [] : [{ name, type: typeof value === "number" ? "float" : "string", value }],
  );
}

function groundKindOf({ water, path, tilled, sand, rockiness, biomes }: GroundSample): string {
  if (water.kind !== "none") return water.kind;
  if (path !== "none") return path;
  const [cover] = Object.entries({ field: tilled, sand, rock: rockiness }).find(([, share]) => share > 0.5) ?? [];
  return cover ?? biomes[0]?.biome ?? "rock";
}

function groundData(planet: Planet, frame: LocalFrame, tiles: number, tileM: number, { kinds }: Tileset): number[] {
  return Array.from({ length: tiles * tiles }, (_, tile) => {
    const [eastM, northM] = [((tile % tiles) + 0.5 - tiles / 2) * tileM, (tiles / 2 - Math.floor(tile / tiles) - 0.5) * tileM];
    return 1 + kinds.indexOf(groundKindOf(planet.sample(frame.toPlace({ eastM, northM }))));
  });
}

const markOf = ({ stage, type }: Resource): string => (stage === "deadwood" || stage === "stump" ? stage : type);

function layerOf(resource: Resource): (typeof OBJECT_LAYERS)[number] {
  return markOf(resource) === "tree" ? "trees" : UNDERGROWTH.includes(resource.type) ? "undergrowth" : "things";
}

function widthMOf(planet: Planet, resource: Resource): number {
  const [profile, mark] = [planet.profile(resource.profile)!, markOf(resource)];
  // A pond lies in the ground's tiles already.
  if (mark === "water") return SIZES_M.water;
  const isWoody = layerOf(resource) !== "undergrowth" && "heightM" in profile;
  const plantM = isWoody ? SIZES_M.crownOfOneMetre * Math.sqrt(profile.heightM) : SIZES_M.undergrowth;
  const grownM = "radiusM" in profile ? 2 * profile.radiusM : plantM;
  return Math.max(SIZES_M.least, resource.scale * (mark === "stump" || mark === "deadwood" ? SIZES_M[mark] : grownM));
}

function describeTileset({ name, tilePx, kinds }: Tileset, firstgid: number, image: string): TiledTileset {
  const [count, tiles] = [kinds.length, kinds.map((type, id) => ({ id, type }))];
  const sizes = { tilewidth: tilePx, tileheight: tilePx, imagewidth: tilePx * count, imageheight: tilePx, margin: 0, spacing: 0 };
  return { firstgid, name, image, ...sizes, tilecount: count, columns: count, tiles };
}

/** The map, and the pictures of its tilesets, whose names begin with `name`. */
export function tiledMapOf(
  planet: Planet,
  { at, spanM, tiles, name }: { at: Place; spanM: number; tiles: number; name: string },
): { map: TiledMap; pictures: { name: string; png: Uint8Array }[] } {
  const [frame, tileM, ground, marks] = [localFrame(at), spanM / tiles, groundTileset(planet), objectTileset()];
  const toPx = (metres: number): number => +((metres * GROUND_TILE_PX) / tileM).toFixed(1);
  const objects = { undergrowth: [] as TiledObject[], things: [] as TiledObject[], trees: [] as TiledObject[] };
  let nextobjectid = 1;
  for (const resource of planet.resourcesNear(at, Math.SQRT1_2 * spanM)) {
    const { eastM, northM } = frame.toLocal(resource.place);
    if (Math.max(Math.abs(eastM), Math.abs(northM)) > spanM / 2) continue;
    const { id, type, profile, stage, quantity, item } = resource;
    const widthM = widthMOf(planet, resource);
    objects[layerOf(resource)].push({
      id: nextobjectid++,
      gid: 1 + ground.kinds.length + marks.kinds.indexOf(markOf(resource)),
      name: planet.profile(profile)!.plain,
      type,
      x: toPx(spanM / 2 + eastM - widthM / 2),
      y: toPx(spanM / 2 - northM + widthM / 2),
      width: toPx(widthM),
      height: toPx(widthM),
      rotation: 0,
      visible: true,
      properties: propertiesOf({ id, profile, stage, quantity, item }),
    });
  }
  const pictures = [ground, marks].map((tileset) => ({ name: `${name}-${tileset.name}.png`, png: tileset.png }));
  const layers: TiledLayer[] = [
    {
      ...LAYER,
      id: 1,
      name: "ground",
      type: "tilelayer",
      width: tiles,
      height: tiles,
      data: groundData(planet, frame, tiles, tileM, ground),
    },
    ...OBJECT_LAYERS.map((each, index): TiledLayer => ({
      ...LAYER,
      id: 2 + index,
      name: each,
      type: "objectgroup",
      draworder: "topdown",
      objects: objects[each],
    })),
  ];
  const map: TiledMap = {
    type: "map",
    version: "1.10",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width: tiles,
    height: tiles,
    tilewidth: GROUND_TILE_PX,
    tileheight: GROUND_TILE_PX,
    nextlayerid: layers.length + 1,
    nextobjectid,
    properties: propertiesOf({ seed: planet.settings.seed, lat: at.lat, lon: at.lon, tileM, minutes: planet.minutes }),
    tilesets: [describeTileset(ground, 1, pictures[0].name), describeTileset(marks, 1 + ground.kinds.length, pictures[1].name)],
    layers,
  };
  return { map, pictures };
}
