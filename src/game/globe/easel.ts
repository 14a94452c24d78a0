// Paints a planet's sheets and strokes for the renderer, as chores, while it forms and once it lives.
import { signal } from "@preact/signals";
import type { DriftSketch, Genesis, Mesh, Place, Planet, PlanetState, Settlement, Steps } from "ecosphere";
import { layerColours, type LayerOptions, type MapLayer, paintRaster, planRaster, type RasterPlan } from "ecosphere/maps";
import { Chores } from "./chores.js";
import { roadStrokes, townStrokes } from "./people.js";
import type { GlobeRenderer, SheetName } from "./renderer.js";
import { coverBytes, landwardOf, magmaBytes, reliefBytes, seasonBytes, shoreCell, windBytes } from "./sheets.js";
import { flowStrokes, riverStrokes } from "./strokes.js";

/** Sheets' widths. A full one has about three pixels to a cell, and the smoother fields need fewer. */
const WIDTHS = { least: 1024, most: 3072, atLevel0: 16, forming: 1024, formingBlurred: 512, air: 256 };

const WEATHER_ROWS_A_STEP = 4;

/** What has been painted, and so may be shown. */
export interface Painted {
  relief: boolean;
  magma: boolean;
  seasons: boolean;
  rivers: boolean;
  cover: boolean;
  air: boolean;
  layer: MapLayer | undefined;
}

const NOTHING: Painted = {
  relief: false,
  magma: false,
  seasons: false,
  rivers: false,
  cover: false,
  air: false,
  layer: undefined,
};
const isFilled = (column: { some(test: (value: number) => boolean): boolean }): boolean => column.some((value) => value !== 0);

export class Easel {
  readonly chores = new Chores();
  readonly strokes = new Map<string, Float32Array>();
  /** The settlements, once they are drawn. */
  readonly towns = signal<Settlement[]>([]);
  painted = { ...NOTHING };
  /** The distance between the cells of the relief on show, in radians. */
  cellSpacing = 0.02;
  /** Where most of that relief's land lies, until someone takes it. */
  landward: Place | undefined;
  private readonly renderer: GlobeRenderer;
  private readonly plans = new Map<string, RasterPlan>();
  private stagesSeen = 0;
  private formingWidth = WIDTHS.forming;

  constructor(renderer: GlobeRenderer) {
    this.renderer = renderer;
  }

  /** Starts on another planet. The last relief stays until a new one replaces it. */
  clear(): void {
    this.chores.clear();
    this.strokes.clear();
    this.towns.value = [];
    this.painted = { ...NOTHING, relief: this.painted.relief };
    this.stagesSeen = 0;
  }

  /** Begins to paint what a forming planet has gained, unless the last painting is still going on. Returns whether it has. */
  follow(genesis: Genesis, isBlurred: boolean): boolean {
    if (!this.chores.isIdle) return false;
    this.formingWidth = isBlurred ? WIDTHS.formingBlurred : WIDTHS.forming;
    const { state, stages } = genesis;
    const sketch = genesis.sketch();
    if (sketch) this.chores.add("planet", this.paintSketch(sketch));
    else if (state && stages.length > this.stagesSeen && isFilled(state.components.Terrain.elevationM))
      this.chores.add("planet", this.paintState(state, false));
    this.stagesSeen = stages.length;
    return !this.chores.isIdle;
  }

  showPlanet(planet: Planet): void {
    this.chores.add("planet", this.paintState(planet.state, true));
    this.chores.add("people", this.paintPeople(planet));
  }

  showWeather(planet: Planet, minutes: number): void {
    this.chores.add("weather", this.paintWeather(planet, minutes));
  }

  showLayer(planet: Planet, layer: MapLayer | undefined, options: LayerOptions): void {
    if (layer) return this.chores.add("layer", this.paintLayer(planet, layer, options));
    this.chores.drop("layer");
    this.strokes.delete("flow");
    this.painted.layer = undefined;
  }

  *ink(name: string, making: Steps<number[]>): Steps {
    const strokes = Float32Array.from(yield* making);
    this.strokes.set(name, strokes);
    this.renderer.setStrokes(name, strokes);
  }

