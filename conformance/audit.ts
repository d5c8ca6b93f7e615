import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { stringify } from "yaml";
import type { ControlPlane } from "./control-plane.ts";

/** Writes the HelmReleases and their events as `audit --from` reads them. */
export async function recordAudit(plane: ControlPlane, name: string): Promise<void> {
  const events = plane.store.list("Event").filter(({ involvedObject }) => involvedObject.kind === "HelmRelease");
  const items = [...plane.store.list("HelmRelease"), ...events].map((object) => ({
    ...object,
    metadata: { ...object.metadata, managedFields: undefined },
  }));
  mkdirSync(path.dirname(name), { recursive: true });
  writeFileSync(`${name}.yaml`, stringify({ apiVersion: "v1", kind: "List", items }, { lineWidth: 120 }));
}
