import { plainLine } from "../report/plain-text.ts";

const ERASE_LINE = "\r\x1b[2K";

interface Progress {
  show: ((text: string) => void) | undefined;
  clear(): void;
}

/** One status line that rewrites itself, on a terminal only. */
export function progressLine(stream: NodeJS.WriteStream): Progress {
  if (!stream.isTTY || process.env.TERM === "dumb") return { show: undefined, clear: () => {} };
  return {
    show: (text) => stream.write(`${ERASE_LINE}${plainLine(text).slice(0, (stream.columns || 80) - 1)}`),
    clear: () => stream.write(ERASE_LINE),
  };
}
