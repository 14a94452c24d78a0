// What the painters hand to the atlas.

/** Texels to a pixel at a zoom of 1. */
export const OVERSAMPLE = 1.5;
/** Texels along the edge of one block of a mask. */
export const MASK_STEP = 6;

export interface Painting {
  image: ImageData;
  /** Its opacity from 0 to 255 in coarse blocks, for pointing at it. */
  mask: Uint8Array;
  /** For each row of the mask, the first block of its longest opaque run and the block past its last. */
  solidRuns: Uint8Array;
  /** The same for all of the row that is not clear. */
  paintedRuns: Uint8Array;
  /** Where it meets the ground, in texels from its top left corner. */
  footX: number;
  footY: number;
}
