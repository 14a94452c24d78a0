// The Excalibur system that makes a planet, a slice of each frame.
import { System, SystemPriority, SystemType, type World } from "excalibur";
import { beginPlanet, type Genesis, type GenesisOptions, type Planet, type PlanetSettings } from "../../index.js";

/** Frames that are slow for other reasons get a larger slice, up to this, so that the work still ends in good time. */
const LONGEST_SLICE_MS = 25;

/** How a `FormingSystem` works. */
export interface FormingOptions extends GenesisOptions {
  /** The least that it works in a frame. The default is 10. */
  budgetMs?: number;
}

/** Makes a planet inside a scene's frames. It removes itself once the planet is whole, or the work is cancelled or fails. */
export class FormingSystem extends System {
  static override priority = SystemPriority.Highest;
  readonly systemType = SystemType.Update;
  /** The planet in the making: its progress, its cells so far, and a sketch of the drift. */
  readonly genesis: Genesis;
  /** The finished planet. It rejects with the signal's reason after a cancel, or with what a stage threw. */
  readonly planet: Promise<Planet>;
  private readonly budgetMs: number;
  private readonly cancelling = new AbortController();
  private settle!: { resolve(planet: Planet): void; reject(reason: unknown): void };
  private leaveScene = (): void => {};
  private sliceEndedAt = Infinity;

  /** Bad settings are refused at once. */
  constructor(settings?: PlanetSettings, { budgetMs = 10, ...options }: FormingOptions = {}) {
    super();
    const signal = AbortSignal.any([this.cancelling.signal, ...(options.signal ? [options.signal] : [])]);
    this.budgetMs = budgetMs;
    this.genesis = beginPlanet(settings, { ...options, signal });
    this.planet = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
  }

  /** Stops the work at the next frame. */
  cancel(): void {
    this.cancelling.abort();
  }

  override onInitialize(world: World): void {
    this.leaveScene = () => world.remove(this);
  }

  onUpdate(): void {
    const restOfFrameMs = performance.now() - this.sliceEndedAt;
    try {
      const planet = this.genesis.step(Math.max(this.budgetMs, Math.min(restOfFrameMs, LONGEST_SLICE_MS)));
      this.sliceEndedAt = performance.now();
      if (!planet) return;
      this.settle.resolve(planet);
    } catch (reason) {
      this.settle.reject(reason);
    }
    this.leaveScene();
  }
}
