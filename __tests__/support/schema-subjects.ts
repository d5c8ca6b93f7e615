import { fluxMinor, kubeMinor } from "../../src/config/platform.ts";
import { apiRemoved } from "../../src/rules/api-removed.ts";
import { applyRefused } from "../../src/rules/apply-refused.ts";
import { invalidField } from "../../src/rules/invalid-field.ts";
import { unknownField } from "../../src/rules/unknown-field.ts";
import { resolveQuotes } from "../../src/util/quote.ts";
import { diagnosticsOf } from "./rules.ts";

const manifestsOf = (objects) => objects.map((object) => ({ object, template: "templates/all.yaml" }));

/** A new HelmRelease of `objects` on Kubernetes 1.34 and Flux 2.9, unless the options say otherwise. */
function subjectOf(objects, options: any = {}): any {
  const { kind = "HelmRelease", spec = {}, base, baseSpec = spec, crdFolder = [], baseCrdFolder = [] } = options;
  const owner = (spec) => ({
    apiVersion: "example.test/v1",
    kind,
    metadata: { name: "web", namespace: "default" },
    spec,
  });
  const chart = (name = "web") => ({ name, traits: { askedApis: options.askedApis ?? [] } });
  return {
    kind,
    owner: owner(spec),
    manifests: manifestsOf(objects),
    crds: manifestsOf(crdFolder),
    chart: chart(options.chartName),
    platform: { kube: kubeMinor(options.kube ?? 34), flux: options.flux ?? fluxMinor(9), gates: options.gates ?? {} },
    surroundings: { crds: options.crds ?? [], storageClasses: [], declaredApis: options.declaredApis ?? [] },
    patches: options.patches ?? [],
    history: options.history ?? (base ? "existing" : "new"),
    base: base && {
      owner: owner(baseSpec),
      manifests: manifestsOf(base),
      crds: manifestsOf(baseCrdFolder),
      chart: chart(),
    },
  };
}

export async function schemaProblems(objects, options?) {
  const plain = (text) => resolveQuotes(text, (span) => span);
  return (await diagnosticsOf(subjectOf(objects, options), unknownField, invalidField, apiRemoved, applyRefused)).map(
    (problem) => ({ ...problem, message: plain(problem.message), fix: plain(problem.fix) }),
  );
}

/** A copy with each value set at its path, whose keys are joined by `>`. Undefined removes. */
export function edited(object, edits: Record<string, unknown>): any {
  const copy = structuredClone(object);
  for (const [path, value] of Object.entries(edits)) {
    const keys = path.split(">");
    const last = keys.pop() as string;
    let node = copy;
    for (const key of keys) {
      node[key] ??= {};
      node = node[key];
    }
    if (value !== undefined) node[last] = value;
    else if (Array.isArray(node)) node.splice(Number(last), 1);
    else delete node[last];
  }
  return copy;
}
