import { figure } from "../../engine/wording.ts";
import { listings } from "./listings.ts";
import type { Run } from "./solver-board.tsx";

/** Each solver's work as a bar, filled as far as it has got. */
export function Race({ runs }: { runs: readonly Run[] }) {
  const most = Math.max(1, ...runs.map(({ replay }) => replay?.length ?? 0));
  return (
    <section class="race" aria-label="Events to finish">
      <h2>Events to finish</h2>
      {runs.map(
        ({ solver, replay }) =>
          replay && (
            <div key={solver}>
              <p>
                {listings[solver].title}
                <span>
                  {replay.step === replay.length ? "done in" : `${figure(replay.step)} of`}{" "}
                  {figure(replay.length)}
                </span>
              </p>
              <div class="bar" style={{ width: `${(100 * replay.length) / most}%` }}>
                <div style={{ width: `${(100 * replay.step) / replay.length}%` }} />
              </div>
            </div>
          ),
      )}
    </section>
  );
}
