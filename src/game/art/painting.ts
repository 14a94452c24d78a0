// What the painters hand to the atlas.

/** Texels to a pixel at a zoom of 1. */
export const OVERSAMPLE = 1.5;
/** Texels along the edge of one block of a mask. */
export const MASK_STEP = 6;

/** Rows of a mask in a strip. A tall picture is drawn in strips, each no wider than its paint. */
export const STRIP_ROWS = 6;

export interface Painting {
  image: ImageData;
  /** Its opacity from 0 to 255 in coarse blocks, for pointing at it. */
  mask: Uint8Array;
  /** For each row of the mask, the first block of its longest opaque run and the block past its last. */
  solidRuns: Uint8Array;
  /** For each strip, the first block that is not clear and the block past the last. */
  paintedStrips: Uint8Array;
  /** Where it meets the ground, in texels from its top left corner. */
  footX: number;
  footY: number;
}
