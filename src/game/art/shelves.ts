// Finds room for rectangles in an atlas: on shelves while it lasts, then in the slots of pictures that are no longer shown.

export interface Slot {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Shelf {
  y: number;
  height: number;
  filled: number;
}

/** Sizes are rounded up to about a sixth of themselves, so that shelves are shared and old slots fit new pictures. */
function roundUp(size: number): number {
  const step = Math.max(8, 2 ** Math.floor(Math.log2(size) - 2));
  return Math.ceil(size / step) * step;
}

export class Shelves {
  private shelves: Shelf[] = [];
  private usedHeight = 0;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {}

  /** A slot that has never been used, if one is left. */
  claim(pictureWidth: number, pictureHeight: number): Slot | undefined {
    const [width, height] = [roundUp(pictureWidth), roundUp(pictureHeight)];
    const shelf = this.shelves.find((open) => open.height === height && open.filled + width <= this.width) ?? this.open(height);
    if (!shelf) return undefined;
    shelf.filled += width;
    return { x: shelf.filled - width, y: shelf.y, width, height };
  }

  clear(): void {
    this.shelves = [];
    this.usedHeight = 0;
  }

  private open(height: number): Shelf | undefined {
    if (this.usedHeight + height > this.height) return undefined;
    const shelf = { y: this.usedHeight, height, filled: 0 };
    this.shelves.push(shelf);
    this.usedHeight += height;
    return shelf;
  }
}
