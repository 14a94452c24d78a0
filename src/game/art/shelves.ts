// Finds room for rectangles in an atlas: on shelves while it lasts, then in the slots of pictures that are no longer shown.

export interface Slot {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Every height of picture leaves a shelf part empty, so shelves stand in columns no wider than this. */
const SHELF_WIDTH = 2048;

interface Shelf {
  x: number;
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
  /** For each column. */
  private readonly usedHeights: number[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.usedHeights = new Array<number>(Math.floor(width / SHELF_WIDTH)).fill(0);
  }

  /** A slot that has never been used, if one is left. */
  claim(pictureWidth: number, pictureHeight: number): Slot | undefined {
    const [width, height] = [roundUp(pictureWidth), roundUp(pictureHeight)];
    const shelf = this.shelves.find((open) => open.height === height && open.filled + width <= SHELF_WIDTH) ?? this.open(height);
    if (!shelf) return undefined;
    shelf.filled += width;
    return { x: shelf.x + shelf.filled - width, y: shelf.y, width, height };
  }

  clear(): void {
    this.shelves = [];
    this.usedHeights.fill(0);
  }

  private open(height: number): Shelf | undefined {
    const y = Math.min(...this.usedHeights);
    if (y + height > this.height) return undefined;
    const column = this.usedHeights.indexOf(y);
    const shelf = { x: column * SHELF_WIDTH, y, height, filled: 0 };
    this.shelves.push(shelf);
    this.usedHeights[column] += height;
    return shelf;
  }
}