  private *planFor(mesh: Mesh, mostWidth: number): Steps<RasterPlan> {
    const width = Math.min(mostWidth, Math.max(WIDTHS.least, WIDTHS.atLevel0 << mesh.level));
    const key = `${mesh.level} ${width}`;
    if (!this.plans.has(key)) {
      for (const [other, plan] of this.plans) if (Math.min(plan.width, width) > WIDTHS.least) this.plans.delete(other);
      this.plans.set(key, yield* planRaster(mesh, width));
    }
    return this.plans.get(key)!;
  }

  private *paint(name: SheetName, mesh: Mesh, bytes: Uint8Array, mostWidth = WIDTHS.most, crisp = false): Steps {
    const plan = yield* this.planFor(mesh, mostWidth);
    const pixels = yield* paintRaster(plan, bytes, { crisp });
    this.renderer.setSheet(name, { width: plan.width, height: plan.height, pixels });
  }

  private *paintSketch({ mesh, elevationM, plate }: DriftSketch): Steps {
    const magma = yield* magmaBytes(mesh, plate);
    yield* this.paint("relief", mesh, yield* reliefBytes({ mesh, elevationM }), this.formingWidth);
    yield* this.paint("layer", mesh, magma, this.formingWidth);
    this.cellSpacing = mesh.spacing;
    this.landward = landwardOf({ mesh, elevationM });
    this.painted.relief = this.painted.magma = true;
  }

  /** The columns tell which stages have run, so this holds for any schedule. */
  private *paintState(state: PlanetState, isWhole: boolean): Steps {
    const { grid, components } = state;
    const { elevationM, water, dischargeM3s } = components.Terrain;
    const { painted } = this;
    const width = isWhole ? WIDTHS.most : this.formingWidth;
    if (isWhole || !painted.seasons) {
      yield* this.paint(
        "relief",
        grid,
        yield* reliefBytes({ mesh: grid, elevationM, water: isFilled(water) ? water : undefined }),
        width,
      );
      this.cellSpacing = grid.spacing;
      this.landward = landwardOf({ mesh: grid, elevationM });
      painted.relief = true;
      painted.magma = false;
    }
    if ((isWhole || !painted.seasons) && isFilled(components.Climate.temperatureDeciC)) {
      yield* this.paint("seasons", grid, yield* seasonBytes(state), width);
      painted.seasons = true;
    }
    if (!painted.rivers && isFilled(dischargeM3s)) {
      yield* this.ink("rivers", riverStrokes(state));
      painted.rivers = true;
    }
    if ((isWhole || !painted.cover) && isFilled(components.Biome.weights)) {
      yield* this.paint("cover", grid, yield* coverBytes(state), width);
      painted.cover = true;
    }
  }

  private *paintPeople(planet: Planet): Steps {
    yield* this.ink("towns", townStrokes(planet));
    yield* this.ink("roads", roadStrokes(planet));
    this.towns.value = planet.settlements;
  }

  private *paintWeather(planet: Planet, minutes: number): Steps {
    if (!this.painted.air) yield* this.paint("wind", planet.grid, yield* windBytes(planet.state), WIDTHS.air);
    const [width, height] = [WIDTHS.air, WIDTHS.air / 2];
    const sky = new Uint8Array(2 * width * height);
    for (let row = 0; row < height; row += WEATHER_ROWS_A_STEP) {
      planet.cloudMap({ width, height, minutes, rows: [row, row + WEATHER_ROWS_A_STEP] }, sky);
      yield;
    }
    // Each pixel's two bytes become its red and green.
    const pixels = new Uint8Array(Uint32Array.from(new Uint16Array(sky.buffer)).buffer);
    this.renderer.setSheet("weather", { width, height, pixels });
    this.painted.air = true;
  }

  private *paintLayer(planet: Planet, layer: MapLayer, options: LayerOptions): Steps {
    const bytes = yield* layerColours(planet, layer, options);
    const colours = new Uint32Array(bytes.buffer);
    if (!layer.coversSea)
      for (let cell = 1; cell < colours.length; cell++) colours[cell] = colours[shoreCell(planet.state, cell)];
    yield* this.paint("layer", planet.grid, bytes, WIDTHS.most, layer.legend(planet, options).kind === "classes");
    this.painted.layer = layer;
    if (layer.flow)
      yield* this.ink(
        "flow",
        flowStrokes((place) => layer.flow!(planet, options, place)),
      );
    else this.strokes.delete("flow");
  }
}
