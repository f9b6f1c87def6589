import { figure } from "../engine/wording.ts";
import { IconButton } from "./buttons.tsx";
import type { Playback } from "./playback.ts";

const speeds = [0.25, 1, 4, 16, 256];

/** Play, pause, step and scrub. `unit` is what a frame is called. */
export function Transport({ playback, unit }: { playback: Playback; unit: string }) {
  const { length, frame, playing, speed, seek } = playback;
  const place = `${unit} ${figure(frame)} of ${figure(length)}`;
  return (
    <div class="transport">
      <div class="transport-buttons">
        <IconButton icon="first" label="To the beginning" disabled={frame === 0} onClick={() => seek(0)} />
        <IconButton icon="back" label="Step back" disabled={frame === 0} onClick={() => seek(frame - 1)} />
        <IconButton
          primary
          icon={playing ? "pause" : "play"}
          label={playing ? "Pause" : "Play"}
          disabled={length === 0}
          onClick={playing ? () => seek(frame) : playback.play}
        />
        <IconButton
          icon="forward"
          label="Step forward"
          disabled={frame === length}
          onClick={() => seek(frame + 1)}
        />
        <IconButton icon="last" label="To the end" disabled={frame === length} onClick={() => seek(length)} />
      </div>
      <input
        type="range"
        aria-label={unit}
        aria-valuetext={place}
        min={0}
        max={length}
        value={frame}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <span class="transport-place">{place}</span>
      <select
        aria-label="Speed"
        value={speed}
        onChange={({ currentTarget }) => playback.setSpeed(+currentTarget.value)}
      >
        {speeds.map((choice) => (
          <option key={choice} value={choice}>
            {choice < 1 ? "¼" : choice}×
          </option>
        ))}
      </select>
    </div>
  );
}
