import type { Platform } from "../../config/platform.ts";
import { fieldsAt, type KubeObject, type RenderedObject, textAt } from "../../kube/object.ts";
import type { PatchFailure, PatchOutcome } from "../../kustomize/patches/outcome.ts";
import { memoizeResult } from "../../kustomize/patches/store.ts";
import { type Item, readItems, withMetadata } from "../../kustomize/patches/stream.ts";
import type { Runtime } from "../../runtime/types.ts";
import { maskSecretsIn, mayHoldSecretValues } from "../../secrets/secret-data.ts";
import type { Context } from "../../sources/types.ts";
import { memoizeByOwner, memoized } from "../../util/memoize.ts";
import { sharingSchemas } from "../../yaml/crd-schemas.ts";
import type { RenderedDocument } from "../template/output.ts";
import { type Chain, chainOf, runChain, runOnNothing } from "./chain.ts";
import { type HookStrategy, holdsHook, hookStrategy, readHiddenHook } from "./hooks.ts";

type PostRenderResult =
  | { kind: "done"; manifests: RenderedObject[]; patches: PatchOutcome[] }
  | { kind: "failed"; failure: PatchFailure };

interface PostRenderOptions {
  /** False if a Secret went into the release or its documents. */
  cacheable: boolean;
  /** Whether to learn what each patch did, and to prove repairs. Without it, `patches` is empty. */
  probe: boolean;
  /** From `Chart.yaml`, for the annotation by which Helm 4 names each document's file. */
  chartName?: string;
}

type Rendered =
  | { kind: "done"; manifests: RenderedObject[]; hidden: RenderedObject[]; patches: PatchOutcome[] }
  | { kind: "failed"; failure: PatchFailure };

/** Most documents, and the largest, are the same at base and head. */
const memoizeItems = memoizeByOwner<Item[]>();
const parserOf = memoized((_: Runtime) => sharingSchemas("kustomize"));

/** What helm-controller does to Helm's output: the release's post-renderers, `commonMetadata`, then Flux's labels. */
export async function postRender(
  { runtime }: Context,
  release: KubeObject,
  documents: readonly RenderedDocument[],
  platform: Platform,
  options: PostRenderOptions,
): Promise<PostRenderResult> {
  const chain = chainOf(release, platform, options);
  const strategy = hookStrategy(release, platform);
  const inputs = [JSON.stringify([strategy, chain]), ...documents.flatMap(({ template, text }) => [template, text])];

  const compute = async (): Promise<{ value: Rendered; keep: boolean }> => {
    const items = documents.flatMap(({ text, template }) =>
      memoizeItems(runtime, text, () => readItems(text, template, parserOf(runtime))).map((item) => ({
        ...item,
        template,
      })),
    );
    const value = await renderStreams(runtime, chain, strategy, items);
    // Kustomize's words may quote a Secret, and the caller gets no objects to learn its values from.
    if (value.kind === "failed") for (const { text } of documents) maskSecretsIn(runtime.secrets, text);
    const texts = (): string[] => [JSON.stringify(chain), ...documents.map(({ text }) => text)];
    return { value, keep: value.kind === "done" && options.cacheable && !texts().some(mayHoldSecretValues) };
  };
  const result = await memoizeResult(runtime, ["post-render", ...inputs], compute, options.cacheable);
  if (result.kind === "failed") return result;

  const common = fieldsAt(release, "spec", "commonMetadata");
  const labels = {
    ...fieldsAt(common, "labels"),
    "helm.toolkit.fluxcd.io/name": release.metadata.name,
    "helm.toolkit.fluxcd.io/namespace": textAt(release.metadata, "namespace") ?? "default",
  };
  const additions = { labels, annotations: fieldsAt(common, "annotations") };
  const stamped = result.manifests.map(({ object, template }) => ({
    object: withMetadata(object, additions),
    template,
  }));
  const hooks = result.hidden.map(({ object, template }) => ({ object: withMetadata(object, {}), template }));
  return { kind: "done", manifests: [...stamped, ...hooks], patches: result.patches };
}

async function renderStreams(runtime: Runtime, chain: Chain, strategy: HookStrategy, items: Item[]): Promise<Rendered> {
  const hooks = strategy === "combined" ? [] : items.filter(holdsHook);
  const templates = items.filter((item) => !hooks.includes(item));
  const hidden = strategy === "nohooks" ? hooks.flatMap(readHiddenHook) : [];
  // Helm skips an empty group, but hands a combined stream over whatever it holds.
  const groups = strategy === "separate" ? [hooks, templates] : [templates];
  const streams = groups.filter((group) => strategy === "combined" || group.length > 0);
  if (streams.length === 0) return { kind: "done", manifests: [], hidden, patches: runOnNothing(chain) };

  const manifests: RenderedObject[] = [];
  let patches: PatchOutcome[] = [];
  for (const stream of streams) {
    const result = await runChain(runtime, chain, stream);
    // A repair is proved on one stream, which says nothing of the other.
    if (result.kind === "failed") {
      return streams.length === 1 ? result : { kind: "failed", failure: { ...result.failure, repair: undefined } };
    }
    manifests.unshift(...result.items.map(({ object, template }) => ({ object, template })));
    patches = result.patches.map((outcome, index) => combine(outcome, patches[index]));
  }
  return { kind: "done", manifests, hidden, patches };
}

function combine(outcome: PatchOutcome, onHooks: PatchOutcome | undefined): PatchOutcome {
  if (!onHooks) return outcome;
  const selected = [...outcome.selected, ...onHooks.selected];
  const changed = [...outcome.changed, ...onHooks.changed];
  return { ...outcome, selected, changed, repair: undefined, ...(selected.length > 0 && { miss: undefined }) };
}
