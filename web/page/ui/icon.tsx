const ring = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

const cloudAbove = "M8 12.5a3.2 3.2 0 0 1-.4-6.4 4.5 4.5 0 0 1 8.6-.4A3.4 3.4 0 0 1 16 12.5z";

/** Strokes in a square of 24. */
const paths = {
  route: "M6 7h6v10h6",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  maze: "M9 4h11v16M15 20H4V4M4 9h11v6M9 14v6",
  house: "M3 12l9-8 9 8M6 10v10h12V10M12 20v-5",
  cloud: "M7 18a4 4 0 0 1-.5-8 5.6 5.6 0 0 1 10.8-.5A4.3 4.3 0 0 1 17 18z",
  wind: "M3 9h10a2.5 2.5 0 1 0-2.4-3.2M3 13h15a3 3 0 1 1-2.8 4M3 17h7",
  tree: `${ring(12, 5, 2)}${ring(6, 19, 2)}${ring(18, 19, 2)}M12 7v5M6 17v-5h12v5`,
  picture: `M4 5h16v14H4zM4 17l5-5 4 4 2-2 5 4${ring(15.5, 9, 1)}`,
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  light: `${ring(12, 12, 4)}M12 3v1M12 20v1M3 12h1M20 12h1M5.5 5.5l1 1M17.5 17.5l1 1M5.5 18.5l1-1M17.5 6.5l1-1`,
  dark: "M20 14A8 8 0 1 1 10 4a6.5 6.5 0 0 0 10 10z",
  link: "M9 15l6-6M11 6.5l1.5-1.5a4.5 4.5 0 0 1 6.5 6.5L17.5 13M13 17.5L11.5 19A4.5 4.5 0 0 1 5 12.5L6.5 11",
  move: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  wall: "M4 5h16v14H4zM4 12h16M10 5v7M14 12v7",
  erase: "M8 19l-4-4L14 5l6 6-8 8zM9 10l6 6M12 19h8",
  terrain: "M3 19l6-12 4 8 3-4 5 8z",
  start: `${ring(12, 12, 6)}${ring(12, 12, 4.4)}${ring(12, 12, 2.8)}${ring(12, 12, 1.2)}M12 12h0`,
  exit: `${ring(12, 12, 7)}${ring(12, 12, 5.5)}${ring(12, 12, 4)}`,
  crumbs: `${ring(5, 17, 1)}${ring(10, 11, 1)}${ring(15, 14, 1)}${ring(19, 7, 1)}`,
  walker: `${ring(12, 8, 3.5)}M5 20a7 6 0 0 1 14 0z`,
  west: `${cloudAbove}M17 19H7M9.5 16.5L7 19l2.5 2.5`,
  east: `${cloudAbove}M7 19h10M14.5 16.5L17 19l-2.5 2.5`,
  north: `${cloudAbove}M12 23v-7M9.5 18.5L12 16l2.5 2.5`,
  south: `${cloudAbove}M12 15.5v7M9.5 20l2.5 2.5 2.5-2.5`,
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  back: "M15 6l-6 6 6 6",
  forward: "M9 6l6 6-6 6",
  first: "M6 6v12M17 6l-6 6 6 6",
  last: "M18 6v12M7 6l6 6-6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  warning: "M12 4l9.5 16h-19zM12 10v4M12 17h0",
  info: `${ring(12, 12, 9)}M12 11v5M12 8h0`,
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  dice: "M5 5h14v14H5zM9 9h0M15 9h0M12 12h0M9 15h0M15 15h0",
};

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
