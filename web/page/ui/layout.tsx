// The parts that every screen is made of: a stage with a headline, and panels beside it.

import type { ComponentChildren } from "preact";
import { cancel, progress } from "../engine/client.ts";
import { Button } from "./buttons.tsx";

interface Parent {
  children: ComponentChildren;
}

function Progress() {
  const doing = progress.value;
  if (!doing) return null;
  return (
    <div class="busy">
      <label>
        <span role="status">{doing.stage}…</span>
        <progress value={doing.done || undefined} />
      </label>
      <Button onClick={cancel}>Cancel</Button>
    </div>
  );
}

export function Stage({ children }: Parent) {
  return (
    <section class="stage" aria-label="Grid">
      {children}
      <Progress />
    </section>
  );
}

/** The answer in a few words, or a way to start again if the task for it was cancelled. */
export function Headline({ task, children }: Parent & { task: { cancelled?: boolean; retry(): void } }) {
  return (
    <div class="headline">
      <p role="status">{task.cancelled ? "Cancelled" : children}</p>
      {task.cancelled && <Button onClick={task.retry}>Try again</Button>}
    </div>
  );
}

export function Side({ title, about, children }: Parent & { title: string; about: ComponentChildren }) {
  return (
    <section class="side" aria-label={title}>
      <div class="about">
        <h2>{title}</h2>
        <p>{about}</p>
      </div>
      {children}
    </section>
  );
}

export function Panel({ title, open, children }: Parent & { title: string; open?: boolean }) {
  return (
    <details class="panel" open={open}>
      <summary>{title}</summary>
      <div class="panel-body">{children}</div>
    </details>
  );
}
