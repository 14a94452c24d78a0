// Sheets of everything that the painters can paint, with names.
import type { Planet } from "ecosphere";
import { DESIGNS } from "../../art/designs.js";
import { paint } from "../../art/paint.js";
import type { Order } from "../../art/subject.js";
import { portraitOf } from "../../hud/sketchbook.js";

const SHEET = { width: 1920, tallest: 4000, gap: 10, narrowest: 74, caption: 20, paper: "#a4b878", ink: "#122f3a" };

function ordersOf({ profiles }: Planet, subject: string): Map<string, Order> {
  const orders = new Map<string, Order>();
  for (const profile of profiles) {
    if (profile.kind === "thing") {
      if (subject === "things" && profile.key in DESIGNS)
        orders.set(profile.key, { design: profile.key, variant: 0, growth: 1, dress: "green", snow: false });
    } else if (subject === (profile.kind === "fauna" ? "animals" : "plants")) {
      const name = profile.kind === "fauna" ? profile.look.body : profile.look.shape;
      if (!orders.has(name)) orders.set(name, portraitOf(profile));
    }
  }
  if (subject === "animals") orders.set("player", { tool: "axe", pose: "stand", phase: 0, yaw: 0.75 });
  return orders;
}

/** One of each form of "plants", "animals" or "things", tallest first, as a data URL. */
export function specimenSheet(planet: Planet, subject: string): string {
  const specimens = [...ordersOf(planet, subject)].map(([name, order]) => ({ name, image: paint(order).image }));
  const [cutouts, sheet] = [new OffscreenCanvas(SHEET.width, SHEET.tallest).getContext("2d")!, document.createElement("canvas")];
  Object.assign(cutouts, { font: "13px sans-serif", textAlign: "center", fillStyle: SHEET.ink });
  let [left, baseline] = [Infinity, 0];
  for (const { name, image } of specimens.sort((a, b) => b.image.height - a.image.height)) {
    const width = Math.max(SHEET.narrowest, image.width) + SHEET.gap;
    if (left + width > SHEET.width) [left, baseline] = [0, baseline + SHEET.caption + SHEET.gap + image.height];
    cutouts.putImageData(image, left + (width - image.width) / 2, baseline - image.height);
    cutouts.fillText(name, left + width / 2, baseline + SHEET.caption - 6);
    left += width;
  }
  const pen = Object.assign(sheet, { width: SHEET.width, height: baseline + 2 * SHEET.caption }).getContext("2d")!;
  pen.fillStyle = SHEET.paper;
  pen.fillRect(0, 0, sheet.width, sheet.height);
  pen.drawImage(cutouts.canvas, 0, 0);
  return sheet.toDataURL();
}
