// Chooses the share of the full resolution that moving pictures get, from how long drawing keeps frames waiting.

const PACE = {
  /** Drawing that keeps the next frame waiting longer than this is slow, and less than `quickMs` leaves room to spare. */
  slowMs: 42,
  quickMs: 19,
  framesJudged: 6,
  /** Shares of the full resolution, along each side. */
  shares: [1, 0.8, 0.64, 0.5],
};
const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|basic render|software/i;

/** Firefox names the renderer plainly, and the other browsers only through an extension. */
function drawsInSoftware(gl: WebGL2RenderingContext): boolean {
  const plain: string = gl.getParameter(gl.RENDERER);
  const unmasked = plain.startsWith("WebKit") && gl.getExtension("WEBGL_debug_renderer_info");
  return SOFTWARE_RENDERERS.test(unmasked ? gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL) : plain);
}

export class Sharpness {
  /** How long drawing lately kept the next frame waiting. */
  waitMs = 0;
  private blur: number;
  private waitsMs: number[] = [];

  /** With no GPU it starts at the least, because finding that out frame by frame would take seconds. */
  constructor(gl: WebGL2RenderingContext) {
    this.blur = drawsInSoftware(gl) ? PACE.shares.length - 1 : 0;
  }

  get share(): number {
    return PACE.shares[this.blur];
  }

  get isLeast(): boolean {
    return this.blur === PACE.shares.length - 1;
  }

  judge(waitMs: number): void {
    if (this.waitsMs.push(waitMs) < PACE.framesJudged) return;
    this.waitMs = this.waitsMs.sort((first, second) => first - second)[PACE.framesJudged / 2];
    this.waitsMs = [];
    if (this.waitMs > PACE.slowMs) this.blur = Math.min(this.blur + 1, PACE.shares.length - 1);
    else if (this.waitMs < PACE.quickMs) this.blur = Math.max(this.blur - 1, 0);
  }
}
