// What the player has chosen for every world, kept in the browser where it allows that.
import { computed, type Signal, signal } from "@preact/signals";

function remembered(name: string, fallback: boolean): Signal<boolean> {
  const key = `live-world.${name}`;
  const choice = signal(fallback);
  try {
    choice.value = (localStorage.getItem(key) ?? String(fallback)) === "true";
    choice.subscribe((value) => localStorage.setItem(key, String(value)));
  } catch {
    // With storage blocked, a choice lasts until the page closes.
  }
  return choice;
}

export class Preferences {
  readonly asksForStillness = remembered("still", false);
  readonly showsClouds = remembered("clouds", true);
  readonly showsNight = remembered("night", true);
  readonly playsSound = remembered("sound", true);
  readonly systemAsksForStillness = signal(false);
  /** Whether to leave out motion that only decorates: the system's setting, or the player's. */
  readonly reducedMotion = computed(() => this.asksForStillness.value || this.systemAsksForStillness.value);

  constructor() {
    const query = matchMedia("(prefers-reduced-motion: reduce)");
    this.systemAsksForStillness.value = query.matches;
    query.addEventListener("change", ({ matches }) => (this.systemAsksForStillness.value = matches));
    this.reducedMotion.subscribe((isReduced) => document.documentElement.classList.toggle("still", isReduced));
  }
}
