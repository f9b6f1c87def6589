import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Brought, decode } from "../../engine/pictures.ts";
import type { BringWork, BroughtFile } from "../../state/work.ts";
import { pictureSize } from "./picture-size.ts";

interface Opened {
  /** What to ask of the worker, or else why the file cannot be used. */
  request?: Brought;
  problem?: string;
  /** Set if the file is a picture that the browser decodes. */
  backdrop?: ImageBitmap;
}

async function backdropOf({ bytes }: BroughtFile): Promise<ImageBitmap | undefined> {
  return (await pictureSize(bytes)) && decode(bytes);
}

/** Finds out what kind of file was brought, and until then keeps to the one before. */
export function useOpened(brought: BringWork): Opened | undefined {
  const { file } = brought;
  const [opened, setOpened] = useState<Opened | undefined>(undefined);
  const decoded = useRef<{ file: BroughtFile; backdrop: ReturnType<typeof backdropOf> } | undefined>(
    undefined,
  );
  useLayoutEffect(() => {
    if (decoded.current?.file !== file) decoded.current = file && { file, backdrop: backdropOf(file) };
    if (!file) return setOpened(undefined);
    let wanted = true;
    decoded.current?.backdrop
      .then((backdrop) => ({ backdrop, request: { ...brought, file, isPicture: !!backdrop } }))
      .catch((error: Error) => ({ problem: error.message }))
      .then((result) => wanted && setOpened(result));
    return () => {
      wanted = false;
    };
  }, [brought]);
  return file && opened;
}
