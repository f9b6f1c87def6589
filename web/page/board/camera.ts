// Zoom and pan. A camera is relative to the whole map, so it outlives a change in the board's size.

import { clamp, extentOf, type Point, type Shape, type View } from "./geometry.ts";

export interface Camera {
  /** 1 shows the whole map. */
  readonly zoom: number;
  /** What is in the middle of the board, as fractions of the map's width and height. */
  readonly centre: Point;
}

export const wholeMap: Camera = { zoom: 1, centre: [0.5, 0.5] };

const margin = 10;
const largestFit = 84;
const largestCell = 120;

export function viewOf(shape: Shape, [width, height]: Point, { zoom, centre }: Camera): View {
  const [across, down] = extentOf(shape);
  const fit = Math.min((width - 2 * margin) / across, (height - 2 * margin) / down, largestFit);
  const exact = Math.max(fit, 1e-6) * zoom;
  // Whole pixels keep the cells all alike, where that wastes little room.
  const scale = exact > 12 ? Math.floor(exact) : exact;
  const x = Math.round(width / 2 - centre[0] * across * scale);
  const y = Math.round(height / 2 - centre[1] * down * scale);
  return { x, y, scale, width, height };
}

/** Zooms by `factor`, and brings what was at the pixel `from` to the pixel `to`. */
export function moved(
  shape: Shape,
  size: Point,
  camera: Camera,
  factor: number,
  from: Point,
  to = from,
): Camera {
  const before = viewOf(shape, size, camera);
  const zoom = clamp(camera.zoom * factor, 1, Math.max(1, (camera.zoom * largestCell) / before.scale));
  const { scale } = viewOf(shape, size, { ...camera, zoom });
  const extent = extentOf(shape);
  const centreOn = (axis: 0 | 1, origin: number) => {
    const point = (from[axis] - origin) / before.scale + (size[axis] / 2 - to[axis]) / scale;
    const least = Math.min(0.5, (size[axis] / 2 - 4 * margin) / (scale * extent[axis]));
    return zoom === 1 ? 0.5 : clamp(point / extent[axis], least, 1 - least);
  };
  return { zoom, centre: [centreOn(0, before.x), centreOn(1, before.y)] };
}
