import { figure } from "../../engine/wording.ts";
import { edit } from "../../state/store.ts";
import type { DrawnLink } from "../../state/work.ts";
import { IconButton } from "../../ui/buttons.tsx";
import { Panel } from "../../ui/layout.tsx";

function nameOf({ from, to, kind, cost }: DrawnLink): string {
  if (kind === "forbidden") return `No step from ${from} to ${to}`;
  return `${from} to ${to}${kind === "both-ways" ? " and back" : ""}, cost ${figure(cost)}`;
}

export function LinksPanel({ links }: { links: readonly DrawnLink[] }) {
  return (
    <Panel title="Links" open>
      {links.map((link, index) => (
        <div key={index} class="field">
          {nameOf(link)}
          <IconButton
            icon="close"
            label={`Remove: ${nameOf(link)}`}
            onClick={() => edit("draw", { links: links.toSpliced(index, 1) })}
          />
        </div>
      ))}
    </Panel>
  );
}
