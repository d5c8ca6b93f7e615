import type { Diagnostic } from "../findings/problem.ts";
import { releaseIdentity } from "../helm/release-identity.ts";
import { isHook } from "../kube/helm-marks.ts";
import { describeId, idOf } from "../kube/id.ts";
import { fieldsAt, type KubeObject, textAt, valueAt } from "../kube/object.ts";
import { quote } from "../secrets/quote.ts";
import { type Cluster, HELM_GROUP } from "./cluster.ts";
import type { Latch } from "./latch.ts";
import { type AuditContext, canRender, renderRelease, whyUnread } from "./live-render.ts";
import { type Effect, effectsOf, identityIn, missingFrom, steadyEffects } from "./patched-fields.ts";
import { maskStoredValues, readStoredRelease, type StoredRelease, storageSecretName } from "./storage.ts";

export type Evidence =
  /** The post-renderers fail, so no deployed revision can hold them. */
  | { kind: "fails"; problem: Diagnostic }
  /** They apply, and Helm's stored manifest lacks these fields. */
  | { kind: "unapplied"; fields: string[] }
  | { kind: "applied" }
  /** Nothing was proved either way. `reason` is whole sentences. */
  | { kind: "open"; reason?: string };

/** Runs the post-renderers of a latched release on the chart that it has deployed. */
export async function gatherEvidence(release: KubeObject, latch: Latch, means: AuditContext): Promise<Evidence> {
  if (!(await canRender(release, means.cluster))) return { kind: "open" };
  const stored = means.readSecrets ? await readStorage(release, latch, means) : undefined;
  const storage = typeof stored === "string" ? undefined : stored;
  const open = (reason: string): Evidence => ({
    kind: "open",
    reason: typeof stored === "string" ? `${reason} Helm's stored manifest was not checked: ${stored}.` : reason,
  });

  const pins = { values: storage?.values, chartVersion: latch.revision.chartVersion };
  const renders: Effect[][] = [];
  const { namespace } = releaseIdentity(release);
  // A second render tells what the post-renderers change from what the chart draws at random.
  while (renders.length < 2) {
    const rendered = await renderRelease(release, means, { ...pins, again: renders.length > 0 });
    if (rendered.kind === "failed") return { kind: "fails", problem: rendered.problem };
    if (rendered.kind === "not-checked") return open(`Its post-renderers were not checked: ${rendered.reason}`);
    if (latch.certain && !storage) return open("Its post-renderers apply now.");
    renders.push(effectsOf(rendered.before, rendered.after, namespace));
  }

  const effects = steadyEffects(renders, namespace);
  const compared = storage && compareStored(effects, storage, namespace);
  if (compared) return compared;
  if (!storage && (await isLive(effects, release, means.cluster))) return { kind: "applied" };
  return open("Its post-renderers apply now; whether the deployed revision holds their changes was not checked.");
}

function isRemote(release: KubeObject): boolean {
  return valueAt(release, "spec", "kubeConfig") !== undefined;
}

/** The stored revision, or why it was not read. */
async function readStorage(
  release: KubeObject,
  { revision }: Latch,
  means: AuditContext,
): Promise<StoredRelease | string> {
  if (isRemote(release)) return "it is in the cluster that spec.kubeConfig names";
  const identity = releaseIdentity(release);
  const ref = {
    group: "",
    kind: "Secret",
    namespace: textAt(release, "status", "storageNamespace") ?? identity.storageNamespace,
    name: storageSecretName(revision.name || identity.name, revision.version),
  };
  const secret = await means.cluster.get("v1", ref);
  if (secret === "forbidden") return whyUnread(means.cluster, ref);
  if (secret === "absent") return `${describeId(ref)} does not exist`;
  const stored = readStoredRelease(secret);
  if (!stored) return `${describeId(ref)} holds no Helm release`;
  maskStoredValues(stored, means.secrets, fieldsAt(release, "spec", "values"));
  return stored;
}

/** Undefined if a patched object is not in the stored revision, as when a `lookup` decides whether it is rendered. */
function compareStored(effects: Effect[], stored: StoredRelease, namespace: string): Evidence | undefined {
  const byIdentity = new Map([...stored.objects, ...stored.hooks].map((item) => [identityIn(namespace, item), item]));
  const fields: string[] = [];
  let complete = true;
  for (const effect of effects) {
    const deployed = byIdentity.get(identityIn(namespace, effect.object));
    if (!deployed) complete &&= effect.dropped;
    // Only some controller versions post-render hooks, and those leave their label on them.
    else if (!isHook(deployed) || textAt(deployed.metadata, "labels", `${HELM_GROUP}/name`)) {
      fields.push(...missingFrom(deployed, effect));
    }
  }
  if (fields.length > 0) return { kind: "unapplied", fields: fields.map(quote) };
  return complete ? { kind: "applied" } : undefined;
}

/** Live objects can only clear a release: a difference may be the work of a webhook, a default or an autoscaler. */
async function isLive(effects: Effect[], release: KubeObject, cluster: Cluster): Promise<boolean> {
  const lasting = effects.filter(({ object }) => !isHook(object));
  if (isRemote(release) || lasting.length === 0 || lasting.some(({ object }) => object.kind === "Secret")) return false;
  for (const effect of lasting) {
    const ref = idOf(effect.object);
    const namespace = ref.namespace || releaseIdentity(release).namespace;
    const live = await cluster.get(effect.object.apiVersion, { ...ref, namespace });
    if (live === "forbidden" || (live === "absent" ? !effect.dropped : missingFrom(live, effect).length > 0))
      return false;
  }
  return true;
}
