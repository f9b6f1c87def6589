// Keeps the address bar and the browser's history in step with the work.
//
// Each screen visited is an entry of the history, and all those since a link was opened share one `visit`.
// Going back within a visit changes only the screen, so it takes no edit away.

import { effect } from "@preact/signals";
import { fragmentOf, workOf } from "./link.ts";
import { complain } from "./notice.ts";
import { keepWork, keptWork, recall, remember } from "./storage.ts";
import { replaceWork, show, work } from "./store.ts";
import type { ScreenName, Work } from "./work.ts";

interface Entry {
  visit: string;
  screen: ScreenName;
}

const keptPrefix = "kept.";
const quietMilliseconds = 400;
const newVisit = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

const earlierVisits = new Map<string, Work>();
let visit = (history.state as Entry | null)?.visit ?? newVisit();
let timer: ReturnType<typeof setTimeout> | undefined;
let kept: Work | undefined;

async function workAt(fragment: string): Promise<Work> {
  if (!fragment.startsWith(keptPrefix)) return workOf(fragment);
  const found = await keptWork(fragment.slice(keptPrefix.length)).catch(() => undefined);
  if (found) return found;
  throw new Error(
    "This address names work that was too large for a link, and this browser does not have it.",
  );
}

async function save(): Promise<void> {
  const saved = work.value;
  let fragment = fragmentOf(saved);
  if (fragment === undefined) {
    try {
      await keepWork(visit, saved);
    } catch {
      return complain("This browser cannot keep a file so large, so a reload would lose your latest work.");
    }
    if (saved !== work.value) return;
    fragment = keptPrefix + visit;
  }
  kept = saved;
  history.replaceState({ visit, screen: saved.screen } satisfies Entry, "", `#${fragment}`);
}

function saveSoon(): void {
  clearTimeout(timer);
  timer = setTimeout(save, quietMilliseconds);
}

async function follow(entry: Entry | null): Promise<void> {
  clearTimeout(timer);
  if (entry?.visit === visit) return show(entry.screen);
  try {
    const known = entry && earlierVisits.get(entry.visit);
    const next = known ? { ...known, screen: entry.screen } : await workAt(location.hash.slice(1));
    earlierVisits.set(visit, work.value);
    visit = entry?.visit ?? newVisit();
    history.replaceState({ visit, screen: next.screen } satisfies Entry, "");
    replaceWork(next);
  } catch (error) {
    if (location.hash) complain(`${(error as Error).message} Your work is as you left it.`);
    await save();
  }
}

/** The work that the page was opened on, if any. */
export async function workInAddress(): Promise<Work | undefined> {
  const fragment = recall("sessionStorage", visit) ?? location.hash.slice(1);
  remember("sessionStorage", visit);
  if (!fragment) return undefined;
  return workAt(fragment).catch((error) => void complain(error));
}

export function keepAddress(): void {
  let screen = work.value.screen;
  history.replaceState({ visit, screen } satisfies Entry, "");
  effect(() => {
    const shown = work.value.screen;
    if (shown !== screen && (history.state as Entry | null)?.screen !== shown) {
      history.pushState({ visit, screen: shown } satisfies Entry, "");
    }
    screen = shown;
    saveSoon();
  });
  addEventListener("popstate", (event) => void follow(event.state));
  // By now it is too late to change the address that a reload will open.
  addEventListener("pagehide", () => remember("sessionStorage", visit, fragmentOf(work.value)));
  addEventListener("beforeunload", (event) => {
    if (kept !== work.value && fragmentOf(work.value) === undefined) event.preventDefault();
  });
}
