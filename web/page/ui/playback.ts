import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../board/geometry.ts";
import { still } from "../state/preferences.ts";

export interface Playback {
  readonly length: number;
  /** From 0 to `length`. It passes smoothly between frames, unless the visitor asked for stillness. */
  readonly time: number;
  readonly frame: number;
  readonly playing: boolean;
  readonly speed: number;
  setSpeed(speed: number): void;
  play(): void;
  /** Stops at that frame. */
  seek(frame: number): void;
}

/** Plays `length` frames, so many a second. `onRest` hears of each frame that it stops at. */
export function usePlayback(length: number, perSecond: number, onRest?: (frame: number) => void): Playback {
  const [reached, setReached] = useState(0);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const clock = useRef(0);

  function goTo(time: number): void {
    clock.current = time;
    setReached(still.value ? Math.floor(time) : time);
  }

  function seek(frame: number): void {
    setPlaying(false);
    goTo(clamp(frame, 0, length));
    onRest?.(clock.current);
  }

  useLayoutEffect(() => {
    if (!playing) return;
    let last = performance.now();
    let request = requestAnimationFrame(function tick(now) {
      const time = clock.current + (clamp(now - last, 0, 250) / 1000) * perSecond * speed;
      last = now;
      if (time >= length) return seek(length);
      goTo(time);
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, speed, length, perSecond]);

  function play(): void {
    if (clock.current >= length) goTo(0);
    setPlaying(true);
  }

  const time = Math.min(reached, length);
  return { length, time, frame: Math.floor(time), playing, speed, setSpeed, play, seek };
}
