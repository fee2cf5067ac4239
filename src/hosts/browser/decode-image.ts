import { pngSize } from "../../codecs/png.ts";
import { bytesToImage } from "../../pixels/image.ts";
import type { Host } from "../../project/host/host.ts";

const TOO_LARGE = "it is too large for this browser";

let context: WebGL2RenderingContext | null | undefined;

/** Read back through a texture where there is WebGL, since a 2D canvas premultiplies and so alters translucent colours. */
export const decodeImage: Host["decodeImage"] = async (bytes, checkSize) => {
  const stated = pngSize(bytes);
  if (stated) checkSize(stated.width, stated.height);
  const exactly = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;
  const bitmap = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), exactly);
  const { width, height } = bitmap;
  checkSize(width, height);

  context ??= new OffscreenCanvas(1, 1).getContext("webgl2");
  return bytesToImage(width, height, context ? throughTexture(context, bitmap) : throughCanvas(bitmap));
};

function throughTexture(gl: WebGL2RenderingContext, bitmap: ImageBitmap): Uint8Array {
  const { width, height } = bitmap;
  const [texture, target] = [gl.createTexture(), gl.createFramebuffer()];
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, target);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const read = new Uint8Array(width * height * 4);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, read);
  gl.deleteFramebuffer(target);
  gl.deleteTexture(texture);
  if (gl.getError() !== gl.NO_ERROR) throw new Error(TOO_LARGE);
  return read;
}

function throughCanvas(bitmap: ImageBitmap): Uint8Array {
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error(TOO_LARGE);
  canvas.drawImage(bitmap, 0, 0);
  return new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer);
}
