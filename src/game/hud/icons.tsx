// The HUD's icons, as strokes on a grid of 24.
import type { JSX } from "preact";
import { bitmapOf, drawPath } from "./bitmaps.js";

const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h11",
  close: "M6 6l12 12M18 6L6 18",
  back: "M14 5l-7 7 7 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  slower: "M11 7l-5 5 5 5M18 7l-5 5 5 5",
  faster: "M6 7l5 5-5 5M13 7l5 5-5 5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3.5 9.5c3 0 3 3 5.5 3s1 4 2 8.3M14 3.4c-3 3 0 4.6 2 5s1 4 5 4",
  map: "M3 6.5l6-2 6 2 6-2v13l-6 2-6-2-6 2zM9 4.5v13M15 6.5v13",
  layers: "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
  book: "M12 6.5C10 4.8 6.5 4.5 3.5 5v13.5c3-.5 6.5-.2 8.5 1.5 2-1.7 5.5-2 8.5-1.5V5c-3-.5-6.5-.2-8.5 1.5zM12 6.5V20",
  help: "M8.5 9a3.5 3.5 0 115.3 3c-1.2.8-1.8 1.4-1.8 2.8M12 18.5v.1",
  leaf: "M5 19C4 10 9 5 19.5 4.5 20 14 15 19 8 17.5M4 20.5c3-5.5 6-8.5 10-11",
  paw: "M12 12c-3 0-5.5 4-5 6s3 1 5 1 4.5 1 5-1-2-6-5-6zM5 10v1.5M9.3 5.5v2.3M14.7 5.5v2.3M19 10v1.5",
  mushroom: "M3.5 12.5a8.5 8 0 0117 0zM10 12.5L9.5 20h5l-.5-7.5M9 8.5v.1M14.5 8v.1",
  descend: "M12 3.5V15M7.5 10.5L12 15l4.5-4.5M4 20c5-2 11-2 16 0",
  pin: "M12 21s-6.5-6.2-6.5-11a6.5 6.5 0 0113 0c0 4.8-6.5 11-6.5 11zM12 8a2 2 0 100 4 2 2 0 000-4z",
  dice: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  link: "M10 14a4 4 0 005.7 0l3.2-3.2a4 4 0 00-5.7-5.7L12 6.3M14 10a4 4 0 00-5.7 0l-3.2 3.2a4 4 0 005.7 5.7l1.2-1.2",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 17v3h14v-3",
  upload: "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 17v3h14v-3",
  copy: "M9 9h11v11H9zM5.5 15H4V4h11v1.5",
  quill: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5.5M13.5 11v5.5",
  tick: "M5 12.5l4.5 4.5L19 7",
  warning: "M12 4l9.5 16h-19zM12 10v4.5M12 17.2v.1",
  mountain: "M2.5 19l7-13 4.5 8 2.5-3.5 5 8.5zM7 10.5l2.5 1.5 2-2",
} as const;

export type IconName = keyof typeof ICONS;

/** A tick stands alone and small, so it is bolder. */
const WIDTHS = { usual: 1.9, tick: 3 };

/** It takes the colour of the text around it. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  const inks = { line: "#000", width: name === "tick" ? WIDTHS.tick : WIDTHS.usual };
  const image = bitmapOf(`icon ${name}`, 24, (pen) => drawPath(pen, ICONS[name], inks));
  return <i class="icon" style={{ maskImage: `url(${image})` }} />;
}
