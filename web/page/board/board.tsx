// A picture on two canvases, the ground under the figures, with zoom, pan and editing.

import { useSignal } from "@preact/signals";
import type { ComponentChildren, RefObject } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell } from "../engine/types.ts";
import { theme } from "../state/preferences.ts";
import { IconButton } from "../ui/buttons.tsx";
import { moved, viewOf, wholeMap } from "./camera.ts";
import { drawFigures } from "./draw-figures.ts";
import { drawGround } from "./draw-ground.ts";
import type { Editor } from "./editor.ts";
import { type Point, pixelOf } from "./geometry.ts";
import { keyHelp, useKeyboard } from "./keyboard.ts";
import { palettes } from "./palette.ts";
import type { Easel } from "./pen.ts";
import { describe, type Picture, sameCell } from "./picture.ts";
import { listenToPointers, type Surface } from "./pointer.ts";

function useSize(element: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState<Point>([0, 0]);
  useLayoutEffect(() => {
    const observed = element.current;
    if (!observed) return;
    const measure = () => setSize([observed.clientWidth, observed.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(observed);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** A canvas that is drawn afresh when the view, the theme or any of `inputs` changes. */
function useLayer({ shape, view }: Surface, draw: (easel: Easel) => void, inputs: readonly unknown[]) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = palettes[theme.value];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen || view.width === 0 || view.height === 0) return;
    const width = Math.round(view.width * devicePixelRatio);
    const height = Math.round(view.height * devicePixelRatio);
    if (pen.canvas.width !== width || pen.canvas.height !== height)
      Object.assign(pen.canvas, { width, height });
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, view.width, view.height);
    draw({ pen, shape, view, palette });
  }, [view, palette, ...inputs]);
  return canvas;
}

interface Props {
  label: string;
  picture: Picture;
  editor?: Editor;
  /** Whether the picture is of an earlier input than the present one. */
  stale?: boolean;
  /** A key to what is drawn. */
  children?: ComponentChildren;
}

export function Board({ label, picture, editor, stale, children }: Props) {
  const { ground } = picture;
  const { width, height, hex } = ground;
  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  const helpId = useId();
  const camera = useSignal(wholeMap);
  const hovered = useSignal<Cell | undefined>(undefined);
  const [typing, setTyping] = useState(false);
  const shape = useMemo(() => ({ width, height, hex }), [width, height, hex]);
  const view = useMemo(() => viewOf(shape, size, camera.value), [shape, size, camera.value]);

  const surface: Surface = {
    shape,
    view,
    editor,
    look(factor, from, to) {
      const next = moved(shape, size, camera.value, factor, from, to);
      camera.value = next.zoom === 1 ? wholeMap : next;
    },
    hover(cell) {
      if (!sameCell(cell, hovered.value)) hovered.value = cell;
    },
  };
  const latest = useRef(surface);
  latest.current = surface;
  const { cursor, carrying, onKeyDown, endStroke } = useKeyboard(surface);

  useLayoutEffect(
    () => (element.current ? listenToPointers(element.current, () => latest.current) : undefined),
    [],
  );
  useLayoutEffect(() => {
    camera.value = wholeMap;
  }, [width, height]);

  const groundCanvas = useLayer(surface, (easel) => drawGround(easel, ground), [ground]);
  const figureCanvas = useLayer(surface, (easel) => drawFigures(easel, picture), [picture]);

  const [x, y] = pixelOf(shape, view, cursor);
  const centre: Point = [size[0] / 2, size[1] / 2];
  const isWhole = camera.value.zoom === 1;
  return (
    <div class={stale ? "board stale" : "board"} style={{ "--aspect": width / height }}>
      <div
        ref={element}
        class="surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard itself.
        tabIndex={0}
        aria-label={`${label}, ${width} by ${height}`}
        aria-describedby={helpId}
        data-view={`${view.x} ${view.y} ${view.scale}`}
        onKeyDown={(event) => {
          onKeyDown(event);
          if (event.defaultPrevented) setTyping(true);
        }}
        onFocus={({ currentTarget }) => setTyping(currentTarget.matches(":focus-visible"))}
        onPointerDown={() => setTyping(false)}
        onBlur={() => {
          endStroke();
          setTyping(false);
        }}
      >
        <canvas ref={groundCanvas} />
        <canvas ref={figureCanvas} />
        {typing && (
          <div class="cursor" style={{ left: `${x}px`, top: `${y}px`, width: `${view.scale + 4}px` }} />
        )}
      </div>
      <p id={helpId} class="key-help" hidden={!typing}>
        {keyHelp}
      </p>
      <div class="board-foot">
        <div class="legend">{children}</div>
        <span class="readout" aria-live="polite">
          {typing && `${carrying ? `Carrying the ${carrying}. ` : ""}${describe(picture, cursor)}`}
        </span>
        <span class="readout">{!typing && hovered.value && describe(picture, hovered.value)}</span>
        <div class="zoom">
          <IconButton
            icon="minus"
            label="Zoom out"
            disabled={isWhole}
            onClick={() => surface.look(1 / 1.6, centre)}
          />
          <IconButton icon="plus" label="Zoom in" onClick={() => surface.look(1.6, centre)} />
          <IconButton
            icon="fit"
            label="Show all"
            disabled={isWhole}
            onClick={() => surface.look(0, centre)}
          />
        </div>
      </div>
    </div>
  );
}
