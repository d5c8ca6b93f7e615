import type { Version } from "../config/platform.ts";
import type { ResourceId } from "../kube/id.ts";
import { type Fields, isFields, type KubeObject, listAt } from "../kube/object.ts";
import { LIMITS, LimitError } from "../util/errors.ts";

export const HELM_GROUP = "helm.toolkit.fluxcd.io";

/** `forbidden`: the object may or may not exist. */
export type Found = KubeObject | "absent" | "forbidden";

/** What `audit` can read: a live cluster or a dump of one. */
export interface AuditedCluster {
  /** The context's name, or "." for a dump. */
  readonly name: string;
  readonly live: boolean;
  readonly releases: readonly KubeObject[];
  /** At least the warnings and uninstalls of the releases. */
  readonly events: readonly KubeObject[] | "forbidden";
  get(apiVersion: string, id: ResourceId): Promise<Found>;
  kubeVersion(): Promise<Version | undefined>;
}

export async function readLimited(stream: AsyncIterable<Buffer>, what: string, onData?: () => void): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    onData?.();
    size += chunk.length;
    if (size > LIMITS.downloadBytes)
      throw new LimitError(`${what} is past the limit of ${LIMITS.downloadBytes} bytes.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** The API server states the type of a list's items once, on the list. */
export function itemsOf(list: Fields): unknown[] {
  const type =
    list.kind === "List" ? {} : { apiVersion: list.apiVersion, kind: String(list.kind).replace(/List$/, "") };
  return listAt(list, "items").map((item) => (isFields(item) ? { ...type, ...item } : item));
}
