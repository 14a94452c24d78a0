// The one scene of every stay on the ground. Excalibur keeps hold of old scenes and actors, which would keep their planets.
import type { WorldClockSystem } from "ecosphere/excalibur";
import { Scene } from "excalibur";
import type { Ground } from "./landing.js";

export class GroundScene extends Scene {
  private stay: { ground: Ground; clock: WorldClockSystem } | undefined;

  begin(ground: Ground, clock: WorldClockSystem): void {
    this.stay = { ground, clock };
    this.world.add(clock);
  }

  end(): void {
    if (!this.stay) return;
    const { ground, clock } = this.stay;
    this.stay = undefined;
    this.world.remove(clock);
    ground.leave();
  }

  override onPostUpdate(): void {
    this.stay?.ground.update();
  }

  override onPostDraw(): void {
    this.stay?.ground.draw();
  }
}
