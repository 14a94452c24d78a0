// The player's saved worlds: what the menus do with them, and the questions that must be asked first.
import { signal } from "@preact/signals";
import { EcosphereError, type ErrorCode, type Planet } from "ecosphere";
import { type OpenOptions, openSaves, type Slot, type SlotInfo } from "ecosphere/storage";
import { agoText, spanText } from "./hud/format.js";
import { newsSince, NEWSWORTHY_MINUTES } from "./hud/news.js";
import type { Prompts } from "./hud/prompts.js";
import { type Session, USUAL_SPEED } from "./session.js";

export const SAVE_EXTENSION = ".ecosphere";
export const LONGEST_NAME = 60;
/** A shorter absence is caught up without a word. */
const NOTABLE_ABSENCE_MINUTES = 60;

const hasCode = (error: unknown, ...codes: ErrorCode[]): error is EcosphereError =>
  error instanceof EcosphereError && codes.includes(error.code);

export function download(name: string, bytes: BlobPart, extension = SAVE_EXTENSION): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name + extension }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Hands the player an open world as a file. It needs no storage. */
export async function downloadWorld({ slot }: Session): Promise<void> {
  download(slot.name, await slot.toFile());
}

export class Library {
  /** The most recently saved first. It is undefined until it has been read. */
  readonly slots = signal<SlotInfo[] | undefined>(undefined);
  /** Why the list cannot be read, if it cannot. */
  readonly trouble = signal("");
  private readonly store = openSaves("live-world");
  private readonly prompts: Prompts;

  constructor(prompts: Prompts) {
    this.prompts = prompts;
  }

  async refresh(): Promise<void> {
    try {
      this.slots.value = await this.store.list();
      this.trouble.value = "";
    } catch (error) {
      this.slots.value = [];
      this.trouble.value = (error as Error).message;
    }
  }

  async create(name: string, planet: Planet): Promise<Slot> {
    return this.store.create(await this.freeName(name), planet);
  }

  /** Undefined if the player backs out. */
  async open(name: string, options: OpenOptions = {}): Promise<Slot | undefined> {
    try {
      return await this.prompts.during(`Opening ${name}`, (watching) => this.store.open(name, { ...options, ...watching }));
    } catch (error) {
      if (hasCode(error, "slot-held") && !options.takeOver) {
        return (await this.mayTakeOver(name)) ? this.open(name, { ...options, takeOver: true }) : undefined;
      }
      if (hasCode(error, "save-damaged", "save-foreign") && !options.previous) return this.openPrevious(name, options, error);
      throw error;
    }
  }

  /** Lives through the time away, which the player may cut short. */
  async catchUp({ slot, standing }: Session): Promise<void> {
    const before = slot.planet.minutes;
    await this.prompts.during(
      "The world has gone on without you",
      ({ signal, onProgress }) =>
        slot.catchUp({ minutesPerSecond: USUAL_SPEED / 60, signal, onProgress }).catch((error) => {
          if (!signal.aborted) throw error;
        }),
      "Skip the rest",
    );
    const passed = slot.planet.minutes - before;
    const title = `${spanText(passed)} passed while you were away`;
    if (passed >= NEWSWORTHY_MINUTES) this.prompts.news.value = { title, lines: newsSince(slot.planet, before, standing()) };
    else if (passed >= NOTABLE_ABSENCE_MINUTES) this.prompts.toast(`${title}.`);
  }

  /** Whether the world was closed. */
  async close(session: Session): Promise<boolean> {
    try {
      await session.close();
    } catch (error) {
      const choice = await this.prompts.ask("This world could not be saved", (error as Error).message, [
        { key: "file", label: "Download it and leave" },
        { key: "leave", label: "Leave without saving", isDangerous: true },
      ]);
      if (!choice) return false;
      if (choice === "file") await downloadWorld(session);
      await session.close({ save: false });
    }
    return true;
  }

  async rename(name: string): Promise<void> {
    const newName = await this.prompts.askText("Rename this world", name, "Rename", LONGEST_NAME);
    if (newName) await this.store.rename(name, newName);
    await this.refresh();
  }

  async copy(name: string): Promise<void> {
    await this.store.copy(name, await this.freeName(`${name} copy`));
    await this.refresh();
  }

  async delete({ name, isHeld }: SlotInfo): Promise<void> {
    const warning = `${isHeld ? "It is open in another tab. " : ""}Everything that grew there will be gone for good.`;
    const choice = await this.prompts.ask(`Delete ${name}?`, warning, [{ key: "delete", label: "Delete", isDangerous: true }]);
    if (choice) await this.store.delete(name, { takeOver: isHeld });
    await this.refresh();
  }

  async export(name: string, which: "newest" | "damaged" = "newest"): Promise<void> {
    download(which === "damaged" ? `${name} damaged` : name, await this.store.export(name, which));
  }

  async import(file: File): Promise<void> {
    const wanted =
      file.name
        .replace(/\.[^.]*$/, "")
        .trim()
        .slice(0, LONGEST_NAME) || "Imported world";
    const free = await this.freeName(wanted);
    const choices = [
      { key: "both", label: "Keep both" },
      { key: "replace", label: "Replace it", isDangerous: true },
    ];
    const choice =
      free === wanted ? "both" : await this.prompts.ask(`You already have ${wanted}`, "What should become of it?", choices);
    if (!choice) return;
    const replace = choice === "replace";
    const name = replace ? wanted : free;
    await this.prompts.during(`Reading ${file.name}`, (watching) => this.store.import(name, file, { replace, ...watching }));
    await this.refresh();
    this.prompts.toast(`${name} is now among your worlds.`);
  }

  private async freeName(wanted: string): Promise<string> {
    await this.refresh();
    const taken = new Set(this.slots.value!.map(({ name }) => name));
    let name = wanted;
    for (let count = 2; taken.has(name); count++) name = `${wanted} ${count}`;
    return name;
  }

  private async mayTakeOver(name: string): Promise<boolean> {
    const text = "Only one tab can keep a world. The other will save and stop.";
    return (await this.prompts.ask(`${name} is open in another tab`, text, [{ key: "take", label: "Play here" }])) !== undefined;
  }

  private async openPrevious(name: string, options: OpenOptions, error: Error): Promise<Slot | undefined> {
    await this.refresh();
    const previous = this.slots.value!.find((slot) => slot.name === name)?.previous;
    const offer = previous
      ? `The save before it, from ${agoText(previous.savedAt)}, can be opened, and the damaged one is kept.`
      : "";
    const choice = await this.prompts.ask("The newest save is damaged", `${error.message} ${offer}`, [
      ...(previous ? [{ key: "previous", label: "Open the save before" }] : []),
      { key: "file", label: "Download the damaged file" },
    ]);
    if (choice === "file") await this.export(name, "damaged");
    return choice === "previous" ? this.open(name, { ...options, previous: true }) : undefined;
  }
}
