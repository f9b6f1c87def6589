// Turns a brought file into the engine's input. The browser decodes pictures, and the engine reads all else.

import type { BringWork, BroughtFile } from "../state/work.ts";
import type { Report } from "./tasks.ts";
import type { MapSource, Pixels } from "./types.ts";

export interface Brought extends BringWork {
  readonly file: BroughtFile;
  /** Whether the browser can decode it, and its size is within the limit. */
  readonly isPicture: boolean;
}

export function decode(bytes: Uint8Array): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]), { colorSpaceConversion: "none" });
}

async function pixelsOf(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await decode(bytes);
  const { width, height } = bitmap;
  const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("this browser has no room for a picture so large.");
  pen.drawImage(bitmap, 0, 0);
  bitmap.close();
  return pen.getImageData(0, 0, width, height);
}

export async function sourceOf(brought: Brought, report: Report): Promise<MapSource> {
  const { file, options, from, to, isPicture } = brought;
  if (isPicture) report("Decoding the picture");
  return { input: isPicture ? await pixelsOf(file.bytes) : file.bytes, options, from, to };
}
