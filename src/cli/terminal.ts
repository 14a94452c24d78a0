// What the command says: results on standard output, and progress on standard error if that is a terminal.

/** Where the command writes. `process` is one. */
export interface Streams {
  stdout: { write(text: string): unknown };
  stderr: { write(text: string): unknown; isTTY?: boolean; columns?: number };
}

/** What a command did, for programs and for people. */
export interface Result {
  json: Record<string, unknown>;
  lines: string[];
}

/** Shows what is going on, and the share that is done if that is known. */
export type ShowProgress = (title: string, fraction?: number) => void;

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\u001b[K";

/** Text from a file could else move the cursor or recolour the terminal. */
export const printable = (line: string): string => line.replace(/[^\P{Cc}\n]/gu, "\ufffd");

export function createProgress({ stderr }: Streams): { show: ShowProgress; clear(): void } {
  let shown = "";
  function draw(line: string): void {
    if (stderr.isTTY && line !== shown) stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    shown = line;
  }
  return {
    show(title, fraction) {
      if (fraction === undefined) return draw(`${printable(title)}…`);
      const bar = "█".repeat(Math.round(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, "░");
      draw(`${bar} ${String(Math.floor(100 * fraction)).padStart(3)}%  ${printable(title)}`);
    },
    clear: () => draw(""),
  };
}

/** Rows of a name and a value, with the values in line. */
export function aligned(rows: string[][]): string[] {
  const width = Math.max(0, ...rows.map(([name]) => name.length));
  return rows.map(([name, value]) => `  ${name.padEnd(width)}  ${value}`.trimEnd());
}

export const whole = (value: number): string => (Math.round(value) + 0).toLocaleString("en");
export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
