// What the painters hand to the atlas.

/** Texels to a pixel at a zoom of 1. */
export const OVERSAMPLE = 1.5;
/** Texels along the edge of one block of a mask. */
export const MASK_STEP = 6;

export interface Painting {
  image: ImageData;
  /** Its opacity from 0 to 255 in coarse blocks, for pointing at it. */
  mask: Uint8Array;
  /** Where it meets the ground, in texels from its top left corner. */
  footX: number;
  footY: number;
}
