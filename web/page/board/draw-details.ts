// The numbers, arrows and dots on the ground, which say in shapes what the tints say in colour.

import type { Cell } from "../engine/types.ts";
import { distance, type Point, pixelOf, visibleCells } from "./geometry.ts";
import { addArrowhead, addCircle, angleOf, type Easel, fill, setFont, stroke } from "./pen.ts";
import { cellAt, type Ground, isWall, Progress } from "./picture.ts";

/** Calls `draw` for the floor in view, with a fresh path each time. */
function eachFloor(easel: Easel, ground: Ground, draw: (index: number, centre: Point) => void, stride = 1) {
  const { left, top, right, bottom } = visibleCells(ground, easel.view);
  for (let y = top - (top % stride); y < bottom; y += stride) {
    for (let x = left - (left % stride); x < right; x += stride) {
      if (isWall(ground, x, y)) continue;
      easel.pen.beginPath();
      draw(y * ground.width + x, pixelOf(ground, easel.view, [x, y]));
    }
  }
}

function drawNumbers(easel: Easel, ground: Ground): void {
  const { pen, view, palette } = easel;
  const { values, costs, showsNever } = ground;
  setFont(pen, Math.max(9, view.scale * (showsNever ? 0.34 : 0.42)), palette.ink);
  eachFloor(easel, ground, (index, [x, y]) => {
    const number = (values ?? costs)?.[index] ?? 1;
    if (values ? number < 0 && !showsNever : number === 1) return;
    pen.fillStyle = number < 0 || !values ? palette.faintInk : palette.ink;
    const text = `${+number.toFixed(view.scale >= 34 && number < 100 ? 1 : 0)}`;
    pen.fillText(text, x, y + view.scale * 0.03, view.scale * 0.86);
  });
}

/** Where cells are small, one arrow stands for several. */
function drawArrows(easel: Easel, ground: Ground, next: Int32Array): void {
  const { pen, view, palette } = easel;
  const stride = Math.ceil(12 / view.scale);
  const half = 0.24 * stride * view.scale;
  const draw = (index: number, [x, y]: Point) => {
    const to: Cell = cellAt(next, index);
    if (to[0] < 0) return;
    const target = pixelOf(ground, view, to);
    if (distance([x, y], target) > 1.5 * view.scale) {
      // The way on is by a link, or over the edge.
      addCircle(pen, [x, y], half * 0.7);
    } else {
      const angle = angleOf([x, y], target);
      const [dx, dy] = [half * Math.cos(angle), half * Math.sin(angle)];
      pen.moveTo(x - dx, y - dy);
      pen.lineTo(x + dx, y + dy);
      addArrowhead(pen, [x + dx, y + dy], angle, half * 0.9);
    }
    stroke(pen, palette.faintInk, Math.max(1, half / 4.5));
  };
  eachFloor(easel, ground, draw, stride);
}

function drawSearch(easel: Easel, ground: Ground, search: Uint8Array): void {
  const { pen, view, palette } = easel;
  const size = view.scale * 0.11;
  eachFloor(easel, ground, (index, [x, y]) => {
    const progress = search[index];
    if (progress === Progress.unseen) return;
    if (progress === Progress.undone) {
      pen.moveTo(x - size, y - size);
      pen.lineTo(x + size, y + size);
      pen.moveTo(x + size, y - size);
      pen.lineTo(x - size, y + size);
    } else addCircle(pen, [x, y], size * (progress === Progress.queued ? 2 : 0.7));
    if (progress === Progress.visited) fill(pen, palette.faintInk);
    else stroke(pen, palette.faintInk, Math.max(1, size / 2.5));
  });
}

function drawCrumbs(easel: Easel, ground: Ground, crumbs: Uint8Array): void {
  eachFloor(easel, ground, (index, centre) => {
    if (!crumbs[index]) return;
    addCircle(easel.pen, centre, Math.max(0.7, easel.view.scale * 0.12));
    fill(easel.pen, easel.palette.crumb);
  });
}

export function drawDetails(easel: Easel, ground: Ground): void {
  const { scale } = easel.view;
  if (ground.next) drawArrows(easel, ground, ground.next);
  else if ((ground.values || ground.costs) && scale >= 16) drawNumbers(easel, ground);
  if (ground.search && scale >= 9) drawSearch(easel, ground, ground.search);
  if (ground.crumbs) drawCrumbs(easel, ground, ground.crumbs);
}
