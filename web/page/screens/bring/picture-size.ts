import { strFromU8 } from "fflate";
import { figure } from "../../engine/wording.ts";
import { limits } from "../../state/limits.ts";

/** The starts of PNG, JPEG, GIF and WebP files, which only the browser can decode. */
const signatures = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s;

/**
 * The size of a picture that the browser knows, from its header alone, or undefined for any other file.
 * Throws for one that is damaged or past the limit.
 */
export async function pictureSize(bytes: Uint8Array): Promise<[number, number] | undefined> {
  const image = new Image();
  const isKnown = await new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = URL.createObjectURL(new Blob([bytes as Uint8Array<ArrayBuffer>]));
  });
  URL.revokeObjectURL(image.src);
  if (!isKnown && signatures.test(strFromU8(bytes.subarray(0, 12), true))) {
    throw new Error("This picture is damaged or far too large: the browser cannot decode it.");
  }
  const { naturalWidth: width, naturalHeight: height } = image;
  if (width * height > limits.pixels) {
    throw new Error(
      `A picture of ${width} × ${height} is past the limit of ${figure(limits.pixels)} pixels. ` +
        "Shrink it, or use the gridwalk command.",
    );
  }
  return isKnown ? [width, height] : undefined;
}
