import "./Icon.css";

/** Strokes on a 24-unit grid, for the interface. Pictures of things in a world are not here. */
const PATHS = {
  alert: "M12 4 2.8 19.5h18.4zM12 10v4.5M12 17v.1",
  back: "M19 12H5M11 6l-6 6 6 6",
  bag: "M6 8h12l1.5 12h-15zM9 11V7a3 3 0 0 1 6 0v4",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zV20",
  branch: "M7 4v16M7 15c0-4 10-2 10-8M14 9l3-3.5L20 9",
  check: "m5 12.5 4.5 4.5L19 7.5",
  circle: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z",
  clock: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7.5V12l3 2",
  close: "m6 6 12 12M18 6 6 18",
  coins: "M5 7c0-4 14-4 14 0S5 11 5 7zv5c0 4 14 4 14 0V7M5 12v5c0 4 14 4 14 0v-5",
  compass: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM15.5 8.5l-2 5-5 2 2-5z",
  copy: "M9 9h11v11H9zM15 9V4H4v11h5",
  dice: "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.2 8.2h.6v.6h-.6zM11.7 11.7h.6v.6h-.6zM15.2 15.2h.6v.6h-.6z",
  down: "m6 9.5 6 6 6-6",
  download: "M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14",
  edit: "m4 20 1-4.5L16 4.5a2 2 0 0 1 3.5 3.5L8.5 19zM14 6.5l3.5 3.5",
  expand: "M14 4.5h5.5V10M19.5 4.5 14 10M10 19.5H4.5V14M4.5 19.5 10 14",
  eye: "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  flag: "M6 21V4M6 5c4-2.5 8 2.5 13 0v9c-5 2.5-9-2.5-13 0",
  folder: "M3.5 5.5h6l2 2.5h9v11h-17z",
  forward: "M5 12h14M13 6l6 6-6 6",
  frame: "M4.5 9V4.5H9M15 4.5h4.5V9M19.5 15v4.5H15M9 19.5H4.5V15",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  heart: "M12 20C-1 11.5 6 1 12 7.5 18 1 25 11.5 12 20z",
  info: "M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 11v5M12 8v.1",
  lantern:
    "M9.5 5.5a2.5 2.5 0 0 1 5 0M6.5 9l2.5-3.5h6L17.5 9zM8 9l.8 10h6.4L16 9M7.5 21.5h9M12 12c-2 2.5-1.3 4 0 4s2-1.5 0-4z",
  left: "m14.5 6-6 6 6 6",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  map: "m3.5 6.5 5.5-2 6 2 5.5-2v13l-5.5 2-6-2-5.5 2zM9 4.5v13M15 6.5v13",
  minus: "M5 12h14",
  moon: "M20 14.5A8.5 8.5 0 1 1 9.5 4a7 7 0 0 0 10.5 10.5z",
  more: "M5 11.3a.7.7 0 1 0 0 1.4.7.7 0 0 0 0-1.4zM12 11.3a.7.7 0 1 0 0 1.4.7.7 0 0 0 0-1.4zM19 11.3a.7.7 0 1 0 0 1.4.7.7 0 0 0 0-1.4z",
  mute: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5",
  panel: "M3.5 5h17v14h-17zM14.5 5v14",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 14v6M14 17h6",
  people:
    "M9 5a3.3 3.3 0 1 0 0 6.6A3.3 3.3 0 0 0 9 5zM2.5 19.5c1-6.5 12-6.5 13 0M15.5 5.2a3.3 3.3 0 0 1 0 6.2M18 15c2 .7 3.2 2.2 3.5 4.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0",
  pin: "M12 21C3 11.5 6.5 3.5 12 3.5S21 11.5 12 21zM12 8a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  play: "M8 5v14l11-7z",
  plus: "M12 5v14M5 12h14",
  quill: "M4 21C7 12 12 5 20.5 3.5 20 11 16 16.5 7 15M11 11h6.5",
  redo: "m15 5 4.5 4.5L15 14M19.5 9.5h-10a5 5 0 0 0 0 10H14",
  refresh: "M19.5 13a7.5 7.5 0 1 1-1.7-5.8L20 9.5M20 4.5v5h-5",
  right: "m9.5 6 6 6-6 6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  send: "M12 19V5M6 11l6-6 6 6",
  settings:
    "M4 7.5h9M18 7.5h2M4 16.5h2M11 16.5h9M15.5 5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM8.5 14a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  shield: "M12 3.5 5 6v6c0 4 3 7 7 8.5 4-1.5 7-4.5 7-8.5V6z",
  sound: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  spark: "M12 3.5c.8 5.5 3 7.7 8.5 8.5-5.5.8-7.7 3-8.5 8.5-.8-5.5-3-7.7-8.5-8.5 5.5-.8 7.7-3 8.5-8.5z",
  speech: "M4 5h16v11h-9l-4 4v-4H4z",
  stop: "M7 7h10v10H7z",
  sword: "M20 4h-4l-8.5 9.5 3 3L20 8zM5.5 11.5l7 7M9 15l-5 5",
  tack: "M8 3.5h8l-1 6 3.5 5h-13l3.5-5zM12 14.5V21",
  target: "M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM12 3v3M12 18v3M3 12h3M18 12h3M12 12v.1",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5",
  undo: "M9 5 4.5 9.5 9 14M4.5 9.5h10a5 5 0 0 1 0 10H10",
  unlisted: "M6 3.5h12.5v17H6zM9 3.5v17M3 21 21 3",
  unseen: "M3 9.5c4.5 7 13.5 7 18 0M12 15v3.5M7 13.5l-2 3M17 13.5l2 3",
  up: "m6 14.5 6-6 6 6",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 19.5h14",
} as const;

export type IconName = keyof typeof PATHS;

/** A decorative icon in the size and colour of the text around it. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
