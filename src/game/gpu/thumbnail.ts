// Takes a small picture of the canvas without making the page wait for the GPU.
import { penFor } from "./pen.js";
import { gpuIdle } from "./waiting.js";

/** It is read at `oversample` times its size, because the GPU's own shrinking skips pixels. */
const THUMBNAIL = { width: 240, height: 150, oversample: 3, quality: 0.8 };

/** Starts to copy the middle of the canvas into a buffer, top row first. */
function copyMiddle(gl: WebGL2RenderingContext, width: number, height: number): WebGLBuffer {
  const scale = Math.min(gl.canvas.width / width, gl.canvas.height / height);
  const [left, bottom] = [(gl.canvas.width - scale * width) >> 1, (gl.canvas.height - scale * height) >> 1];
  const [small, framebuffer, buffer] = [gl.createRenderbuffer(), gl.createFramebuffer(), gl.createBuffer()];
  gl.bindRenderbuffer(gl.RENDERBUFFER, small);
  gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGB8, width, height);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
  gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, framebuffer);
  gl.framebufferRenderbuffer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, small);
  gl.blitFramebuffer(
    left,
    bottom,
    gl.canvas.width - left,
    gl.canvas.height - bottom,
    0,
    height,
    width,
    0,
    gl.COLOR_BUFFER_BIT,
    gl.LINEAR,
  );
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, 4 * width * height, gl.STREAM_READ);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, 0);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, null);
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteRenderbuffer(small);
  return buffer;
}

/** The middle of the frame that has just been drawn, as the data URL of a small JPEG. */
export async function takeThumbnail(gl: WebGL2RenderingContext): Promise<string> {
  const { width, height, oversample, quality } = THUMBNAIL;
  const image = new ImageData(oversample * width, oversample * height);
  const buffer = copyMiddle(gl, image.width, image.height);
  await gpuIdle(gl);
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, 0, image.data);
  gl.deleteBuffer(buffer);
  const [large, small] = [penFor(image.width, image.height), penFor(width, height)];
  large.putImageData(image, 0, 0);
  small.imageSmoothingQuality = "high";
  small.drawImage(large.canvas, 0, 0, width, height);
  return small.canvas.toDataURL("image/jpeg", quality);
}
