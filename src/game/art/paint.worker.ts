// Paints orders off the main thread, and answers each in turn.
import { paint } from "./paint.js";
import type { Order } from "./subject.js";

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  const painting = paint(order);
  postMessage(painting, { transfer: [painting.image.data.buffer, painting.mask.buffer] });
});
