import { useRef, useState } from "preact/hooks";
import { counted } from "../engine/wording.ts";
import { copyText } from "../saving/files.ts";
import { fragmentOf } from "../state/link.ts";
import { work } from "../state/store.ts";
import { Button } from "./buttons.tsx";
import { Callout } from "./message.tsx";

interface Shared {
  link: string;
  /** The name of a file that did not fit. */
  without?: string;
}

function shared(): Shared {
  const whole = fragmentOf(work.value);
  const fragment = whole ?? fragmentOf({ ...work.value, bring: { options: {} } });
  if (!fragment)
    throw new Error("This work is too large for a link. Shorten its texts, or shrink the drawing.");
  const link = `${location.href.split("#")[0]}#${fragment}`;
  return { link, without: whole ? undefined : work.value.bring.file?.name };
}

export function Share() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [{ link, without }, setShared] = useState<Shared>({ link: "" });
  const [copied, setCopied] = useState(false);

  function open(): void {
    setShared(shared());
    setCopied(false);
    dialog.current?.showModal();
  }

  return (
    <>
      <Button primary icon="link" onClick={open}>
        Share
      </Button>
      <dialog ref={dialog} aria-labelledby="share-title">
        <h2 id="share-title">Share your work</h2>
        <p>
          The link itself holds every screen, in {counted(link.length, "character")}. Nothing is uploaded.
        </p>
        <input
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        {without !== undefined && (
          <Callout tone="note">
            “{without}” is too large for a link and is left out. Send it separately.
          </Callout>
        )}
        {location.protocol === "file:" && (
          <Callout tone="note">
            This page is a file on your computer. Others need their own copy, and can paste the link anywhere
            on it.
          </Callout>
        )}
        <div class="row end">
          <Button onClick={() => dialog.current?.close()}>Close</Button>
          <Button
            primary
            icon={copied ? "check" : "copy"}
            onClick={async () => setCopied(await copyText(link))}
          >
            {copied ? "Copied" : "Copy link"}
          </Button>
        </div>
      </dialog>
    </>
  );
}
