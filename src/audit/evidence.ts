import { gunzipSync } from "node:zlib";
import { releaseIdentity } from "../helm/release-identity.ts";
import { fluxId } from "../kube/flux-kinds.ts";
import { describeId, idOf } from "../kube/id.ts";
import {
  type Fields,
  fieldsAt,
  forEachLeaf,
  isHook,
  isKubeObject,
  type KubeObject,
  listAt,
  textAt,
  valueAt,
} from "../kube/object.ts";
import type { Diagnostic } from "../rules/rule.ts";
import { maskValue } from "../secrets/secret-data.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { attempt, LIMITS } from "../util/errors.ts";
import { quote } from "../util/quote.ts";
import { parseYamlDocuments } from "../yaml/parse.ts";
import { type AuditedCluster, HELM_GROUP } from "./cluster.ts";
import type { Latch } from "./latch.ts";
import { type AuditContext, canRender, renderLiveRelease, whyUnread } from "./live-render.ts";
import { type Effect, effectsOf, identityIn, missingFrom, steadyEffects } from "./patched-fields.ts";

export type Evidence =
  /** The post-renderers fail, so no deployed revision can hold them. */
  | { kind: "fails"; diagnostic: Diagnostic }
  /** They apply, and Helm's stored manifest lacks these fields. */
  | { kind: "unapplied"; fields: string[] }
  | { kind: "applied" }
  /** Nothing was proved either way. `reason` is whole sentences. */
  | { kind: "open"; reason?: string };

/** Runs the post-renderers of a latched release on the chart that it has deployed. */
export async function gatherEvidence(release: KubeObject, latch: Latch, context: AuditContext): Promise<Evidence> {
  if (!(await canRender(release, context.cluster))) return { kind: "open" };
  const stored = context.readSecrets ? await readStorage(release, latch, context) : undefined;
  const storage = typeof stored === "string" ? undefined : stored;
  const open = (reason: string): Evidence => ({
    kind: "open",
    reason: typeof stored === "string" ? `${reason} Helm's stored manifest was not checked: ${stored}.` : reason,
  });

  const pins = { values: storage?.values, chartVersion: latch.revision.chartVersion };
  const renders: Effect[][] = [];
  const { namespace } = releaseIdentity(release);
  // A second render shows which values are random.
  while (renders.length < 2) {
    const rendered = await renderLiveRelease(release, context, { ...pins, again: renders.length > 0 });
    if (rendered.kind === "failed") return { kind: "fails", diagnostic: rendered.diagnostic };
    if (rendered.kind === "not-checked") return open(`Its post-renderers were not checked: ${rendered.reason}`);
    if (latch.certain && !storage) return open("Its post-renderers apply now.");
    renders.push(effectsOf(rendered.before, rendered.after, namespace));
  }

  const effects = steadyEffects(renders, namespace);
  const compared = storage && compareStored(effects, storage, namespace);
  if (compared) return compared;
  if (!storage && (await isLive(effects, release, context.cluster))) return { kind: "applied" };
  return open("Its post-renderers apply now; whether the deployed revision holds their changes was not checked.");
}

export const isRemote = (release: KubeObject): boolean => valueAt(release, "spec", "kubeConfig") !== undefined;

/** The stored revision, or why it was not read. */
async function readStorage(release: KubeObject, latch: Latch, context: AuditContext): Promise<StoredRelease | string> {
  if (isRemote(release)) return "it is in the cluster that spec.kubeConfig names";
  const identity = releaseIdentity(release);
  const namespace = textAt(release, "status", "storageNamespace") ?? identity.storageNamespace;
  const { name, version } = latch.revision;
  const id = fluxId("Secret", namespace, `sh.helm.release.v1.${name || identity.name}.v${version}`);
  const secret = await context.cluster.get("v1", id);
  if (secret === "forbidden") return whyUnread(context.cluster, id);
  if (secret === "absent") return `${describeId(id)} does not exist`;
  // The error is dropped, since a parser may quote the content.
  const stored = attempt(() => readStoredRelease(secret));
  if (!stored) return `${describeId(id)} holds no Helm release`;
  maskStoredValues(stored, context.secrets, fieldsAt(release, "spec", "values"));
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
async function isLive(effects: Effect[], release: KubeObject, cluster: AuditedCluster): Promise<boolean> {
  const lasting = effects.filter(({ object }) => !isHook(object));
  if (isRemote(release) || lasting.length === 0 || lasting.some(({ object }) => object.kind === "Secret")) return false;
  for (const effect of lasting) {
    const id = idOf(effect.object);
    const namespace = id.namespace || releaseIdentity(release).namespace;
    const live = await cluster.get(effect.object.apiVersion, { ...id, namespace });
    if (live === "forbidden" || (live === "absent" ? !effect.dropped : missingFrom(live, effect).length > 0))
      return false;
  }
  return true;
}

const SHORTEST_MASKED = 4;

/** A revision as Helm stored it. All of it may be secret. */
interface StoredRelease {
  values: Fields;
  objects: KubeObject[];
  hooks: KubeObject[];
}

function readStoredRelease(secret: KubeObject): StoredRelease {
  // Helm encodes what the API server then encodes again.
  const encoded = Buffer.from(textAt(secret, "data", "release") ?? "", "base64").toString();
  const packed = Buffer.from(encoded, "base64");
  const stored: unknown = JSON.parse(gunzipSync(packed, { maxOutputLength: LIMITS.outputBytes }).toString());
  const hooks = listAt(stored, "hooks").flatMap(objectsOf);
  return { values: fieldsAt(stored, "config"), objects: objectsOf(stored), hooks };
}

/** Any stored value may have come from a Secret. Short numbers and inline values stay, or messages would lose their indexes. */
function maskStoredValues({ values }: StoredRelease, secrets: Secrets, inline: Fields): void {
  forEachLeaf(values, (leaf, path) => {
    if (typeof leaf !== "string" && typeof leaf !== "number") return;
    const plain = typeof leaf === "number" || valueAt(inline, ...path) === leaf;
    if (!plain || String(leaf).length >= SHORTEST_MASKED) maskValue(secrets, "", String(leaf));
  });
}

function objectsOf(holder: unknown): KubeObject[] {
  return parseYamlDocuments(textAt(holder, "manifest") ?? "", "helm").filter(isKubeObject);
}
