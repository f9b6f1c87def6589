import { signal } from "@preact/signals";

/** One message about the page as a whole. Good news goes by itself, and a problem stays until it is closed. */
export const notice = signal<{ text: string; problem: boolean } | undefined>(undefined);

export function tell(text: string): void {
  const told = { text, problem: false };
  notice.value = told;
  setTimeout(() => {
    if (notice.value === told) notice.value = undefined;
  }, 4000);
}

export function complain(problem: unknown): void {
  notice.value = { text: problem instanceof Error ? problem.message : String(problem), problem: true };
}
