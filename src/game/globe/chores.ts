// Long work for the globe, done a slice a frame in the order that it was asked for.
import type { Steps } from "ecosphere";

export class Chores {
  private readonly waiting = new Map<string, Steps>();

  get isIdle(): boolean {
    return this.waiting.size === 0;
  }

  /** Takes the place of any unfinished work of the same name. */
  add(name: string, steps: Steps): void {
    this.waiting.set(name, steps);
  }

  drop(name: string): void {
    this.waiting.delete(name);
  }

  clear(): void {
    this.waiting.clear();
  }

  work(budgetMs: number): void {
    const deadline = performance.now() + budgetMs;
    for (const [name, steps] of this.waiting) {
      while (!steps.next().done) if (performance.now() > deadline) return;
      if (this.waiting.get(name) === steps) this.waiting.delete(name);
    }
  }
}
