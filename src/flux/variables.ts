import type { ResourceId } from "../kube/id.ts";
import { describeId } from "../kube/id.ts";
import type { KeyPath, KubeObject } from "../kube/object.ts";
import { annotationOf, fieldsAt, listAt, textAt, valueAt } from "../kube/object.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";
import { dataOf } from "../kube/secret-data.ts";
import { memoize } from "../util/memoize.ts";
import type { Placeholders } from "./placeholders.ts";
import { type Entry, referenceIn } from "./resource.ts";

export interface Variable {
  readonly value: string;
  readonly secret: boolean;
  /** Undefined for a value of the config. */
  readonly definedAt?: { entry: Entry | undefined; path: KeyPath };
}

/** A `substituteFrom` entry whose content the repository does not hold. */
export interface UnseenSource {
  readonly ref: ResourceId;
  readonly index: number;
  /** It must exist, and nothing in the repository makes it. */
  readonly undefined: boolean;
}

export interface Variables {
  /** False where Flux leaves `${…}` as it is written. */
  readonly active: boolean;
  readonly values: ReadonlyMap<string, Variable>;
  readonly unseen: readonly UnseenSource[];
  /** A defined name that Flux refuses, which fails the build even if nothing uses it. */
  readonly invalidName: string | undefined;
}

export function substitutionSources(kustomization: KubeObject): ResourceId[] {
  return listAt(kustomization, "spec", "postBuild", "substituteFrom").map((reference) =>
    referenceIn(kustomization, reference),
  );
}

const defined = new WeakMap<Entry, Map<string, Variable>>();

function variablesIn(entry: Entry): Map<string, Variable> {
  return memoize(defined, entry, () => {
    const secret = entry.kind === "Secret" || entry.holdsSecret === true;
    return new Map(
      [...dataOf(entry.object)].map(([name, value]) => {
        const field = valueAt(entry.object, "stringData", name) === undefined ? "data" : "stringData";
        return [
          name,
          {
            value: value.replaceAll("\n", ""),
            secret: secret && !holdsPlaceholder(value),
            definedAt: { entry, path: [field, name] },
          },
        ];
      }),
    );
  });
}

/** Whether an object is the ConfigMap or Secret itself, with its data, rather than something that will make it. */
export function holdsData(object: KubeObject | undefined, kind: string): object is KubeObject {
  return object?.kind === kind && !annotationOf(object, "fluxcd.controlplane.io/copyFrom");
}

/** `found` answers `substitutionSources`, in order. The config supplies whatever the repository cannot. */
export function variablesOf(
  kustomization: { object: KubeObject; entry: Entry | undefined },
  found: readonly (Entry | undefined)[],
  configured: Readonly<Record<string, string>>,
  placeholders: Placeholders,
): Variables {
  const { object, entry } = kustomization;
  const values = new Map<string, Variable>();
  const unseen: UnseenSource[] = [];
  for (const [index, ref] of substitutionSources(object).entries()) {
    const source = found[index];
    const optional = valueAt(object, "spec", "postBuild", "substituteFrom", index, "optional") === true;
    if (source && holdsData(source.object, ref.kind))
      for (const [name, variable] of variablesIn(source)) values.set(name, variable);
    else unseen.push({ ref, index, undefined: !source && !optional });
  }
  for (const [name, value] of Object.entries(fieldsAt(object, "spec", "postBuild", "substitute"))) {
    const definedAt = { entry, path: ["spec", "postBuild", "substitute", name] };
    values.set(name, {
      value: String(value ?? "").replaceAll("\n", ""),
      secret: entry?.holdsSecret === true,
      definedAt,
    });
  }
  for (const [name, variable] of values) {
    // Whatever applies the folder that defines it may have substituted in it.
    if (!variable.definedAt?.entry?.unit.assumed) continue;
    const value = variable.value.replace(/\$\{(\w+)\}/g, (_, outer) =>
      placeholders.placeholder(outer, {
        description: `the variable ${outer}, which nothing in the repository defines`,
      }),
    );
    values.set(name, { ...variable, value });
  }
  const invalidName = [...values.keys()].find((name) => !/^[_a-zA-Z]\w*$/.test(name));
  const always = textAt(object, "spec", "postBuild", "substituteStrategy") === "Always";
  const substitutes = !entry || Boolean(valueAt(object, "spec", "postBuild"));
  for (const [name, value] of substitutes ? Object.entries(configured) : []) {
    if (holdsPlaceholder(values.get(name)?.value) || !values.has(name)) values.set(name, { value, secret: false });
  }
  return { active: always || values.size > 0 || unseen.length > 0, values, unseen, invalidName };
}

export function describeUnseen(unseen: readonly UnseenSource[]): string {
  return unseen.map(({ ref }) => describeId(ref)).join(" or ");
}
