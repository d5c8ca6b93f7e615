import { COMMANDS, flagList } from "./arguments.ts";

function columns(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join("\n");
}

export function helpText(): string {
  const flags = flagList().map(
    ([name, { value, commands, help }]) =>
      [`--${name}${value ? ` ${value}` : ""}`, `${commands ? `${commands.join(", ")}: ` : ""}${help}`] as const,
  );
  return `Renders what a change to a Flux repository affects, and says what will fail to apply.

Usage: flux-preflight COMMAND [FLAGS]

${columns(Object.values(COMMANDS).map(({ usage, job }) => [usage, job]))}

Flags:
${columns(flags)}

Environment:
${columns([
  ["FLUX_PREFLIGHT_CACHE", "The cache folder"],
  ["FLUX_PREFLIGHT_CREDENTIALS", "One HOST=USER:PASSWORD a line"],
])}

Exit: 0 pass, 1 fail, 2 incomplete or bad usage.
`;
}
