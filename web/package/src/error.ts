import type { Fault, Message } from "./jobs/types.js";
import type { Hint } from "./types.js";

/** Bad input. The message is the command's own: `file:line:column: cause`, as far as known. */
export class GridwalkError extends Error {
  override readonly name = "GridwalkError";
  /** The message without its place. */
  override readonly cause: string;
  /** Lines and columns count from 1. An empty name, or 0, means unknown. */
  readonly file: string;
  readonly line: number;
  readonly column: number;
  /** The options that the message points to. */
  readonly hints: readonly Hint[];

  constructor(cause: string, { file = "", line = 0, column = 0, hints = [] }: Partial<GridwalkError> = {}) {
    const place = [file, line, line && column].filter(Boolean).join(":");
    super(place ? `${file || !line ? "" : "line "}${place}: ${cause}` : cause);
    this.cause = cause;
    this.file = file;
    this.line = line;
    this.column = column;
    this.hints = hints;
  }
}

/** An option as it would be written: `{ from: [3, 4] }`. */
function spellHint({ option, kind, value }: Hint): string {
  if (kind === "name") return option;
  if (kind === "toggle") return `{ ${option}: true }`;
  if (kind === "cell") return `{ ${option}: [${value.replace(",", ", ") || "x, y"}] }`;
  if (option === "costs") {
    const at = value.lastIndexOf("=");
    return `{ costs: { ${JSON.stringify(value.slice(0, at))}: ${value.slice(at + 1)} } }`;
  }
  return `{ ${option}: ${kind === "number" ? value : JSON.stringify(value)} }`;
}

export function spell(message: Message): string {
  return message.map((part) => (typeof part === "string" ? part : spellHint(part))).join("");
}

const faults = new WeakMap<object, Fault>();

export function errorOf(fault: Fault): GridwalkError {
  const hints = fault.cause.filter((part) => typeof part !== "string");
  const error = new GridwalkError(spell(fault.cause), { ...fault, cause: "", hints });
  faults.set(error, fault);
  return error;
}

/** Whatever was thrown, as data. */
export function faultOf(error: unknown): Fault {
  const known = error instanceof GridwalkError ? faults.get(error) : undefined;
  return (
    known ?? { file: "", line: 0, column: 0, cause: [error instanceof Error ? error.message : `${error}`] }
  );
}
