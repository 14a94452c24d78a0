// Has the ground's painters make single pictures for the HUD, off the main thread.
import type { Species } from "ecosphere";
import type { Painting } from "../art/painting.js";
import { commission } from "../art/studio.js";
import type { Order } from "../art/subject.js";

/** A taxon at its best: in flower or in fruit, or standing side on. */
export function portraitOf(taxon: Species): Order {
  if (taxon.kind === "fauna") return { look: taxon.look, tool: "none", pose: "stand", phase: 0, yaw: 0.35 };
  const order = { design: taxon.look.shape, variant: 0, growth: 1, dress: "green", snow: false } as const;
  if (taxon.kind === "funga") return { ...order, accent: taxon.look.cap };
  const { foliage, bloom, fruit } = taxon.look;
  const isFruiting = fruit !== undefined && (taxon.crop !== undefined || !bloom);
  return {
    ...order,
    leaves: foliage,
    dress: isFruiting ? "fruit" : bloom ? "bloom" : "green",
    accent: isFruiting ? fruit : bloom,
  };
}

export class Sketchbook {
  private readonly pictures = new Map<string, Promise<Painting>>();

  paint(order: Order): Promise<Painting> {
    const key = JSON.stringify(order);
    if (!this.pictures.has(key)) this.pictures.set(key, commission(order));
    return this.pictures.get(key)!;
  }
}
