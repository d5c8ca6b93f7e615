import type { Report } from "../check/report.ts";
import type { Severity } from "../config/config.ts";
import { formatId, type ResourceId } from "../kube/id.ts";
import { RULES } from "../rules/index.ts";
import { memoize } from "../util/memoize.ts";
import { plainLine } from "./plain-text.ts";
import type { Command } from "./wording.ts";

const RANKS: Record<Severity, number> = { notice: 1, warning: 2, error: 3 };
const NO_TARGET: ResourceId = { group: "", kind: "", namespace: "", name: "" };

interface Series {
  labels: string;
  /** The highest severity of each rule that fired. */
  fired: Map<string, Severity>;
}

function labelsOf(values: Record<string, string>): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}="${plainLine(value).replace(/[\\"]/g, "\\$&")}"`)
    .join(",");
}

function gauge(name: string, help: string, samples: string[]): string {
  return `# HELP ${name} ${help}\n# TYPE ${name} gauge\n${samples.map((sample) => `${name}${sample}\n`).join("")}`;
}

/** Prometheus' text format, for a Pushgateway or the node exporter's textfile collector. */
export function prometheusReport(report: Report, command: Command): string {
  const byTarget = new Map<string, Series>();
  const seriesOf = (cluster: string, id: ResourceId): Series =>
    memoize(byTarget, `${cluster}\n${formatId(id)}`, () => ({
      labels: labelsOf({ cluster, kind: id.kind, namespace: id.namespace, name: id.name }),
      fired: new Map(),
    }));
  for (const target of report.targets) seriesOf(target.cluster, target);
  for (const { cluster, target = NO_TARGET, rule, severity } of report.findings) {
    const { fired } = seriesOf(cluster, target);
    if (RANKS[severity] >= RANKS[fired.get(rule) ?? "notice"]) fired.set(rule, severity);
  }

  const rules = RULES.filter(({ commands = ["check"] }) =>
    commands.includes(command === "diff" ? "check" : command),
  ).map(({ id }) => id);
  const samples = [...byTarget.values()].flatMap(({ labels, fired }) =>
    [...new Set([...rules, ...fired.keys()])].map(
      (rule) => `{${labels},rule="${rule}",severity="${fired.get(rule) ?? "none"}"} ${fired.has(rule) ? 1 : 0}`,
    ),
  );
  const verdicts = ["pass", "fail", "incomplete"].map(
    (verdict) => `{verdict="${verdict}"} ${verdict === report.verdict ? 1 : 0}`,
  );
  return (
    gauge("flux_preflight_finding", "1 where the rule fires for the release, else 0.", samples) +
    gauge("flux_preflight_verdict", "1 for the verdict of the run, else 0.", verdicts)
  );
}
