import { idOf } from "../kube/id.ts";
import { type Fields, fieldsAt, isFields, type KubeObject, listAt, textAt, valueAt } from "../kube/object.ts";
import { placeholderFor } from "../kube/placeholder.ts";
import { meets, requirementsOf } from "../kube/selector.ts";

type CombinedInputs =
  | { kind: "combined"; sets: Fields[]; live: string[] }
  | { kind: "failed" | "unsupported"; reason: string };

interface Provided {
  name: string;
  sets: Fields[];
}

const MAX_PERMUTATIONS = 10_000;

const selects = (selector: unknown, { metadata }: KubeObject): boolean =>
  requirementsOf(selector).every((requirement) => meets(requirement, fieldsAt(metadata, "labels")));

function chooseProviders(set: KubeObject, providers: readonly KubeObject[]): { statics: KubeObject[]; live: string[] } {
  const statics = new Set<KubeObject>();
  const live = new Set<string>();
  for (const reference of listAt(set, "spec", "inputsFrom")) {
    const name = textAt(reference, "name");
    const selector = valueAt(reference, "selector");
    const chosen = providers.filter((provider) =>
      name ? provider.metadata.name === name : selects(selector, provider),
    );
    if (chosen.length === 0) live.add(name ?? `those selected by ${JSON.stringify(selector)}`);
    for (const provider of chosen) {
      if (textAt(provider, "spec", "type") === "Static") statics.add(provider);
      else live.add(provider.metadata.name);
    }
  }
  return { statics: [...statics].sort((a, b) => (a.metadata.name < b.metadata.name ? -1 : 1)), live: [...live] };
}

/** A provider's `id` comes from its UID in the cluster, and overrides an `id` among its inputs. */
function providedBy(object: KubeObject, sets: readonly Fields[]): Provided {
  const provider = { apiVersion: object.apiVersion, ...idOf(object) };
  const builtIn = (index: number): Fields => ({ id: placeholderFor(JSON.stringify([provider, index])) });
  return {
    name: provider.name,
    sets: sets.map((set, index) =>
      object.kind === "ResourceSet" ? { ...builtIn(index), ...set, provider } : { ...set, ...builtIn(index), provider },
    ),
  };
}

function adler32(text: string): string {
  let [low, high] = [1, 0];
  for (const byte of Buffer.from(text)) {
    low = (low + byte) % 65_521;
    high = (high + low) % 65_521;
  }
  return String(high * 65_536 + low);
}

/** Each permutation holds one set of each provider, under the provider's name with `_` for punctuation. */
function permute(provided: readonly Provided[]): Fields[] {
  if (provided.length === 0) return [];
  let permutations = [{ set: {} as Fields, choices: [] as string[] }];
  for (const { name, sets } of provided) {
    const key = (name.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_");
    permutations = permutations.flatMap(({ set, choices }) =>
      sets.map((item, index) => ({ set: { ...set, [key]: item }, choices: [...choices, `${key}=${index}`] })),
    );
  }
  return permutations.map(({ set, choices }) => ({ ...set, id: adler32(choices.join("/")) }));
}

/** The input sets that the repository defines. `live` names the providers whose inputs only the cluster knows. */
export function combineInputs(set: KubeObject, providers: readonly KubeObject[]): CombinedInputs {
  const { statics, live } = chooseProviders(set, providers);
  const provided = [
    providedBy(set, listAt(set, "spec", "inputs").filter(isFields)),
    ...statics.map((provider) => providedBy(provider, [fieldsAt(provider, "spec", "defaultValues")])),
  ];
  const strategy = textAt(set, "spec", "inputStrategy", "name") ?? "Flatten";
  if (strategy === "Flatten") return { kind: "combined", sets: provided.flatMap(({ sets }) => sets), live };
  if (strategy !== "Permute") return { kind: "unsupported", reason: `the input strategy ${strategy} is not known` };

  // Every permutation holds a set of each live provider, so none is known.
  if (live.length > 0) return { kind: "combined", sets: [], live };
  const keepsEmpty = valueAt(set, "spec", "inputStrategy", "includeEmptyProviders") === true;
  const factors = provided.filter(({ sets }) => keepsEmpty || sets.length > 0);
  if (factors.reduce((count, { sets }) => count * sets.length, 1) > MAX_PERMUTATIONS) {
    return { kind: "failed", reason: `its inputs have more than ${MAX_PERMUTATIONS} permutations` };
  }
  return { kind: "combined", sets: permute(factors), live };
}
