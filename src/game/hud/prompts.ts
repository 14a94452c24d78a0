// Asks the player, tells them, and keeps them company through long work. prompts-view.tsx draws all of it.
import { type Signal, signal } from "@preact/signals";
import { pause } from "../gpu/waiting.js";

const TOAST_MS = 4500;
const MOST_TOASTS = 3;
/** styles/parts.css draws the curtain in this time, or at once on a page of one of these classes. */
const CURTAIN = { fallMs: 350, isInstantOn: ".slow, .still" };

export interface Choice {
  key: string;
  label: string;
  isDangerous?: boolean;
}

export interface Question {
  title: string;
  text?: string;
  choices: Choice[];
  /** A line to type in, whose text is then the answer. */
  field?: { value: string; longest: number };
  answer(key: string | undefined): void;
}

export interface Wait {
  title: string;
  fraction: Signal<number>;
  cancelLabel: string;
  cancel(): void;
}

export class Prompts {
  /** The first is the one that shows. */
  readonly questions = signal<Question[]>([]);
  readonly wait = signal<Wait | undefined>(undefined);
  readonly toasts = signal<{ text: string }[]>([]);
  /** A note that stays until it is closed, and does not hold up the game. */
  readonly news = signal<{ title: string; lines: string[] } | undefined>(undefined);
  readonly isCurtainDown = signal(false);

  /** The key of the choice, or undefined if the player backs out. */
  ask(title: string, text: string, choices: Choice[]): Promise<string | undefined> {
    return this.pose({ title, text, choices });
  }

  askText(title: string, value: string, label: string, longest: number): Promise<string | undefined> {
    return this.pose({ title, choices: [{ key: "text", label }], field: { value, longest } });
  }

  async tell(title: string, text: string): Promise<void> {
    await this.ask(title, text, []);
  }

  /** A line that fades by itself. */
  toast(text: string): void {
    const toast = { text };
    this.toasts.value = [...this.toasts.value, toast].slice(-MOST_TOASTS);
    setTimeout(() => (this.toasts.value = this.toasts.value.filter((other) => other !== toast)), TOAST_MS);
  }

  /** Shows a progress bar and a way to cancel until some work has ended. */
  async during<Result>(
    title: string,
    work: (watching: { signal: AbortSignal; onProgress: (fraction: number) => void }) => Promise<Result>,
    cancelLabel = "Cancel",
  ): Promise<Result> {
    const cancelling = new AbortController();
    const fraction = signal(0);
    this.wait.value = { title, fraction, cancelLabel, cancel: () => cancelling.abort() };
    try {
      return await work({ signal: cancelling.signal, onProgress: (share) => (fraction.value = share) });
    } finally {
      this.wait.value = undefined;
    }
  }

  /** Hides a change of scene behind cloud. A second change is ignored while one is under way. */
  async behindCurtain(change: () => Promise<void>): Promise<void> {
    if (this.isCurtainDown.value) return;
    this.isCurtainDown.value = true;
    try {
      await pause(document.documentElement.matches(CURTAIN.isInstantOn) ? 0 : CURTAIN.fallMs);
      await change();
    } finally {
      this.isCurtainDown.value = false;
    }
  }

  private pose(asked: Omit<Question, "answer">): Promise<string | undefined> {
    return new Promise((resolve) => {
      const question: Question = {
        ...asked,
        answer: (key) => {
          this.questions.value = this.questions.value.filter((other) => other !== question);
          resolve(key);
        },
      };
      this.questions.value = [...this.questions.value, question];
    });
  }
}
