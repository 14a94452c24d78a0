// Keeps the view's sky, the ice and the air's sounds in step with the planet's sun and weather.
import { signal } from "@preact/signals";
import { FASTEST_WITH_DAYS } from "../session.js";
import type { Play } from "./play.js";

const NIGHT_DEG = -4;
const BEARING_ICE = 0.9;

export class Air {
  /** In whole degrees, for the HUD. */
  readonly temperatureC = signal(15);
  readonly isNight = signal(false);

  constructor(private readonly play: Play) {}

  /** Whether days pass too quickly to be shown. */
  get isTimeLapse(): boolean {
    const { lapse, session } = this.play;
    return lapse.script ? !lapse.script.showsSun : session.clock.speed > FASTEST_WITH_DAYS;
  }

  /** The view eases between skies, so a few calls a second are enough. */
  update(): void {
    const { planet, session, view, lapse, surroundings, walker, sound, place } = this.play;
    const minutes = lapse.holdsPicture ? lapse.legBegan : session.clock.minutes;
    const { heightDeg, bearingDeg, dayLengthHours } = planet.sunAt(place, minutes);
    const { cloud, windEastMs, windNorthMs, rain, snowfall, lyingSnow, frozen, temperatureC } = planet.weatherAt(place, minutes);
    Object.assign(view.sky, {
      sunHeightDeg: heightDeg,
      sunBearingDeg: bearingDeg,
      cloud,
      windEastMs,
      windNorthMs,
      rain,
      snowfall,
      lyingSnow,
      frozen,
    });
    this.isNight.value = !this.isTimeLapse && heightDeg < NIGHT_DEG && dayLengthHours > 0;
    this.temperatureC.value = Math.round(temperatureC);
    surroundings.isFrozen = frozen > BEARING_ICE;
    sound.follow(view.sky, surroundings.patchAt(walker.figure).season.lushness);
  }
}
