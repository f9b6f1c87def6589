// The engine's messages in the page's own terms. The engine names options as data, and here they get labels.

import type { Hint, Message } from "./types.ts";

/** The labels of the controls. */
export const optionLabels: Readonly<Record<string, string>> = {
  moves: "Moves",
  hex: "Hexagons",
  cutCorners: "Cut corners",
  diagonal: "Diagonal length",
  wrap: "Wrap around",
  smooth: "Smooth",
  fewestTurns: "Fewest turns",
  nearest: "Get as near as possible",
  meanCosts: "Mean costs",
  turnCost: "Turn cost",
  radius: "Clearance",
  footprint: "Footprint",
  within: "Near enough",
  limit: "Cost limit",
  wall: "Wall characters",
  start: "Start character",
  exit: "Exit character",
  costs: "Read as costs",
  weights: "Read as costs",
  threshold: "Grey level",
  firstLine: "First line",
  lastLine: "Last line",
  readAs: "Read as",
  wind: "Wind",
  puzzles: "Puzzles",
  title: "Title",
};

function nameHint({ option, value }: Hint): string {
  const label = optionLabels[option] ?? option;
  if (option === "from") return value ? `start at ${value}` : "the Start tool";
  if (option === "to") return value ? `exit at ${value}` : "the Exit tool";
  if (option === "invert") return "light walls";
  if (option === "horizon") return "the gridwalk command";
  if (option === "encoding") return "the encoding, by saving it as UTF-8";
  if (!value) return `“${label}”`;
  if (option === "wall") return `“${value}” as wall`;
  if (option === "costs") return `“${value.slice(0, value.lastIndexOf("="))}” as floor`;
  if (option === "readAs") return value === "cells" ? "a cell each" : "four walls each";
  if (option === "solver" || option === "size") return value;
  if (option === "moves") return `${value} moves`;
  return `${label.toLowerCase()} ${value}`;
}

export function nameHints(hints: readonly Hint[]): string {
  return hints.map(nameHint).join(", ");
}

function reword(prose: string, beforeHint: boolean): string {
  if (!beforeHint) return prose;
  return prose
    .replace(/\broute and field (take|read them with) $/, "choose ")
    .replace(/\b(give|say|add) $/, "use ")
    .replace(/\b(Give|Say|Add) $/, "Use ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Prose, and the choices within it. Hints that stand side by side are one choice. */
export function partsOf(message: Message): (string | Hint[])[] {
  const parts: (string | Hint[])[] = [];
  for (const [index, part] of message.entries()) {
    const last = parts.at(-1);
    const beforeHint = typeof message[index + 1] === "object";
    if (typeof part !== "string") {
      if (Array.isArray(last)) last.push(part);
      else parts.push([part]);
    } else if (part.trim() || !beforeHint) {
      const prose = reword(part, beforeHint);
      parts.push(parts.length === 0 ? capitalised(prose) : prose);
    }
  }
  return parts;
}

export function sentenceOf(message: Message): string {
  const words = partsOf(message).map((part) => (typeof part === "string" ? part : nameHints(part)));
  return capitalised(words.join(""));
}

/** Such as `1 step` and `1,200 steps`. */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function figure(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: 2 });
}
