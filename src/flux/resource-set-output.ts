import { notChecked, unverified } from "../findings/open-problems.ts";
import { describeId, idOf } from "../kube/id.ts";
import { listAt } from "../kube/object.ts";
import { maskSecret } from "../kube/secret-data.ts";
import { quote } from "../secrets/quote.ts";
import { buildFailed } from "./build-problems.ts";
import type { BuildContext } from "./context.ts";
import type { Output } from "./kustomization.ts";
import { type Entry, emittedEntries, entriesOfKind, namespaceOf } from "./resource.ts";

/** What a ResourceSet yields from static inputs. `beside` is what its Kustomization applies with it. */
export async function outputOfSet(
  reader: BuildContext,
  set: Entry,
  beside: readonly Entry[],
): Promise<Pick<Output, "entries" | "problems">> {
  const ref = idOf(set.object);
  const own = entriesOfKind(beside, "ResourceSetInputProvider");
  const providers = [
    ...own,
    ...set.unit.providers.filter(({ text }) => !own.some((other) => other.text === text)),
  ].filter(
    (provider) => namespaceOf(provider) === ref.namespace && listAt(set.object, "spec", "inputsFrom").length > 0,
  );
  const holdsSecret = [set, ...providers].some((entry) => entry.holdsSecret);
  const result = await reader.expand(
    set.object,
    providers.map(({ object }) => object),
  );
  const key = `set:${ref.namespace}/${ref.name}`;
  const at = { kind: "input", object: ref, path: ["spec"] } as const;
  if (result.kind !== "expanded") {
    const problem =
      result.kind === "failed"
        ? buildFailed(
            key,
            at,
            `flux-operator cannot build ${describeId(ref)}: ${quote(result.reason)}`,
            "Correct the template or its inputs.",
            [result.reason],
          )
        : unverified(
            key,
            at,
            `${describeId(ref)} was not expanded: ${quote(result.reason)}`,
            "Check it with flux-operator build resourceset.",
          );
    return { entries: [], problems: [problem] };
  }
  for (const object of result.objects) maskSecret(reader.secrets, object, "all");
  const message = `What ${describeId(ref)} yields for the inputs of ${result.live.join(", ")} was not checked: they exist only in the cluster.`;
  return {
    entries: emittedEntries(
      set,
      result.objects.map((object) => ({ object })),
      { holdsSecret },
    ),
    problems:
      result.live.length > 0
        ? [notChecked(key, at, message, "Add a Static provider with a typical input to have the template checked.")]
        : [],
  };
}
