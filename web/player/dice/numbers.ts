/** Numbers as the sheet and the roll card print them, with a true minus sign. */
import type { RollLine } from "../../generated/protocol";

export function printed(value: number): string {
  return String(value).replace("-", "−");
}

export function signed(amount: number): string {
  return amount < 0 ? printed(amount) : `+${amount}`;
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

export function added(lines: RollLine[]): number {
  return sum(lines.map((line) => line.amount));
}
