import { type ClusterChange, keepsOldChart, outputDiffers, type TargetChange } from "../cluster/change.ts";
import { localChart } from "../helm/chart/local.ts";
import { describeId, idKey } from "../kube/id.ts";
import { mentions, textOf } from "../repo/content.ts";
import { childOf, folderOf, relativeTo } from "../repo/paths.ts";
import { atField } from "../repo/place.ts";
import { quote } from "../util/quote.ts";
import { combine, type DiagnosticInit, eachTarget, type Rule } from "./rule.ts";
import { sentences, yamlBlock } from "./words/sentences.ts";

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

/** Where the name's variable is not set at all, variable-unset or build-failed says so. */
async function namelessObjects({ head: { target } }: TargetChange): Promise<DiagnosticInit[]> {
  if (target.kind !== "Kustomization") return [];
  const { nameless = [], unset } = await target.kustomization.build();
  return nameless
    .filter((id) => !unset.some(({ name }) => mentions(id.name, name)))
    .map((id) => ({
      key: `nameless:${idKey(id)}`,
      at: { kind: "input", object: id, path: ["metadata", "name"] },
      message: `Flux will skip ${describeId(id)} and stay Ready. After substitution, its name is empty or not a string.`,
      fix: "Give the variable a value that YAML reads as text, or put a word before it in the name.",
    }));
}

function unlistedManifests({ unlisted = [] }: ClusterChange): DiagnosticInit[] {
  return unlisted.map(({ file, entry, kustomization, owner }) => ({
    key: `unlisted:${entry}`,
    at: { kind: "file", file, line: 1 },
    reportedOn: owner,
    message: `Flux will not apply ${quote(entry)}, because the kustomization file beside it does not list it.`,
    fix: sentences(
      yamlBlock(`Add it to ${quote(kustomization)}, under resources (or components, if it is one)`, [
        `- ${quote(JSON.stringify(`./${relativeTo(folderOf(kustomization), entry)}`))}`,
      ]),
      "A patch goes under patches, as a path. If the file is meant for later, name it there in a comment.",
    ),
  }));
}

export const changeIgnored: Rule = {
  id: "change-ignored",
  level: "warning",
  summary: "Flux will never deploy this edit",
  check: combine(eachTarget(unversionedChart), eachTarget(namelessObjects), unlistedManifests),
};
