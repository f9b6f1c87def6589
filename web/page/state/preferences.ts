// What belongs to the visitor and not to the work: the theme, and whether things may move.

import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { recall, remember } from "./storage.ts";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

export const still = media("(prefers-reduced-motion: reduce)");
/** Whether the panels are under the grid, so that the page scrolls. */
export const stacked = media("(max-width: 980px)");

const systemIsDark = media("(prefers-color-scheme: dark)");
const chosen = signal(recall("localStorage", "theme"));

export const theme = computed(() =>
  (chosen.value ? chosen.value === "dark" : systemIsDark.value) ? "dark" : "light",
);

export function switchTheme(): void {
  const other = theme.value === "dark" ? "light" : "dark";
  chosen.value = (other === "dark") === systemIsDark.value ? undefined : other;
  remember("localStorage", "theme", chosen.value);
}

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
