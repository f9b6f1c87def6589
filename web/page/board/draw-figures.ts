// Routes and links, with the markers over them.

import type { DrawnLink } from "../state/work.ts";
import { drawMarker } from "./draw-markers.ts";
import { clamp, type Point, pixelOf } from "./geometry.ts";
import { addArrowhead, addCircle, angleOf, type Easel, fill, stroke } from "./pen.ts";
import { cellAt, type Figures, type Line } from "./picture.ts";

/** Leaves out what is out of view or finer than a pixel, as a route can have a million cells. */
function addLine({ pen, shape, view }: Easel, { cells, crossings = [] }: Line): void {
  const breaks = new Set(Array.from(crossings).filter((_, at) => at % 2 === 0));
  const count = cells.length / 2;
  const margin = 20;
  const sidesOf = ([x, y]: Point) =>
    +(x < -margin) |
    (+(x > view.width + margin) << 1) |
    (+(y < -margin) << 2) |
    (+(y > view.height + margin) << 3);
  const stride = count > 20_000 && breaks.size === 0 ? Math.max(1, Math.floor(2 / view.scale)) : 1;
  let last: Point | undefined;
  let isPenDown = false;
  pen.beginPath();
  for (let index = 0; index < count - 1 + stride; index += stride) {
    const point = pixelOf(shape, view, cellAt(cells, Math.min(index, count - 1)));
    if (!last || breaks.has(index - 1) || sidesOf(last) & sidesOf(point)) isPenDown = false;
    else {
      if (!isPenDown) pen.moveTo(...last);
      pen.lineTo(...point);
      isPenDown = true;
    }
    last = point;
  }
}

function drawLine(easel: Easel, line: Line): void {
  const { pen, view, palette } = easel;
  const { style, corridor = 1 } = line;
  addLine(easel, line);
  const width = clamp(view.scale * corridor * 0.28, 2, 12 + view.scale * corridor * 0.02);
  if (style === "route") stroke(pen, palette.route, width);
  else if (style === "best") stroke(pen, `${palette.best}70`, width * 2.2);
  else stroke(pen, `${palette.route}90`, width * 0.45, [0.01, width]);
}

function drawLink({ pen, shape, view, palette }: Easel, { from, to, kind }: DrawnLink): void {
  const [a, b] = [pixelOf(shape, view, from), pixelOf(shape, view, to)];
  const size = clamp(view.scale * 0.3, 4, 14);
  const middle: Point = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  pen.beginPath();
  if (kind === "forbidden") {
    // An arrow that runs into a bar.
    const angle = angleOf(a, b);
    const [dx, dy] = [size * 1.3 * Math.sin(angle), -size * 1.3 * Math.cos(angle)];
    pen.moveTo(...a);
    pen.lineTo(...middle);
    addArrowhead(pen, middle, angle, size);
    pen.moveTo(middle[0] - dx, middle[1] - dy);
    pen.lineTo(middle[0] + dx, middle[1] + dy);
    stroke(pen, palette.fault, size / 3);
    return;
  }
  const bend: Point = [middle[0] + (b[1] - a[1]) / 5, middle[1] - (b[0] - a[0]) / 5];
  pen.moveTo(...a);
  pen.quadraticCurveTo(...bend, ...b);
  stroke(pen, `${palette.halo}b0`, size / 3 + 3);
  stroke(pen, palette.link, size / 3, [size * 0.6, size * 0.7]);
  pen.beginPath();
  addArrowhead(pen, b, angleOf(bend, b), size * 1.3);
  if (kind === "both-ways") addArrowhead(pen, a, angleOf(bend, a), size * 1.3);
  stroke(pen, palette.link, size / 2.5);
  if (kind === "both-ways") return;
  pen.beginPath();
  addCircle(pen, a, size * 0.6);
  fill(pen, palette.link);
}

export function drawFigures(easel: Easel, { lines = [], links = [], markers = [] }: Figures): void {
  for (const line of lines) drawLine(easel, line);
  for (const link of links) drawLink(easel, link);
  const corridor = lines[0]?.corridor ?? 1;
  for (const marker of markers) drawMarker(easel, marker, corridor);
}
