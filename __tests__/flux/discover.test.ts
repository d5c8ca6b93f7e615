import { expect, test } from "vitest";
import { countLikelyClusters } from "../../src/flux/discover.ts";
import { fileSetOf, kustomization, stream } from "./manifests.ts";

test("an app whose Kustomization names its own folder does not hide the clusters from the count", () => {
  const cluster = (name: string) => [`clusters/${name}/apps.yaml`, stream(kustomization("apps", `apps/${name}`))];
  const files = fileSetOf({
    ...Object.fromEntries(["a", "b", "c"].map(cluster)),
    "apps/crds/sync.yaml": stream(kustomization("crds", "apps/crds")),
  });
  expect(
    countLikelyClusters({ tree: { files, submodules: new Map() }, config: { clusters: [] } } as any),
  ).toBeGreaterThanOrEqual(3);
});
