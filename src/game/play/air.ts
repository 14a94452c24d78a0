// Keeps the view's sky in step with the planet's sun and weather.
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

  /** The view eases between skies, so a few calls a second are enough. */
  update(): void {
    const { session, view, lapse, surroundings, walker, sound, place } = this.play;
    if (lapse.holdsPicture) return;
    const { planet, clock } = session;
    const sun = planet.sunAt(place, clock.minutes);
    const { cloud, windEastMs, windNorthMs, rain, snowfall, lyingSnow, frozen, temperatureC } = planet.weatherAt(
      place,
      clock.minutes,
    );
    const isTimeLapse = lapse.script ? !lapse.script.showsSun : clock.speed > FASTEST_WITH_DAYS;
    view.sky = {
      sunHeightDeg: sun.heightDeg,
      sunBearingDeg: sun.bearingDeg,
      cloud,
      windEastMs,
      windNorthMs,
      rain,
      snowfall,
      lyingSnow,
      frozen,
      isTimeLapse,
    };
    this.isNight.value = !isTimeLapse && sun.heightDeg < NIGHT_DEG && sun.dayLengthHours > 0;
    surroundings.isFrozen = frozen > BEARING_ICE;
    this.temperatureC.value = Math.round(temperatureC);
    sound.follow(view.sky, surroundings.patchAt(walker.figure).season.lushness);
  }
}
