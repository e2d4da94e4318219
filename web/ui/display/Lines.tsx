/** A list of plain lines. */
export function Lines({ lines, class: extra }: { lines: string[]; class: string }) {
  return (
    <ul class={extra}>
      {lines.map((line, at) => (
        <li key={at}>{line}</li>
      ))}
    </ul>
  );
}
