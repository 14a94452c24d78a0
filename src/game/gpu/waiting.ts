// Waits that leave the page free. Any WebGL call that returns an answer would freeze it until the GPU had caught up.

const POLL_MS = 4;

export const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Resolves once the GPU has done all that it has been given so far, or has been lost. */
export async function gpuIdle(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await pause(POLL_MS);
  gl.deleteSync(fence);
}
