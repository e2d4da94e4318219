import type { SheetGrid } from "../../generated/protocol";
import { Section } from "../../ui/display/Section";
import "./SheetTable.css";

/** One of the world's own tables. */
export function SheetTable({ table: { name, columns, rows } }: { table: SheetGrid }) {
  return (
    <Section title={name}>
      {rows.length === 0 ? (
        <p class="muted">Nothing yet. The story fills this in.</p>
      ) : (
        <div class="sheet-table">
          <table aria-label={name}>
            {columns.length > 0 && (
              <thead>
                <tr>
                  {["Name", ...columns].map((column, index) => (
                    <th key={index} scope="col" dir="auto">
                      {column}
                    </th>
                  ))}
                </tr>
              </thead>
            )}
            <tbody>
              {rows.map(([row, ...cells]) => (
                <tr key={row}>
                  <th scope="row" dir="auto">
                    {row}
                  </th>
                  {cells.map((cell, index) => (
                    <td key={index} dir="auto">
                      {cell}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </Section>
  );
}
