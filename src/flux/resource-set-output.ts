import { listAt, twinOf } from "../kube/object.ts";
import { expandResourceSet } from "../operator/resource-set.ts";
import { atInput } from "../repo/place.ts";
import { differingLeaves, Redactor } from "../secrets/redact.ts";
import { maskSecret } from "../secrets/secret-data.ts";
import type { Context } from "../sources/types.ts";
import { type BuildResult, emittedResources, ofKind, type Resource } from "./resource.ts";

/** What a ResourceSet yields from static inputs. `beside` is what is applied with it. */
export async function expandSet(
  context: Context,
  set: Resource,
  beside: readonly Resource[],
): Promise<Pick<BuildResult, "resources" | "failures">> {
  const { id } = set;
  const own = ofKind(beside, "ResourceSetInputProvider");
  const others = set.kustomization.providers.filter(({ text }) => !own.some((provider) => provider.text === text));
  const usesProviders = listAt(set.object, "spec", "inputsFrom").length > 0;
  const providers = [...own, ...others].filter((provider) => usesProviders && provider.id.namespace === id.namespace);
  const [real, twins] = [[set, ...providers].map(({ object }) => object), [set, ...providers].map(twinOf)];
  const values = differingLeaves(real, twins);
  const redactor =
    values.length > 0 ? new Redactor(context.runtime.secrets, values, () => JSON.stringify(twins)) : undefined;

  const result = await expandResourceSet(context, set.object, real.slice(1));
  const at = atInput(set.object, "spec");
  if (result.kind !== "expanded") {
    const reason = redactor?.error(result.reason) ?? result.reason;
    return { resources: [], failures: [{ kind: `set-${result.kind}`, at, id, reason }] };
  }
  for (const object of result.objects) maskSecret(context.runtime.secrets, object);
  const objects = result.objects.map((object) => ({ object }));
  const twin = redactor && (await expandResourceSet(context, twinOf(set), twins.slice(1)));
  const shown = redactor?.objects(objects, twin?.kind === "expanded" ? twin.objects : []) ?? objects;
  return {
    resources: emittedResources(set, shown),
    failures: result.live.length > 0 ? [{ kind: "set-live-inputs", at, id, providers: result.live }] : [],
  };
}
