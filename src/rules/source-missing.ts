import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { clonesThisRepository } from "../flux/locality.ts";
import { ofKind } from "../flux/resource.ts";
import type { Supply } from "../helm/release-inputs.ts";
import { describeId, formatId } from "../kube/id.ts";
import { fieldsAt, type KubeObject, textAt } from "../kube/object.ts";
import { quoteUrl } from "../sources/download.ts";
import { quote } from "../util/quote.ts";
import { combine, conditions, type DiagnosticInit, eachFailure, eachTarget, knownValues, type Rule } from "./rule.ts";
import { eachUnmet } from "./words/unmet.ts";

const nameOf = ({ head }: TargetChange): string => describeId(head.target.id);

/** `version 1.0.0 of chart web`, as far as the manifests say. A chart in Git has only the version that it holds. */
function describeChart(supply: Supply | undefined): string {
  const named = (name: string, version: unknown): string =>
    `${version ? `version ${quote(String(version))} of ` : ""}chart ${name}`;
  if (supply?.kind === "chart" && supply.spec.chart) {
    const { spec, from } = supply;
    return named(
      quote(String(spec.chart)),
      from.kind === "remote" && from.source.kind === "HelmRepository" && spec.version,
    );
  }
  if (supply?.kind !== "remote" || supply.source.kind !== "OCIRepository") return "the chart";
  const { digest, semver, tag } = fieldsAt(supply.source, "spec", "ref");
  return named(quoteUrl(textAt(supply.source, "spec", "url") ?? ""), digest || semver || tag);
}

function cannotGet(target: TargetChange): string {
  const release = target.head.target;
  const supply = release.kind === "HelmRelease" ? release.inputs.supply : undefined;
  return `Flux cannot get ${describeChart(supply)} for ${nameOf(target)}.`;
}

/** Without a ref, source-controller clones `master`, and not the remote's default branch. */
function ownSourcesWithoutRef({ head, base, history }: TargetChange, change: ClusterChange): DiagnosticInit[] {
  const { home } = change.head.context;
  const lacksRef = (object: KubeObject): boolean => !Object.values(fieldsAt(object, "spec", "ref")).some(Boolean);
  return (home.hasMaster ? [] : ofKind(head.resources, "GitRepository"))
    .filter(({ object }) => clonesThisRepository(object, home) && lacksRef(object))
    .map(({ id, text }) => ({
      key: `ref:${formatId(id)}`,
      at: { kind: "object", object: id, path: ["spec", "url"] },
      message: `${describeId(id)} has no ref, so Flux clones the branch master. This checkout has no such branch, so nothing that is merged here reaches the cluster through it.`,
      fix: "Set spec.ref.branch to the branch that changes are merged into.",
      assumes: conditions(
        history === "unknown" || base?.resources.some((earlier) => earlier.text === text)
          ? ["the remote has no branch master"]
          : [],
      ),
    }));
}

const unmetSources = eachUnmet(["source"], ({ need }) => ({
  needs: `takes its files from ${describeId(need.id)}`,
  effect: "Flux waits for the source, and does nothing with this object meanwhile.",
}));

export const sourceMissing: Rule = {
  id: "source-missing",
  level: "error",
  summary: "A source is defined nowhere, or lacks the chart or version",
  check: combine(eachTarget(ownSourcesWithoutRef), unmetSources),
  checkRender: eachFailure(
    {
      "chart-missing": (
        { reason, fix = "Correct the chart's name, version or address, or publish it first." },
        target,
      ) => ({
        key: "chart",
        message: `${cannotGet(target)} ${reason}`,
        fix,
      }),
      "chart-not-generated": ({ reason }, target) => ({
        key: "artifact",
        message: `${cannotGet(target)} ${reason}`,
        fix: "Correct the generator's copy.",
      }),
      "revision-missing": ({ source, reason }, target) => ({
        key: "revision",
        message: `Flux cannot get the files of ${nameOf(target)} from ${describeId(source)}. ${reason}`,
        fix: "Correct the source's ref or address, or publish that revision first.",
      }),
      "distribution-missing": ({ reason }, target) => ({
        key: "distribution",
        message: `flux-operator cannot build ${nameOf(target)}. ${reason}`,
        fix: "Correct the field at this line.",
        assumes: [knownValues(reason)],
      }),
      "source-undefined": ({ id }, target) => {
        const key = `undefined:${formatId(id)}`;
        const fix = "Correct the reference's kind, name and namespace, or add the source.";
        if (id.name === "") return { key, message: `${nameOf(target)} names no source for its chart.`, fix };
        const otherwise = {
          key,
          message: `${nameOf(target)} was not rendered, because no manifest defines ${describeId(id)}. Something else must make that source.`,
          fix: "Define the source in the repository to have the release checked.",
        };
        const message = `The source ${describeId(id)} is defined nowhere in this cluster. ${cannotGet(target)}`;
        return { key, message, fix, assumes: [{ kind: "absent", id, otherwise }] };
      },
    },
    { blocking: true },
  ),
};
