import type { ComponentChildren } from "preact";
import { complain } from "../state/notice.ts";
import { Icon, type IconName } from "./icon.tsx";

interface Common {
  /** What it throws or rejects with is shown as a notice. */
  onClick(): unknown;
  disabled?: boolean;
  primary?: boolean;
}

/** A disabled button stays focusable, so the keyboard keeps its place when a press disables it. */
function attributesOf({ onClick, disabled, primary }: Common, kind: string) {
  return {
    class: primary ? `${kind} primary` : kind,
    "aria-disabled": disabled,
    async onClick() {
      try {
        if (!disabled) await onClick();
      } catch (error) {
        complain(error);
      }
    },
  };
}

export function Button(props: Common & { icon?: IconName; children: ComponentChildren }) {
  return (
    <button type="button" {...attributesOf(props, "button")}>
      {props.icon && <Icon name={props.icon} />}
      {props.children}
    </button>
  );
}

export function IconButton(props: Common & { icon: IconName; label: string }) {
  return (
    <button
      type="button"
      title={props.label}
      aria-label={props.label}
      {...attributesOf(props, "icon-button")}
    >
      <Icon name={props.icon} />
    </button>
  );
}
