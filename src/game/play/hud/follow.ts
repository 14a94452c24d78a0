// Lets a part of the HUD move with the world in each frame, without Preact rendering it again.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Play } from "../play.js";

export function useEachFrame(play: Play, follow: () => void): void {
  const latest = useRef(follow);
  latest.current = follow;
  useLayoutEffect(() => {
    const follower = (): void => latest.current();
    play.followers.add(follower);
    return () => void play.followers.delete(follower);
  }, [play]);
  useLayoutEffect(follow);
}

const placed = new WeakMap<HTMLElement, [x: number, y: number, turnDeg: number]>();

/** Moves and turns an element, and touches its style only if that shows. */
export function put(element: HTMLElement | null, x: number, y: number, turnDeg = 0): void {
  const last = element && placed.get(element);
  if (!element || (last && Math.abs(last[0] - x) + Math.abs(last[1] - y) + Math.abs(last[2] - turnDeg) < 0.3)) return;
  placed.set(element, [x, y, turnDeg]);
  element.style.transform = `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${turnDeg.toFixed(0)}deg)`;
}
