// The current work, and its undo history.

import { batch, computed, signal } from "@preact/signals";
import { limits } from "./limits.ts";
import type { ScreenName, Work } from "./work.ts";

/** `main` fills this in before anything is drawn. */
export const work = signal<Work>(undefined as never);

const past = signal<readonly Work[]>([]);
const future = signal<readonly Work[]>([]);
let lastGesture: unknown;

export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);

/** A change that can be undone. Changes in a row with the same `gesture` are undone as one. */
export function replaceWork(next: Work, gesture?: unknown): void {
  batch(() => {
    if (gesture === undefined || gesture !== lastGesture) {
      past.value = [...past.value, work.value].slice(-limits.undoSteps);
    }
    lastGesture = gesture;
    future.value = [];
    work.value = next;
  });
}

function changed<Name extends ScreenName>(name: Name, change: Partial<Work[Name]>): Work {
  return { ...work.value, [name]: { ...work.value[name], ...change } };
}

export function edit<Name extends ScreenName>(name: Name, change: Partial<Work[Name]>, gesture?: unknown) {
  replaceWork(changed(name, change), gesture);
}

/** A change of view, which undo passes over. */
export function adjust<Name extends ScreenName>(name: Name, change: Partial<Work[Name]>): void {
  work.value = changed(name, change);
}

export function show(screen: ScreenName): void {
  work.value = { ...work.value, screen };
}

function travel(from: typeof past, to: typeof past): void {
  const target = from.value.at(-1);
  if (!target) return;
  batch(() => {
    // Going back the other way shows the same screen, where the change is to be seen.
    to.value = [...to.value, { ...work.value, screen: target.screen }];
    from.value = from.value.slice(0, -1);
    work.value = target;
    lastGesture = undefined;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
