import { useLayoutEffect, useState } from "preact/hooks";
import { decode } from "../../engine/pictures.ts";
import type { BroughtFile } from "../../state/work.ts";
import { pictureSize } from "./picture-size.ts";

interface Opened {
  file: BroughtFile;
  /** Set if the file is a picture that the browser decodes. */
  backdrop?: ImageBitmap;
  problem?: string;
}

/** Undefined until it is known what kind of file this is. */
export function useBackdrop(file?: BroughtFile): Opened | undefined {
  const [opened, setOpened] = useState<Opened | undefined>(undefined);
  useLayoutEffect(() => {
    if (!file) return setOpened(undefined);
    let wanted = true;
    pictureSize(file.bytes)
      .then(async (size) => ({ file, backdrop: size && (await decode(file.bytes)) }))
      .catch((error: Error) => ({ file, problem: error.message }))
      .then((result) => wanted && setOpened(result));
    return () => {
      wanted = false;
    };
  }, [file]);
  return file && opened;
}
