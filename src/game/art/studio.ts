// The workers that paint orders. They last as long as the page, so that a landing finds them started and compiled.
import type { Painting } from "./painting.js";
import type { Order } from "./subject.js";

const MOST_PAINTERS = 3;

class Painter {
  /** It answers its orders in turn. */
  readonly owed: { resolve(painting: Painting): void; reject(reason: Error): void }[] = [];
  private readonly worker = new Worker(new URL("./paint.worker.ts", import.meta.url), { type: "module" });

  constructor() {
    this.worker.addEventListener("message", ({ data }: MessageEvent<Painting>) => this.owed.shift()!.resolve(data));
    this.worker.addEventListener("error", ({ message }) => {
      painters = painters.filter((other) => other !== this);
      this.worker.terminate();
      for (const order of this.owed) order.reject(new Error(`The art could not be painted. ${message ?? ""}`));
    });
  }

  paint(order: Order): Promise<Painting> {
    this.worker.postMessage(order);
    return new Promise((resolve, reject) => this.owed.push({ resolve, reject }));
  }
}

let painters: Painter[] = [];

/** Gives an order to the least busy worker. Unless it may take every core, one is left for the frames. */
export function commission(order: Order, takesEveryCore = false): Promise<Painting> {
  const most = Math.min(MOST_PAINTERS, Math.max(1, navigator.hardwareConcurrency - (takesEveryCore ? 0 : 1)));
  if (painters.length < most && painters.every(({ owed }) => owed.length > 0)) painters.push(new Painter());
  return painters
    .slice(0, most)
    .reduce((idlest, other) => (other.owed.length < idlest.owed.length ? other : idlest))
    .paint(order);
}
