// An open slot: decides when its planet is saved, and tells how that is going.
import { checkRange, EcosphereError, shown } from "../errors.js";
import type { Json, Planet } from "../index.js";
import { awayMsSince, type CatchUpOptions, minutesAway } from "./away.js";
import { type Hold, holdSlot } from "./hold.js";
import { createWriter, type Opening, type Writer } from "./writer.js";

/** How saving is going. */
export interface SaveStatus {
  /**
   * "saved" comes only after a commit that holds every change announced so far. "failed" stays until a retry works.
   * "taken" means that another tab has the slot. After that, or "closed", nothing more is written.
   */
  state: "unsaved" | "saving" | "saved" | "failed" | "taken" | "closed";
  /** When the last commit was made, by `Date.now()`. */
  savedAt?: number;
  /** Why it failed or was taken, with a message fit for the player. */
  error?: Error;
}

/** What to save beside the world, and when. */
export interface AutosaveOptions {
  /** Gives the game's own data at the very moment of each save. It becomes `planet.hostData`. */
  hostData?: () => Json | object;
  /** Gives a small `data:` URL, as `canvas.toDataURL("image/jpeg")` does. It is asked at most once in `everyMs`, and on closing. */
  thumbnail?: () => string | undefined | Promise<string | undefined>;
  /** Called at once, and whenever the status changes. */
  onStatus?: (status: SaveStatus) => void;
  /** The delay before a world that is not yet saved is, unless an action comes first. The default is 0. */
  firstMs?: number;
  /** The delay from an action to its save. The default is 500. */
  soonMs?: number;
  /** The time between saves when nothing is announced. The default is 30,000. */
  everyMs?: number;
}

/** A planet and the slot that this tab holds for it. */
export interface Slot {
  readonly name: string;
  readonly planet: Planet;
  readonly status: SaveStatus;
  /** The real time from the save to its opening, until `catchUp` spends it. It is never negative. */
  readonly awayMs: number;
  /** Lives through the time away, just as if the game had stayed open. Resolves with the minutes of world time that passed. */
  catchUp(options: CatchUpOptions): Promise<number>;
  /** Starts saving: soon after each action, on a timer, and when the page is hidden or closed. */
  autosave(options?: AutosaveOptions): void;
  /** Announces a change that is not one of the planet's actions, such as to the game's own data, so that it is saved soon. */
  changed(): void;
  /** Saves now. Resolves after the commit, or rejects with what the status then shows. */
  save(): Promise<void>;
  /** The world and the game's data as they are now, as a save file. It needs no storage, so it works whatever the status. */
  toFile(): Promise<Uint8Array<ArrayBuffer>>;
  /** Saves and lets go of the slot. If the save fails it rejects and the slot stays open, unless `save` is false. */
  close(options?: { save?: boolean }): Promise<void>;
}

const RETRY_MS = { first: 1000, most: 30_000 };
const THUMBNAIL_MS = 1000;
const LONGEST_DELAY_MS = 86_400_000;
const ignore = (): void => {};

export class OpenSlot implements Slot {
  readonly planet: Planet;
  status: SaveStatus;
  awayMs: number;
  readonly #opening: Pick<Opening, "database" | "slot">;
  readonly #writer: Writer;
  /** Aborted when the slot ends, which removes its listeners. */
  readonly #life = new AbortController();
  #hold: Hold | undefined;
  #options: (AutosaveOptions & { soonMs: number; everyMs: number }) | undefined;
  #timer: { id: ReturnType<typeof setTimeout>; dueAt: number } | undefined;
  #retryMs = RETRY_MS.first;
  #picturedAt = -Infinity;
  #isChanged = false;
  /** The last save in line. It never rejects. */
  #line: Promise<void> = Promise.resolve();
  /** A save that has not yet begun, which later callers share. */
  #waiting: Promise<void> | undefined;
  #mustWrite = false;

  constructor(planet: Planet, opening: Opening, hold?: Hold) {
    const manifest = opening.loaded?.manifest;
    this.planet = planet;
    const isNewest = manifest && manifest === opening.stored?.saves[0];
    this.status = { state: isNewest ? "saved" : "unsaved", savedAt: manifest?.savedAt };
    this.awayMs = manifest ? awayMsSince(manifest, Date.now()) : 0;
    this.#opening = { database: opening.database, slot: opening.slot };
    this.#writer = createWriter(planet, opening);
    if (hold) this.#adopt(hold);
    const stopListening = planet.on("change", () => this.changed());
    this.#life.signal.addEventListener("abort", stopListening);
  }

  get name(): string {
    return this.#writer.name;
  }

  async catchUp(options: CatchUpOptions): Promise<number> {
    const minutes = minutesAway(this.planet, this.awayMs, options);
    this.awayMs = 0;
    await this.planet.advanceAsync({ minutes }, options);
    if (minutes > 0) this.changed();
    return minutes;
  }

