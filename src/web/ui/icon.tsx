/** Lines on a grid of 24. */
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  chat: "M4 5h16v11H10l-4.5 4v-4H4z",
  leave: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7 4.5v15l12-7.5z",
  restart: "M19 12a7 7 0 1 1-2.6-5.4M17 2.5v4.5h-4.5",
  turnLeft: "M5 12a7 7 0 1 0 2.6-5.4M7 2.5v4.5h4.5",
  retry: "M4 11V9a3 3 0 0 1 3-3h12l-3-3M20 13v2a3 3 0 0 1-3 3H5l3 3",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-2",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h2",
  edit: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  mirror: "M12 3v18M8 7v10H3zM16 7v10h5z",
  hint: "M9.5 21h5M9 17.5v-1.5c0-1.5-3-3-3-7a6 6 0 0 1 12 0c0 4-3 5.5-3 7v1.5z",
  heat: "M6 18L18 6M5 7.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M14 16.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.3-1.8 3M12 19v.2",
  review: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  flag: "M7 21V3l12 5-12 5",
  dig: "M6 3l13 8-6 1.5 3 7-3 1.2-3-7L6 18z",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  down: "M5 9l7 7 7-7",
  drop: "M12 3v12M6 10l6 6 6-6M5 21h14",
  first: "M6 5v14M18 5l-8 7 8 7",
  last: "M18 5v14M6 5l8 7-8 7",
  hold: "M4 8h13l-3-3M20 16H7l3 3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M5 17a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  file: "M3 19V5h6l2 3h10v11z",
  download: "M12 3v12M8 11l4 4 4-4M5 20h14",
  check: "M4 13l5 5L20 6",
  warning: "M12 4L3 20h18zM12 10v4M12 17v.2",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  clock: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3 3",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
