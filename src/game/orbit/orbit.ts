// What the player is looking at from orbit: the layer, the place and the page that is open.
import { batch, computed, effect, signal } from "@preact/signals";
import { dateOf, type Place } from "ecosphere";
import { type LayerOptions, MAP_LAYERS, type MapLayer } from "ecosphere/maps";
import { type Point, SPANS } from "../globe/camera.js";
import { watchGestures } from "../globe/gestures.js";
import type { Globe } from "../globe/globe.js";
import type { Sketchbook } from "../hud/sketchbook.js";
import type { Session } from "../session.js";
import { townAt } from "./towns.js";

/** The layers that each key steps through. */
export const LAYER_KEYS: Record<string, string[]> = {
  1: ["relief", "plates"],
  2: ["temperature"],
  3: ["rain"],
  4: ["wind", "currents"],
  5: ["rivers", "soil"],
  6: ["biomes", "koppen"],
  7: ["people", "farmland"],
  8: ["flora"],
  9: ["fauna"],
  0: ["funga"],
};
/** A layer that changes with the world is painted again at most this often. */
const REPAINT_MS = 1500;
/** No one lands on ground steeper than this. */
const STEEPEST_LANDING = 0.7;
/** Where the view's centre moves to while a page covers part of the screen. */
const FOCUS = { free: { x: 0.5, y: 0.48 }, besidePage: { x: 0.4, y: 0.48 }, abovePage: { x: 0.5, y: 0.29 } };
/** styles/ turns a page into a sheet from the bottom on the same screens. */
const PHONE = "(max-width: 720px) and (orientation: portrait)";

export type Page = "layers" | "place" | "guide";

function monthsOf(minutes: number): number {
  const { year, month } = dateOf(minutes);
  return 12 * year + month;
}

export class Orbit {
  readonly session: Session;
  readonly globe: Globe;
  readonly sketchbook: Sketchbook;
  readonly layer = signal<MapLayer | undefined>(undefined);
  readonly layerOptions = signal<LayerOptions>({});
  readonly page = signal<Page | undefined>(undefined);
  readonly selected = signal<Place | undefined>(undefined);
  /** The key of the taxon that the field guide is open at. */
  readonly entry = signal<string | undefined>(undefined);
  /** Whole months since the world began. The populations change when it does. */
  readonly months = computed(() => monthsOf(this.session.minutes.value));
  /** The place in the middle of the view. */
  readonly viewedPlace = computed(() => this.globe.seenFrom.place);
  private readonly leaving = new AbortController();

  constructor(session: Session, globe: Globe, canvas: HTMLElement, sketchbook: Sketchbook) {
    const { signal: left } = this.leaving;
    this.session = session;
    this.globe = globe;
    this.sketchbook = sketchbook;
    const onTap = (at: Point): void => this.study(townAt(globe.towns.value, globe.view, at) ?? globe.view.placeAt(at));
    watchGestures(canvas, globe.view, { onTap, onMove: () => globe.stir() }, left);
    const stops = [effect(() => this.paintLayer()), this.page.subscribe(() => this.makeRoom()), this.followLife()];
    left.addEventListener("abort", () => stops.forEach((stop) => stop()));
  }

  showLayer(key: string | undefined, options: LayerOptions = {}): void {
    batch(() => {
      this.layerOptions.value = options;
      this.layer.value = MAP_LAYERS.find((layer) => layer.key === key);
    });
  }

  /** Steps through a key's layers, and then back to the natural look. */
  pressLayerKey(digit: string): void {
    const keys = LAYER_KEYS[digit];
    this.showLayer(keys[keys.indexOf(this.layer.value?.key ?? "") + 1]);
  }

  toggle(page: Page): void {
    this.page.value = this.page.value === page ? undefined : page;
  }

  /** Opens a place's page. Without a place, it closes it. */
  study(place: Place | undefined): void {
    this.selected.value = place && { lat: place.lat, lon: place.lon };
    if (place || this.page.value === "place") this.page.value = place && "place";
    if (place && matchMedia(PHONE).matches) this.globe.view.travelTo(place);
  }

  /** Opens the field guide at a taxon, and shows where it lives. */
  lookUp(key: string): void {
    this.entry.value = key;
    this.page.value = "guide";
    this.showLayer("range", { taxon: key });
  }

  /** Closes the page, or else puts the layer away. */
  back(): void {
    if (this.page.value) this.page.value = undefined;
    else this.showLayer(undefined);
  }

  move(change: (view: Globe["view"]) => void): void {
    change(this.globe.view);
    this.globe.stir();
  }

  /** A place itself if one can stand there, else the nearest good ground. */
  footingNear(place: Place): Place {
    const { planet } = this.session;
    const { water, slope } = planet.sample(place);
    return water.kind === "none" && slope <= STEEPEST_LANDING ? place : planet.findLandfall({ near: place });
  }

  /** Flies down toward a place, as the curtain falls. */
  dive(place: Place): void {
    this.move((view) => view.travelTo(place, Math.min(view.span, 200 * SPANS.nearest)));
  }

  leave(): void {
    this.leaving.abort();
    this.globe.showLayer(undefined);
    this.globe.showsCells.value = false;
  }

  private paintLayer(): void {
    this.globe.showLayer(this.layer.value, this.layerOptions.value);
  }

  private makeRoom(): void {
    const beside = matchMedia(PHONE).matches ? FOCUS.abovePage : FOCUS.besidePage;
    this.move((view) => (view.focusGoal = this.page.value ? beside : FOCUS.free));
  }

  private followLife(): () => void {
    let paintedMonth = this.months.value;
    const timer = setInterval(() => {
      if (paintedMonth === this.months.value || !this.layer.value?.isLive || this.globe.isPainting) return;
      paintedMonth = this.months.value;
      this.paintLayer();
    }, REPAINT_MS);
    return () => clearInterval(timer);
  }
}
