import type { Platform } from "../config/platform.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { isBuiltInGroup } from "../kube/apis.ts";
import { identityOf } from "../kube/id.ts";
import { groupOf, type KubeObject, type RenderedObject } from "../kube/object.ts";
import { isReinstalled } from "../rules/apply-method.ts";
import { runRules, runSpecRules } from "../rules/index.ts";
import type { Snapshot, Spec, Subject, Surroundings } from "../rules/subject.ts";
import { type Case, referenceProblems } from "./affected.ts";
import { apisFor, crdsAmong, crdsInCluster, groupOfCrd } from "./apis.ts";
import { withDoubts } from "./doubts.ts";
import { type Conditions, evaluate } from "./evaluate.ts";
import { isOff } from "./policy.ts";
import type { Evaluation, Role } from "./render-release.ts";
import type { Run } from "./run.ts";
import type { Target } from "./target.ts";

/** What is supposed of the cluster. A finding is tried again under others before it counts as certain. */
export interface Supposition {
  readonly platform: Platform;
  readonly apis: readonly string[];
}

export interface Judgement {
  readonly supposition: Supposition;
  readonly head: Evaluation;
  readonly base: Evaluation | undefined;
  readonly problems: readonly Diagnostic[];
}

export const sameCause = (a: Diagnostic, b: Diagnostic): boolean => a.rule === b.rule && a.key === b.key;

export const isDeadPatch = ({ rule }: Diagnostic): boolean => rule === "patch-unmatched" || rule === "patch-no-effect";

function conditionsFor({ head, base, history }: Case, supposition: Supposition, role: Role): Conditions {
  const moved =
    base !== undefined && JSON.stringify(releaseIdentity(base.object)) !== JSON.stringify(releaseIdentity(head.object));
  return { ...supposition, role, upgrade: role === "base" || (history !== "new" && !moved), probe: role === "head" };
}

function specOf({ kind, object }: Target, { chart }: Evaluation, { platform }: Supposition, before?: Evaluation): Spec {
  return { kind, owner: object, chart, platform, base: before?.snapshot };
}

/** Both ends at once. */
export async function evaluateCase(
  run: Run,
  subject: Case,
  supposition: Supposition,
): Promise<Pick<Judgement, "head" | "base">> {
  const [head, base] = await Promise.all([
    evaluate(run, subject.head, conditionsFor(subject, supposition, "head")),
    subject.base && evaluate(run, subject.base, conditionsFor(subject, supposition, "base")),
  ]);
  return { head: await headAs(run, subject, supposition, "head", { head, base }), base };
}

/** Only the fetched charts show that the chart's name changes, which makes head an install after all. */
function headAs(
  run: Run,
  subject: Case,
  supposition: Supposition,
  role: Role,
  { head, base }: Pick<Judgement, "head" | "base">,
): Promise<Evaluation> {
  const conditions = conditionsFor(subject, supposition, role);
  const upgrade = conditions.upgrade && !isReinstalled(specOf(subject.head, head, supposition, base));
  return evaluate(run, subject.head, { ...conditions, upgrade });
}

/** A second render of head, for a chart whose output may differ by chance. */
export async function renderAgain(
  run: Run,
  subject: Case,
  { supposition, head, base }: Omit<Judgement, "problems">,
): Promise<Snapshot | undefined> {
  if (!head.chart?.traits.volatile) return undefined;
  return (await headAs(run, subject, supposition, "again", { head, base })).snapshot;
}

/** What holds from the start: the CRDs of what is rendered anyway are served. */
export async function firstSupposition(run: Run, subject: Case): Promise<Supposition> {
  const plain = { platform: await subject.site.platform(), apis: [] };
  const { head } = await evaluateCase(run, subject, plain);
  if (!head.chart) return plain;
  // A release's own templates install their CRDs only once they have rendered.
  const installed = subject.site.crds.filter(({ owner }) => subject.history !== "new" || owner !== subject.head);
  const more = apisFor(
    head.chart,
    installed.map(({ crd }) => crd),
  );
  const asked = more.some((api) => head.chart?.traits.askedApis.includes(api) && !head.apis?.includes(api));
  return asked ? { ...plain, apis: [...new Set(more)].sort() } : plain;
}

