import "./Die.css";

/** Which of a three-by-three grid's cells hold a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
/** The faces to the right of and above each face. Opposite faces add up to seven. */
const NEIGHBOURS = [
  [2, 3],
  [3, 1],
  [1, 2],
  [5, 1],
  [1, 4],
  [4, 2],
] as const;
const FACETS = [
  ["lit", "50,2 8,26 50,18"],
  ["lit", "50,2 92,26 50,18"],
  ["lit", "8,26 50,18 17,71"],
  ["mid", "92,26 50,18 83,71"],
  ["mid", "8,26 17,71 8,74"],
  ["dark", "92,26 83,71 92,74"],
  ["mid", "8,74 17,71 50,98"],
  ["dark", "92,74 83,71 50,98"],
  ["dark", "17,71 83,71 50,98"],
  ["front", "50,18 83,71 17,71"],
] as const;

/** A d6 or a d20, showing its value or, before the roll, none. It only decorates: the card says the numbers. */
export function Die({ sides, value }: { sides: number; value: number | undefined }) {
  return (
    <span class="die centred" data-sides={sides} aria-hidden="true">
      {sides === 6 ? <Cube value={value} /> : <Icosahedron value={value} />}
    </span>
  );
}

function Cube({ value }: { value: number | undefined }) {
  const front = value ?? 1;
  const [right, top] = NEIGHBOURS[front - 1] ?? NEIGHBOURS[0];
  const faces = { front, right, top, back: 7 - front, left: 7 - right, bottom: 7 - top };
  return (
    <span class="die-cube">
      {Object.entries(faces).map(([side, pips]) => (
        <span key={side} class="die-face fill" data-side={side}>
          <svg viewBox="0 0 40 40" aria-hidden="true">
            {side === "front" && value === undefined ? (
              <text x="20" y="28.5">
                ?
              </text>
            ) : (
              PIPS[pips - 1]?.map((cell) => (
                <circle
                  key={cell}
                  cx={10.5 + 9.5 * (cell % 3)}
                  cy={10.5 + 9.5 * Math.floor(cell / 3)}
                  r="3.6"
                />
              ))
            )}
          </svg>
        </span>
      ))}
    </span>
  );
}

function Icosahedron({ value }: { value: number | undefined }) {
  return (
    <svg class="die-twenty" viewBox="0 0 100 100" aria-hidden="true">
      {FACETS.map(([light, points]) => (
        <polygon key={points} points={points} data-light={light} />
      ))}
      <text x="50" y="64.5">
        {value ?? "?"}
      </text>
    </svg>
  );
}
