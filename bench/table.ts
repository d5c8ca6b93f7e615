import type { Contender, Usage } from "./contender.ts";

export interface Reference {
  label: string;
  /** The reference is the sum of these medians, each times its factor. */
  terms: [factor: number, contender: Contender][];
}

export interface Figures {
  seconds: number;
  reference: number;
  usage: Usage;
}

export interface Goal {
  text: string;
  holds(figures: Figures): boolean;
}

export interface Line {
  title: string;
  contender: Contender;
  against?: Reference;
  goals?: Goal[];
}

export function against(label: string, ...contenders: Contender[]): Reference {
  return { label, terms: contenders.map((contender) => [1, contender]) };
}

export function atMost(ratio: number, text = `${ratio} ×`): Goal {
  return { text, holds: ({ seconds, reference }) => seconds <= ratio * reference };
}

const TOOLS = ["helm", "kustomize", "git"];
const HEADINGS = ["Run", "Seconds", "Against", "Its seconds", "Ratio", "At most", "Holds"];
const USAGE_HEADINGS = [...TOOLS, "Node's peak MB", "Requests", "Bytes downloaded"];

function usageCells(usage: Usage | undefined): string[] {
  if (!usage) return USAGE_HEADINGS.map(() => "");
  const counts = [
    ...TOOLS.map((tool) => usage.children[tool] ?? 0),
    usage.peakBytes / 1e6,
    usage.requests,
    usage.bytes,
  ];
  return counts.map((count) => Math.round(count).toLocaleString("en"));
}

/** `medians` and `usages` are by contender's name. */
export function markdownTable(
  lines: readonly Line[],
  medians: ReadonlyMap<string, number>,
  usages: ReadonlyMap<string, Usage | undefined>,
): string {
  const secondsOf = ({ name }: Contender): number => medians.get(name) ?? Number.NaN;
  const rows = lines.map(({ title, contender, against, goals = [] }) => {
    const seconds = secondsOf(contender);
    const reference = against?.terms.reduce((sum, [factor, term]) => sum + factor * secondsOf(term), 0) ?? Number.NaN;
    const usage = usages.get(contender.name);
    const verdicts = goals.map((goal) => goal.holds({ seconds, reference, usage: usage as Usage }));
    return [
      title,
      seconds.toFixed(3),
      ...(against ? [against.label, reference.toFixed(3), (seconds / reference).toPrecision(3)] : ["", "", ""]),
      goals.map(({ text }) => text).join("; "),
      verdicts.map((holds) => (holds ? "yes" : "**no**")).join("; "),
      ...usageCells(usage),
    ];
  });
  const headings = [...HEADINGS, ...USAGE_HEADINGS];
  return [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
