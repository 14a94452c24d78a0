// Turns the mouse, the wheel and fingers on the canvas into movements of the camera, and taps.
import type { Camera, Point } from "./camera.js";

const TAP_SLACK_PX = 6;
const ZOOM = { perWheelPixel: 0.0028, perTrackpadPinchPixel: 0.012, wheelLinePx: 32, mostWheelPx: 240, doubleClick: 3 };
/** A drag that rested this long before its end does not glide on. */
const GLIDE_WITHIN_MS = 70;

export interface GestureHandlers {
  onTap: (at: Point) => void;
  /** Called after anything that may have moved the camera. */
  onMove: () => void;
}

const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
const gapBetween = (first: Point, second: Point): number => Math.hypot(first.x - second.x, first.y - second.y);

/** Listens until the signal is aborted. */
export function watchGestures(
  canvas: HTMLElement,
  camera: Camera,
  { onTap, onMove }: GestureHandlers,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let travelledPx = 0;
  let lastMove = { at: 0, pxS: { x: 0, y: 0 } };

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    travelledPx = pointers.size > 1 ? Infinity : 0;
    camera.glide({ x: 0, y: 0 });
  }

  function move(event: PointerEvent): void {
    const from = pointers.get(event.pointerId);
    if (!from) return;
    const to = pointOf(event);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const [right, down] = [(to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size];
    const seconds = Math.max(event.timeStamp - lastMove.at, 12) / 1000;
    pointers.set(event.pointerId, to);
    travelledPx += gapBetween(from, to);
    lastMove = { at: event.timeStamp, pxS: other ? { x: 0, y: 0 } : { x: right / seconds, y: down / seconds } };
    camera.drag(right, down);
    if (other) {
      const spread = Math.max(1, gapBetween(to, other)) / Math.max(1, gapBetween(from, other));
      camera.zoom(spread ** 1.5, { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }
    onMove();
  }

  function release(event: PointerEvent): void {
    if (!pointers.delete(event.pointerId) || pointers.size > 0 || event.type === "pointercancel") return;
    if (travelledPx < TAP_SLACK_PX) onTap(pointOf(event));
    else if (event.timeStamp - lastMove.at < GLIDE_WITHIN_MS) camera.glide(lastMove.pxS);
    onMove();
  }

  function zoomAt(event: MouseEvent, factor: number): void {
    event.preventDefault();
    camera.zoom(factor, pointOf(event));
    onMove();
  }

  function roll(event: WheelEvent): void {
    const pixels = Math.min(ZOOM.mostWheelPx, Math.abs(event.deltaY) * (event.deltaMode === 0 ? 1 : ZOOM.wheelLinePx));
    zoomAt(
      event,
      Math.exp(-Math.sign(event.deltaY) * pixels * (event.ctrlKey ? ZOOM.perTrackpadPinchPixel : ZOOM.perWheelPixel)),
    );
  }

  canvas.addEventListener("pointerdown", press, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", release, { signal });
  canvas.addEventListener("pointercancel", release, { signal });
  canvas.addEventListener("wheel", roll, { signal, passive: false });
  canvas.addEventListener("dblclick", (event) => zoomAt(event, ZOOM.doubleClick), { signal });
}
