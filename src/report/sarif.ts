import { version } from "../../package.json";
import { EXIT_CODES, type Finding, type Report } from "../check/report.ts";
import { describeId, formatId } from "../kube/id.ts";
import { RULES, ruleOf } from "../rules/index.ts";
import type { Rule } from "../rules/rule.ts";
import { digestOf } from "../util/digest.ts";
import { asShown } from "./grouping.ts";
import { plainJson, plainText } from "./plain-text.ts";
import { projectUrl, ruleUrl } from "./rule-docs.ts";
import { describeClusters } from "./wording.ts";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = { error: "error", warning: "warning", notice: "note", off: "none" } as const;

function descriptor({ id, summary, level }: Rule): object {
  const url = ruleUrl(id);
  return {
    id,
    name: id.replace(/(?:^|-)(.)/g, (_, letter: string) => letter.toUpperCase()),
    shortDescription: { text: summary },
    fullDescription: { text: `${summary}.` },
    helpUri: url,
    help: url
      ? { text: `${summary}. See ${url}`, markdown: `${summary}. See [${id}](${url}).` }
      : { text: `${summary}.` },
    defaultConfiguration: { enabled: level !== "off", level: LEVELS[level] },
  };
}

function uriOf(path: string): string {
  // Buffer replaces a lone surrogate, which encodeURIComponent would throw on.
  return Buffer.from(path).toString().split("/").map(encodeURIComponent).join("/");
}

function messageText({ target, cluster, message, fix }: Finding): string {
  const clusters = describeClusters([cluster]);
  const subject = [target && describeId(target), clusters && `(${clusters})`].filter(Boolean).join(" ");
  const text = `${subject ? `${subject}: ` : ""}${message}${fix ? `\nFix: ${fix}` : ""}`;
  // SARIF reads [text](target) as a link.
  return plainText(text).replaceAll("](", "] (");
}

function result(finding: Finding): object {
  const { rule, severity, cluster, target, file, line, fingerprint, preexisting } = finding;
  return {
    ruleId: rule,
    ruleIndex: RULES.indexOf(ruleOf(rule)),
    level: LEVELS[severity],
    message: { text: messageText(asShown(finding)) },
    locations: [
      {
        // GitHub refuses a whole file in which one result has no physical location.
        physicalLocation: {
          artifactLocation: { uri: uriOf(file ?? (cluster || ".")) },
          region: { startLine: line ?? 1 },
        },
        logicalLocations: target && [{ name: target.name, fullyQualifiedName: formatId(target), kind: "resource" }],
      },
    ],
    partialFingerprints: { "fluxPreflight/v1": digestOf([rule, cluster, target ? formatId(target) : "", fingerprint]) },
    properties: { cluster, preexisting },
  };
}

export function sarifReport({ verdict, findings }: Report): string {
  const driver = { name: "flux-preflight", version, informationUri: projectUrl(), rules: RULES.map(descriptor) };
  return plainJson({
    $schema: SCHEMA,
    version: "2.1.0",
    runs: [
      {
        tool: { driver },
        // Code scanning refuses an unsuccessful run, which keeps it from closing alerts that were not rechecked.
        invocations: [{ executionSuccessful: verdict !== "incomplete", exitCode: EXIT_CODES[verdict] }],
        results: findings.map(result),
      },
    ],
  });
}
