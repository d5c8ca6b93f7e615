import { writeFileSync } from "node:fs";

const WIDTH = 120;

/** Indented JSON in which a list or map that fits stays on its key's line. `used` is that line's length so far. */
function format(value, indent, used) {
  const flat = JSON.stringify(value, null, 1).replace(/\n */g, " ");
  if (typeof value !== "object" || value === null || used + flat.length < WIDTH) return flat;
  const isList = Array.isArray(value);
  const lines = Object.entries(value)
    .filter(([, child]) => child !== undefined)
    .map(([key, child]) => {
      const start = `${indent}  ${isList ? "" : `${JSON.stringify(key)}: `}`;
      return start + format(child, `${indent}  `, start.length);
    });
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

export function writeTable(name, table) {
  writeFileSync(new URL(`../data/${name}.json`, import.meta.url), `${format(table, "", 0)}\n`);
}
