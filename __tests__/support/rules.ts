import { lowered } from "../../src/check/assumptions/trial.ts";
import { idOf } from "../../src/kube/id.ts";
import { combine, diagnose, isConditional, type Rule } from "../../src/rules/rule.ts";

const resourcesOf = (objects: any[] = []) =>
  objects.map((each) => ({
    ...each,
    id: idOf(each.object),
    kind: each.object.kind,
    text: JSON.stringify(each.object),
    kustomization: {},
  }));

/** A render that was never made: `side` gives its owner, its objects and its chart. */
export function resultOf(side: any, kind = "HelmRelease", platform?: object): any {
  const { owner, manifests, crds, chart, again, patches = [], failures = [] } = side;
  return {
    target: {
      kind,
      id: idOf(owner),
      object: owner,
      resource: { object: owner, kustomization: {} },
      kustomization: {},
      inputs: { values: [] },
    },
    owner,
    conditions: { platform },
    rendered: failures.length === 0,
    resources: resourcesOf(manifests),
    crds: resourcesOf(crds),
    chart: again ? { ...chart, traits: { ...chart.traits, volatile: true } } : chart,
    patches,
    failures,
    rerender: async () => resultOf({ ...side, manifests: again }, kind, platform),
  };
}

/** Runs rules on a change, and lowers what holds only on a condition. */
export async function runOn(change: any, ...rules: Rule[]): Promise<any[]> {
  const found = rules.map(async (rule) => {
    const checks = [rule.checkRender, rule.check].flatMap((check) => check ?? []);
    return (await combine(...checks)(change)).map((init) => diagnose(rule, init));
  });
  return (await Promise.all(found))
    .flat()
    .map(({ target: _, ...each }) => (isConditional(each) ? lowered(each) : { blocking: false, ...each }));
}

/** What rules say of one target, in a cluster that holds only `surroundings`. */
export function diagnosticsOf(subject: any, ...rules: Rule[]) {
  const { kind, base, history = "new", surroundings = {} } = subject;
  const { crds = [], storageClasses = [], declaredApis } = surroundings;
  const platform = { ...subject.platform, declaredApis };
  const wrapped = (objects: any[]) => resourcesOf(objects.map((object) => ({ object })));
  const cluster = {
    config: {},
    graph: { mayYield: () => [] },
    context: { placeholders: { within: () => [] } },
    schemaUrlsOf: () => [],
    crdsOf: async () => ({ items: [], gaps: [] }),
    list: async () => ({ items: wrapped(storageClasses), gaps: [] }),
  };
  const target = { head: resultOf(subject, kind, platform), base: base && resultOf(base, kind, platform), history };
  return runOn({ head: cluster, targets: [target], removedTargets: [], renderedCrds: () => wrapped(crds) }, ...rules);
}
