import { isDeepStrictEqual } from "node:util";
import { atLeast, type Version } from "../config/platform.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import { sha256 } from "../util/digest.ts";

interface ReleaseIdentity {
  name: string;
  namespace: string;
  storageNamespace: string;
}

const LONGEST_NAME = 53;
const HASH_LENGTH = 12;

/** The Helm release that a HelmRelease stands for. A change of any part uninstalls it. */
export function releaseIdentity(release: KubeObject): ReleaseIdentity {
  const own = textAt(release, "metadata", "namespace") ?? "default";
  const target = textAt(release, "spec", "targetNamespace");
  const name =
    textAt(release, "spec", "releaseName") ?? (target ? `${target}-${release.metadata.name}` : release.metadata.name);
  return {
    name:
      name.length > LONGEST_NAME
        ? `${name.slice(0, LONGEST_NAME - HASH_LENGTH - 1)}-${sha256(name).slice(0, HASH_LENGTH)}`
        : name,
    namespace: target ?? own,
    storageNamespace: textAt(release, "spec", "storageNamespace") ?? own,
  };
}

export interface Release {
  readonly owner: KubeObject;
  readonly chart?: { readonly name: string };
}

/** Whether Flux uninstalls the release `before`, and installs `after` afresh. */
export function isReinstall(before: Release, after: Release, flux: Version): boolean {
  if (!isDeepStrictEqual(releaseIdentity(before.owner), releaseIdentity(after.owner))) return true;
  const strategy = textAt(after.owner, "spec", "upgrade", "chartNameChangeStrategy");
  if (strategy === "InPlaceUpdate" && atLeast(flux, 9)) return false;
  return before.chart !== undefined && after.chart !== undefined && before.chart.name !== after.chart.name;
}