  autosave({ firstMs = 0, soonMs = 500, everyMs = 30_000, ...options }: AutosaveOptions = {}): void {
    checkRange("firstMs", firstMs, 0, LONGEST_DELAY_MS);
    checkRange("soonMs", soonMs, 0, LONGEST_DELAY_MS);
    checkRange("everyMs", everyMs, 1, LONGEST_DELAY_MS);
    const isFirstCall = !this.#options;
    this.#options = { ...options, soonMs, everyMs };
    this.#show(this.status);
    if (this.#life.signal.aborted) return;
    this.#saveWithin(this.status.state === "saved" ? everyMs : firstMs);
    if (!isFirstCall) return;
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => document.hidden && this.#part(), { signal });
    addEventListener("pagehide", () => this.#part(), { signal });
    // A refusal changes nothing, and some browsers ask the player, so nothing waits for the answer.
    navigator.storage?.persist().catch(ignore);
  }

  changed(): void {
    if (this.#life.signal.aborted) return;
    this.#isChanged = true;
    // A save that is under way, or due to be retried, plans the next one itself.
    if (this.status.state === "failed" || this.status.state === "saving") return;
    if (this.status.state === "saved") this.#show({ state: "unsaved" });
    if (this.#options) this.#saveWithin(this.#options.soonMs);
  }

  save(): Promise<void> {
    this.#mustWrite = true;
    return this.#saveIfChanged();
  }

  async toFile(): Promise<Uint8Array<ArrayBuffer>> {
    this.#takeHostData();
    return this.planet.serialize();
  }

  async close({ save = true } = {}): Promise<void> {
    this.#picturedAt = -Infinity;
    if (save && !this.#life.signal.aborted) await this.save();
    await this.#end({ state: "closed" });
  }

  #adopt(hold: Hold): void {
    const taken = (): Promise<void> => {
      const error = new EcosphereError(
        "slot-held",
        `${shown(this.name)} has been opened in another tab, and is no longer saved here.`,
      );
      return this.#end({ state: "taken", error });
    };
    this.#hold = hold;
    void hold.ended.then(taken);
    void hold.asked.then(() => this.#options && this.save()).then(taken, taken);
  }

  async #end(status: SaveStatus): Promise<void> {
    if (this.#life.signal.aborted) return;
    this.#life.abort(status.error ?? new EcosphereError("invalid-argument", `${shown(this.name)} has been closed.`));
    clearTimeout(this.#timer?.id);
    this.#show(status);
    await this.#line;
    await this.#hold?.release();
  }

  #show(status: SaveStatus): void {
    this.status = { savedAt: this.status.savedAt, ...status };
    try {
      this.#options?.onStatus?.(this.status);
    } catch (error) {
      reportError(error);
    }
  }

  #saveWithin(delayMs: number): void {
    const dueAt = performance.now() + delayMs;
    if (this.#timer && this.#timer.dueAt <= dueAt) return;
    clearTimeout(this.#timer?.id);
    this.#timer = { id: setTimeout(() => this.#saveIfChanged().catch(ignore), delayMs), dueAt };
  }

  /** The page may be gone before a proper save could end. If it stays, the proper save follows and reports any failure. */
  #part(): void {
    this.#writer.writeParting(() => this.#takeHostData()).catch(ignore);
    this.save().catch(ignore);
  }

  #takeHostData(): void {
    if (this.#options?.hostData) this.planet.hostData = this.#options.hostData();
  }

  /** Nothing waits long for a picture, and one that fails is reported without stopping the save. */
  async #takeThumbnail(): Promise<void> {
    const options = this.#options;
    if (!options?.thumbnail || document.hidden || performance.now() < this.#picturedAt + options.everyMs) return;
    this.#picturedAt = performance.now();
    const take = async (): Promise<void> => void (this.planet.thumbnail = (await options.thumbnail?.()) ?? this.planet.thumbnail);
    await Promise.race([take().catch(reportError), new Promise((resolve) => setTimeout(resolve, THUMBNAIL_MS))]);
  }

  #saveIfChanged(): Promise<void> {
    if (!this.#waiting) {
      this.#waiting = this.#line.then(() => this.#attempt());
      this.#line = this.#waiting.catch(ignore);
    }
    return this.#waiting;
  }

  async #attempt(): Promise<void> {
    const { signal } = this.#life;
    const ifChanged = !this.#mustWrite && this.status.state !== "failed";
    clearTimeout(this.#timer?.id);
    [this.#waiting, this.#timer, this.#mustWrite] = [undefined, undefined, false];
    signal.throwIfAborted();
    if (this.status.state !== "failed") this.#show({ state: "saving" });
    try {
      if (!this.#hold) this.#adopt(await holdSlot(this.#opening.database, this.#opening.slot));
      await this.#takeThumbnail();
      const savedAt = await this.#writer.write(() => {
        signal.throwIfAborted();
        this.#takeHostData();
        this.#isChanged = false;
      }, ifChanged);
      if (!signal.aborted) this.#succeed(savedAt);
    } catch (error) {
      if (!signal.aborted) this.#fail(error as Error);
      throw error;
    }
  }

  #succeed(savedAt: number): void {
    this.#retryMs = RETRY_MS.first;
    if (this.#options) this.#saveWithin(this.#isChanged ? this.#options.soonMs : this.#options.everyMs);
    this.#show({ state: this.#isChanged ? "unsaved" : "saved", savedAt });
  }

  #fail(error: Error): void {
    if (error instanceof EcosphereError && error.code === "slot-held") return void this.#end({ state: "taken", error });
    if (this.#options) this.#saveWithin(this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.most);
    this.#show({ state: "failed", error });
  }
}
