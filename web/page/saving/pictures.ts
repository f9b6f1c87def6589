// A board's picture as a file, in the light colours.

import { drawFigures } from "../board/draw-figures.ts";
import { drawGround } from "../board/draw-ground.ts";
import { clamp, extentOf } from "../board/geometry.ts";
import { palettes } from "../board/palette.ts";
import { cellAt, type Picture } from "../board/picture.ts";

const longestSide = 8192;

export function pngOf(picture: Picture): Promise<Blob> {
  const { ground } = picture;
  const [across, down] = extentOf(ground);
  const longest = Math.max(across, down);
  const scale = Math.min(clamp(Math.floor(1600 / longest), 1, 64), longestSide / longest);
  const margin = ground.thinWalls ? Math.ceil(scale / 4) : 0;
  const [width, height] = [Math.ceil(across * scale) + 2 * margin, Math.ceil(down * scale) + 2 * margin];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  if (pen) {
    const view = { x: margin, y: margin, scale, width, height };
    const easel = { pen, shape: ground, view, palette: palettes.light };
    drawGround(easel, ground);
    drawFigures(easel, picture);
  }
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) =>
      pen && png ? resolve(png) : reject(new Error("This picture is too large to save.")),
    );
  });
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** The route as a line over the picture that it was found in. The engine draws every other SVG. */
export async function svgOverPicture({ ground, lines = [], markers = [] }: Picture): Promise<string> {
  const { width, height } = ground;
  const { route, start, exit } = palettes.light;
  const { cells = [], corridor = 1 } = lines[0] ?? {};
  const points = Array.from({ length: cells.length / 2 }, (_, index) => cellAt(cells, index)).join(" ");
  const ends = markers.map(({ at: [x, y], kind }) => {
    const paint = kind === "start" ? `fill="${start}"` : `fill="#fff" stroke="${exit}"`;
    return `<circle cx="${x}" cy="${y}" r="${corridor * 0.3}" ${paint}/>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">`,
    `<image width="${width}" height="${height}" href="${await dataUrlOf(await pngOf({ ground }))}"/>`,
    `<g transform="translate(.5 .5)" stroke-width="${corridor * 0.25}" stroke-linejoin="round">`,
    `<polyline points="${points}" fill="none" stroke="${route}"/>`,
    ...ends,
    "</g></svg>\n",
  ].join("\n");
}