async function surroundingsOf(
  { site, head }: Case,
  { cluster }: Target,
  { manifests, crds }: Snapshot,
): Promise<Surroundings> {
  const kinds = new Map(
    manifests.map(({ object }) => [`${groupOf(object)}/${object.kind}`, { group: groupOf(object), kind: object.kind }]),
  );
  const custom = [...kinds.values()].filter(({ group }) => !isBuiltInGroup(group));
  const inCluster = await Promise.all(custom.map(({ group, kind }) => crdsInCluster(cluster, group, kind)));
  const rendered = [
    ...crdsAmong([...manifests, ...crds]),
    ...site.crds.flatMap(({ crd, owner }) => (owner === head ? [] : [crd])),
  ].filter((crd) => custom.some(({ group }) => group === groupOfCrd(crd)));
  const classes = kinds.has("/PersistentVolumeClaim") ? await cluster.all("StorageClass") : [];
  const ownClasses = manifests.filter(({ object }) => object.kind === "StorageClass");
  return {
    crds: [...new Set<KubeObject>([...rendered, ...inCluster.flat()])],
    storageClasses: [...ownClasses, ...classes].map(({ object }) => object),
    declaredApis: cluster.parts.settings.apiVersions,
  };
}

/** An object that moves to another Kustomization is still the same object in the cluster. */
function baseOf({ head, base, site }: Case, now: Snapshot, before: Evaluation | undefined): Snapshot | undefined {
  if (head.kind !== "Kustomization" || !site.base) return before?.snapshot;
  const own = new Map(before?.snapshot?.manifests.map((manifest) => [identityOf(manifest.object), manifest]));
  const manifests = now.manifests.flatMap(
    ({ object }): RenderedObject | [] => own.get(identityOf(object)) ?? site.baseObjects.get(identityOf(object)) ?? [],
  );
  return { owner: (base ?? head).object, manifests, crds: [] };
}

export async function judge(run: Run, subject: Case, supposition: Supposition): Promise<Judgement> {
  const { head, base } = await evaluateCase(run, subject, supposition);
  const references = subject.head.kind === "Kustomization" ? referenceProblems(subject) : [];
  let problems = references.length > 0 ? references : [...head.problems];
  if (head.snapshot && references.length === 0 && !run.renderOnly) {
    const input: Subject = {
      ...head.snapshot,
      kind: subject.head.kind,
      platform: supposition.platform,
      surroundings: await surroundingsOf(subject, subject.head, head.snapshot),
      patches: head.patches,
      history: subject.history,
      base: baseOf(subject, head.snapshot, base),
    };
    let found = await runRules(input);
    const mayBeChance = input.base && found.some(({ rule }) => rule === "immutable-field" || rule === "apply-refused");
    const again = mayBeChance ? await renderAgain(run, subject, { supposition, head, base }) : undefined;
    if (again) found = await runRules({ ...input, again: again.manifests });
    problems.push(...found);
  } else if (!head.snapshot && !run.renderOnly) {
    problems.push(...runSpecRules(specOf(subject.head, head, supposition, base)));
  }
  problems = problems.filter(({ rule }) => !isOff(run.config, rule) || rule === "unreachable" || rule === "unverified");
  return {
    supposition,
    head,
    base,
    problems: problems.map((problem) => withDoubts(run, subject.head, problem, head, base)),
  };
}

/** What base has on its own account, to tell which findings this change did not cause. */
export async function problemsAtBase(
  run: Run,
  subject: Case,
  { supposition, problems }: Judgement,
): Promise<Diagnostic[]> {
  const target = subject.base;
  if (!target) return [];
  const probe = problems.some(({ rule, key }) => `${rule} ${key}`.includes("patch-"));
  const base = await evaluate(run, target, { ...conditionsFor(subject, supposition, "base"), probe });
  const { snapshot, patches } = base;
  const found =
    snapshot &&
    (await runRules({
      ...snapshot,
      kind: target.kind,
      platform: supposition.platform,
      surroundings: await surroundingsOf(subject, target, snapshot),
      patches,
      history: "unknown",
    }));
  return [...base.problems, ...(found ?? runSpecRules(specOf(target, base, supposition)))].map((problem) =>
    withDoubts(run, target, problem, base),
  );
}
