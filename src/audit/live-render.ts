import type { Diagnostic } from "../findings/problem.ts";
import { fluxId } from "../flux/kinds.ts";
import type { ResourceId } from "../kube/id.ts";
import { describeId, idOf } from "../kube/id.ts";
import { type Fields, type KubeObject, listAt, type RenderedObject, textAt, valueAt } from "../kube/object.ts";
import { maskSecret } from "../kube/secret-data.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Cluster, Found } from "./cluster.ts";

const SOURCE_APIS = ["v1", "v1beta2", "v1beta1"].map((version) => `source.toolkit.fluxcd.io/${version}`);

type Find = (kind: string, namespace: string, name: string) => Promise<Found>;

export type Rendered =
  | { kind: "rendered"; before: RenderedObject[]; after: RenderedObject[] }
  /** Only for a post-renderer: a chart that does not render here, without `lookup`, is not checked. */
  | { kind: "failed"; problem: Diagnostic }
  | { kind: "not-checked"; reason: string };

/** What the audit of one release may draw on. */
export interface AuditContext {
  cluster: Cluster;
  readSecrets: boolean;
  secrets: Secrets;
  render(input: {
    release: KubeObject;
    find: Find;
    values?: Fields;
    chartVersion?: string;
    again?: boolean;
  }): Promise<Rendered>;
}

/** A dump costs no download unless it holds the release's source. */
export async function canRender(release: KubeObject, cluster: Cluster): Promise<boolean> {
  const source = valueAt(release, "spec", "chartRef") ?? valueAt(release, "spec", "chart", "spec", "sourceRef");
  const [kind, name] = [textAt(source, "kind"), textAt(source, "name")];
  if (!kind || !name) return false;
  const namespace = textAt(source, "namespace") ?? idOf(release).namespace;
  return cluster.live || typeof (await findIn(cluster, fluxId(kind, namespace, name))) !== "string";
}

/** A failure is not believed while any input could not be read. */
export async function renderRelease(
  release: KubeObject,
  { cluster, readSecrets, secrets, render }: AuditContext,
  pins: { values?: Fields; chartVersion?: string; again?: boolean },
): Promise<Rendered> {
  const unread: string[] = [];
  const find: Find = async (kind, namespace, name) => {
    const ref = fluxId(kind, namespace, name);
    if (kind === "Secret" && !readSecrets) {
      unread.push(`${describeId(ref)} is read only with --read-secrets`);
      return "forbidden";
    }
    const found = await findIn(cluster, ref);
    if (found === "forbidden") unread.push(whyUnread(cluster, ref));
    else if (found !== "absent") maskSecret(secrets, found, "all");
    return found;
  };
  const rendered = await render({ release, find, ...pins });
  if (rendered.kind === "rendered" || unread.length === 0) return rendered;
  return { kind: "not-checked", reason: `${unread.join("; ")}.` };
}

/** Lets the report mask, by value, whatever an error echoes of the Secrets that the release takes values from. */
export async function maskValuesFrom(
  release: KubeObject,
  { cluster, readSecrets, secrets }: AuditContext,
): Promise<void> {
  if (cluster.live && !readSecrets) return;
  for (const entry of listAt(release, "spec", "valuesFrom")) {
    const name = textAt(entry, "name");
    if (!name || textAt(entry, "kind") !== "Secret") continue;
    const secret = await cluster.get("v1", fluxId("Secret", idOf(release).namespace, name));
    if (typeof secret !== "string") maskSecret(secrets, secret, "all");
  }
}

async function findIn(cluster: Cluster, ref: ResourceId): Promise<Found> {
  for (const apiVersion of ["Secret", "ConfigMap"].includes(ref.kind) ? ["v1"] : SOURCE_APIS) {
    const found = await cluster.get(apiVersion, ref);
    if (found !== "absent") return found;
  }
  return "absent";
}

export function whyUnread({ live }: Cluster, ref: ResourceId): string {
  return live ? `this account may not read ${describeId(ref)} (403)` : `the dump lacks ${describeId(ref)}`;
}
