import { fluxId, referenceIn } from "../kube/flux-kinds.ts";
import { describeId, idOf, type ResourceId } from "../kube/id.ts";
import { forEachLeaf, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { dataOf, isSecret, maskSecret, maskValue, scalarsIn } from "../secrets/secret-data.ts";
import type { Secrets } from "../secrets/secrets.ts";
import { tryParseYaml } from "../yaml/parse.ts";
import type { AuditedCluster, Found } from "./cluster.ts";
import type { LiveRender, LiveRequest } from "./render.ts";

const SOURCE_APIS = ["v1", "v1beta2", "v1beta1"].map((version) => `source.toolkit.fluxcd.io/${version}`);

/** The cluster and options of one audit. */
export interface AuditContext {
  cluster: AuditedCluster;
  readSecrets: boolean;
  secrets: Secrets;
  render(request: Omit<LiveRequest, "platform">): Promise<LiveRender>;
}

/** A release in a dump can be rendered only if the dump holds its source. */
export async function canRender(release: KubeObject, cluster: AuditedCluster): Promise<boolean> {
  const source = valueAt(release, "spec", "chartRef") ?? valueAt(release, "spec", "chart", "spec", "sourceRef");
  const id = referenceIn(release, source);
  if (!id.kind || !id.name) return false;
  return cluster.live || typeof (await findIn(cluster, id)) !== "string";
}

type Pins = Pick<LiveRequest, "values" | "chartVersion" | "again">;

/** A failed render counts as not checked if an input could not be read. */
export async function renderLiveRelease(release: KubeObject, context: AuditContext, pins: Pins): Promise<LiveRender> {
  const { cluster, readSecrets, secrets, render } = context;
  const unread: string[] = [];
  const find: LiveRequest["find"] = async (id) => {
    if (id.kind === "Secret" && !readSecrets) {
      unread.push(`${describeId(id)} is read only with --read-secrets`);
      return "forbidden";
    }
    const found = await findIn(cluster, id);
    if (found === "forbidden") unread.push(whyUnread(cluster, id));
    else if (found !== "absent") maskLiveSecret(secrets, found);
    return found;
  };
  const rendered = await render({ release, find, ...pins });
  if (rendered.kind === "rendered" || unread.length === 0) return rendered;
  return { kind: "not-checked", reason: `${unread.join("; ")}.` };
}

/** Registers the Secrets of `valuesFrom` for masking, since an error may echo their values. */
export async function maskValuesFrom(release: KubeObject, context: AuditContext): Promise<void> {
  const { cluster, readSecrets, secrets } = context;
  if (cluster.live && !readSecrets) return;
  for (const entry of listAt(release, "spec", "valuesFrom")) {
    const name = textAt(entry, "name");
    if (!name || textAt(entry, "kind") !== "Secret") continue;
    const secret = await cluster.get("v1", fluxId("Secret", idOf(release).namespace, name));
    if (typeof secret !== "string") maskLiveSecret(secrets, secret);
  }
}

async function findIn(cluster: AuditedCluster, id: ResourceId): Promise<Found> {
  for (const apiVersion of ["Secret", "ConfigMap"].includes(id.kind) ? ["v1"] : SOURCE_APIS) {
    const found = await cluster.get(apiVersion, id);
    if (found !== "absent") return found;
  }
  return "absent";
}

export function whyUnread({ live }: AuditedCluster, id: ResourceId): string {
  return live ? `this account may not read ${describeId(id)} (403)` : `the dump lacks ${describeId(id)}`;
}

/** A live error has no twin to compare with, so every scalar that Flux could make of the Secret is masked in it. */
function maskLiveSecret(secrets: Secrets, object: KubeObject): void {
  maskSecret(secrets, object);
  for (const value of isSecret(object) ? dataOf(object).values() : []) {
    // Under `targetPath`, Flux drops quotes and backslashes, and reads `{a,b}` as a list and `a,b=c` as two values.
    const items = value.trim().includes("\n") ? [] : value.replace(/^["'{]|["'}]$/g, "").split(/(?<!\\),(?:[\w.-]+=)?/);
    for (const item of [...items.map((each) => each.replace(/\\(.)/g, "$1")), ...scalarsIn(value)])
      maskValue(secrets, "", item);
    forEachLeaf(tryParseYaml(value, "helm"), (leaf) =>
      maskValue(secrets, "", typeof leaf === "object" ? "" : String(leaf)),
    );
  }
}
