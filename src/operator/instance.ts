import type { KubeObject, RenderedObject } from "../kube/object.ts";
import { patchOf, targetedParts } from "../kustomize/patches/entry.ts";
import type { PatchFailure, PatchOutcome, PlacedEntry } from "../kustomize/patches/outcome.ts";
import { runPatches } from "../kustomize/patches/run.ts";
import { memoizeResult } from "../kustomize/patches/store.ts";
import { withMetadata } from "../kustomize/patches/stream.ts";
import type { Runtime } from "../runtime/types.ts";
import { mayHoldSecretValues } from "../secrets/secret-data.ts";
import type { Context } from "../sources/types.ts";
import { type Distribution, fetchDistribution, type InstanceFailure } from "./instance-distribution.ts";
import { instanceParts } from "./instance-objects.ts";
import { aimsAtAbsentSync, instanceSpec, operatorMetadata, specError } from "./instance-spec.ts";

type Built =
  | { kind: "done"; manifests: RenderedObject[]; patches: PatchOutcome[]; version: string }
  | { kind: "failed"; failure: PatchFailure };

type InstanceResult = Built | InstanceFailure;

interface InstanceOptions {
  /** Whether to learn what each patch did, and to prove repairs. Without it, `patches` is empty. */
  probe: boolean;
  /** Pass true only if no Secret went into the instance; the result is then kept across runs. */
  cacheable?: boolean;
}

/** What flux-operator applies for a FluxInstance. `version` is as the distribution names it: `v2.8.8`. */
export async function buildInstance(
  context: Context,
  instance: KubeObject,
  { probe, cacheable = false }: InstanceOptions,
): Promise<InstanceResult> {
  const error = specError(instance);
  if (error) return { kind: "invalid", ...error };
  const spec = instanceSpec(instance);
  const distribution = await fetchDistribution(context.sources, spec);
  if (distribution.kind !== "found") return distribution;

  const inputs = ["instance", distribution.digest, JSON.stringify([spec, probe])];
  const compute = async (): Promise<{ value: Built; keep: boolean }> => {
    const value = await patchInstance(context.runtime, instance, distribution, probe);
    return { value, keep: cacheable && value.kind === "done" && !mayHoldSecretValues(JSON.stringify(spec)) };
  };
  const built = await memoizeResult(context.runtime, inputs, compute, cacheable);
  if (built.kind === "failed") return built;
  const metadata = operatorMetadata(instance, built.version);
  return { ...built, manifests: built.manifests.map(({ object }) => ({ object: withMetadata(object, metadata) })) };
}

async function patchInstance(
  runtime: Runtime,
  instance: KubeObject,
  flux: Distribution,
  probe: boolean,
): Promise<Built> {
  const spec = instanceSpec(instance);
  // A merge into a sync that Git lacks would fail here, though the live instance may well have the object.
  const needsAbsentSync = ({ entry }: PlacedEntry): boolean => {
    const patch = patchOf(entry);
    return !patch.target && targetedParts(patch).some(({ target }) => aimsAtAbsentSync(instance, target));
  };
  const skipped = spec.patches.filter(needsAbsentSync);
  const result = await runPatches({
    runtime,
    probe,
    namespace: spec.namespace,
    parts: instanceParts(spec, flux),
    patchEntries: spec.patches.filter((placed) => !skipped.includes(placed)),
    imageEntries: [],
    afterwards: { namespace: spec.namespace, images: flux.images() },
  });
  if (result.kind === "failed") return result;
  const unjudged = skipped.map((placed): PatchOutcome => ({ type: "patch", ...placed, selected: [], changed: [] }));
  const patches = [...result.patches, ...(probe ? unjudged : [])];
  return {
    kind: "done",
    manifests: result.items.map(({ object }) => ({ object })),
    patches: patches.sort((a, b) => Number(a.path.at(-1)) - Number(b.path.at(-1))),
    version: flux.version,
  };
}
