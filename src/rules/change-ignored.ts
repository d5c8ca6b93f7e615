import { type ClusterChange, keepsOldChart, outputDiffers, type TargetChange } from "../cluster/change.ts";
import { localChart } from "../helm/chart/local.ts";
import { textOf } from "../repo/content.ts";
import { childOf, folderOf, relativeTo } from "../repo/paths.ts";
import { atField } from "../repo/place.ts";
import { quote } from "../util/quote.ts";
import { combine, type DiagnosticInit, eachTarget, type Rule } from "./rule.ts";

const DOCUMENTATION = /\.md$|(^|\/)(LICENSE|NOTES\.txt)$/;

function unversionedChart(target: TargetChange): DiagnosticInit[] {
  const { head, base } = target;
  const [before, after] = [base?.chart?.files, head.chart?.files];
  if (!before || !after || head.target.kind !== "HelmRelease" || !head.rendered) return [];
  if (!keepsOldChart(base, head) || !outputDiffers(target)) return [];
  const isEdited = (file: string): boolean =>
    !DOCUMENTATION.test(file) && !(before.has(file) && after.has(file) && before.read(file).equals(after.read(file)));
  if (![...before.paths, ...after.paths].some(isEdited)) return [];
  const local = localChart(head.target.inputs.supply);
  const metadata = childOf(local?.folder ?? "", "Chart.yaml");
  const file = local?.artifact.files.has(metadata) ? local.artifact.repoPath(metadata) : undefined;
  const lines = local && file ? textOf(local.artifact.files.read(metadata)).split("\n") : [];
  return [
    {
      key: "chart-version",
      at: file
        ? { kind: "file", file, line: lines.findIndex((line) => line.startsWith("version:")) + 1 || 1 }
        : atField("spec", "chart", "spec", "chart"),
      message: `Flux will not deploy this edit of chart ${head.chart?.name}, because the chart keeps its version ${head.chart?.version}.`,
      fix: "Raise the version in Chart.yaml. Or set spec.chart.spec.reconcileStrategy to Revision, which upgrades the release on every commit.",
    },
  ];
}

function unlistedManifests({ unlisted = [] }: ClusterChange): DiagnosticInit[] {
  return unlisted.map(({ file, entry, kustomization, owner }) => ({
    key: `unlisted:${entry}`,
    at: { kind: "file", file, line: 1 },
    reportedOn: owner,
    message: `Flux will not apply the new ${quote(entry)}, because ${quote(kustomization)} does not list it.`,
    fix: `Add ${quote(`./${relativeTo(folderOf(kustomization), entry)}`)} there, under resources, or under patches or components if it is one. If it is meant for later, name it there in a comment.`,
  }));
}

export const changeIgnored: Rule = {
  id: "change-ignored",
  level: "warning",
  summary: "Flux will never deploy this edit",
  check: combine(eachTarget(unversionedChart), unlistedManifests),
};
