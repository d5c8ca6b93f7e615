import { asApplied } from "../apply/applied.ts";
import type { CommandContext } from "../check/context.ts";
import { reportOf } from "../check/findings.ts";
import { type CheckResult, runPipeline } from "../check/pipeline.ts";
import type { Report } from "../check/report.ts";
import type { Target } from "../cluster/target.ts";
import { withoutSecrets } from "../diff/secret-values.ts";
import { formatId } from "../kube/id.ts";
import { homeOf } from "../repo/history.ts";
import { UsageError } from "../util/errors.ts";
import { toYaml } from "../yaml/parse.ts";

function namesOf({ id }: Target): string[] {
  return [id.name, `${id.namespace}/${id.name}`, formatId(id)];
}

/** What Flux would apply for the named targets, or for all: a YAML stream or a JSON List, and what could not be rendered. */
export async function render(
  context: CommandContext,
  { names, json, showSecrets }: { names: readonly string[]; json: boolean; showSecrets: boolean },
): Promise<{ text: string; report: Report }> {
  const [repository, head, config] = await Promise.all([context.repository(), context.workingTree(), context.config()]);
  const change = { base: undefined, head, files: [], home: await homeOf(repository.git, undefined), config };
  const isNamed = (target: Target): boolean =>
    names.length === 0 || namesOf(target).some((name) => names.includes(name));
  const missingIn = ({ clusters }: CheckResult): string | undefined => {
    const found = clusters.flatMap(({ targets }) => targets.flatMap((target) => namesOf(target.head.target)));
    return names.find((name) => !found.includes(name));
  };

  let result = await runPipeline(context, change, { renderOnly: true, wanted: names.length > 0 ? isNamed : undefined });
  // It may be one that only another release's chart renders, or one below a Kustomization that does not build.
  if (missingIn(result)) result = await runPipeline(context, change, { renderOnly: true });
  const missing = missingIn(result);
  if (missing) {
    const broken = result.diagnostics.find(
      ({ diagnostic }) => diagnostic.target?.head?.target.kind === "Kustomization" && diagnostic.severity === "error",
    );
    const hint = broken ? ` One that may apply it does not build; see ${broken.file}.` : "";
    throw new UsageError(`No HelmRelease, FluxInstance or Kustomization is named ${missing}.${hint}`);
  }
  const clusters = result.clusters.map((each) => ({
    ...each,
    targets: each.targets.filter((target) => isNamed(target.head.target)),
  }));
  const diagnostics = result.diagnostics.filter(
    ({ diagnostic: { target } }) => names.length === 0 || (target?.head && isNamed(target.head.target)),
  );
  const report = reportOf(context, change, { clusters, diagnostics }, { renderOnly: true });

  const { secrets } = context.runtime;
  const documents = clusters.flatMap(({ change: { head: cluster }, targets }) =>
    targets.flatMap((target) => {
      const source = `${formatId(target.head.target.id).replace(/[^/]+/g, (name) => secrets.maskName(name))} (${cluster.path})`;
      const objects = asApplied(target.head).map((each) => (showSecrets ? each.object : withoutSecrets(each, secrets)));
      return objects.map((object) => ({ source, object }));
    }),
  );
  const text = json
    ? `${JSON.stringify({ apiVersion: "v1", kind: "List", items: documents.map(({ object }) => object) }, null, 2)}\n`
    : documents
        .map(({ source, object }) => `---\n# ${source.replace(/[\p{Cc}\u2028\u2029]/gu, " ")}\n${toYaml(object)}`)
        .join("");
  return { text, report };
}
