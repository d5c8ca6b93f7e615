import { distance } from "fastest-levenshtein";
import type { TargetChange } from "../cluster/change.ts";
import type { RenderResult } from "../cluster/render.ts";
import { blanksIn } from "../flux/blanks.ts";
import type { BuildResult } from "../flux/resource.ts";
import { HASH_SUFFIX } from "../kube/flux-kinds.ts";
import { describeId, idKey, type ResourceId, sameId } from "../kube/id.ts";
import type { KeyPath } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import { groupBy } from "../util/group-by.ts";
import { failsBuild } from "./build-failed.ts";
import { type DiagnosticInit, eachTarget, type Rule } from "./rule.ts";
import { naming, sentences } from "./words/sentences.ts";

type Use = BuildResult["unset"][number] & { path: KeyPath; part: string };

/** A generator's hash changes with every edit. */
const stableKey = (id: ResourceId): string => idKey({ ...id, name: id.name.replace(HASH_SUFFIX, "") });

/** Where a variable becomes nothing. Where it fails the build instead, build-failed says so. */
async function blankedUses(result: RenderResult | undefined): Promise<Use[]> {
  if (!result?.rendered || result.target.kind !== "Kustomization" || !result.target.resource) return [];
  const { platform } = result.conditions;
  const { unset, resources } = await result.target.kustomization.build();
  return unset.flatMap((use) => {
    const { name, user } = use;
    const resource = resources.find((each) => each.kind === user.kind && sameId(each.id, user));
    const blanks = resource?.unsubstituted ? blanksIn(resource).filter((each) => each.name === name) : [{ path: [] }];
    // Flux's own CRDs show `${var}` in a description, where a blank does no harm.
    const matters = ({ path }: { path: KeyPath }): boolean =>
      user.kind !== "CustomResourceDefinition" || path.at(-1) !== "description";
    return failsBuild(use, platform)
      ? []
      : blanks.filter(matters).map(({ path }) => ({
          ...use,
          path,
          part: JSON.stringify([name, stableKey(user), path.filter((key) => typeof key === "string")]),
        }));
  });
}

async function unsetVariables({ head, base, sought }: TargetChange): Promise<DiagnosticInit[]> {
  const uses = await blankedUses(head);
  if (uses.length === 0) return [];
  const earlier = new Set((await blankedUses(base)).map(({ part }) => part));
  const { nameless = [] } = await head.target.kustomization.build();
  return [...groupBy(uses, ({ name }) => name)].map(([name, all]): DiagnosticInit => {
    const fresh = all.filter(({ part }) => !earlier.has(part));
    const { user, path, plain } = fresh[0] ?? all[0];
    const users = [...new Set([user, ...all.map((use) => use.user)].map((id) => describeId(id)))];
    const meant = [...head.target.kustomization.variables.values.keys()].find(
      (other) => distance(name.toUpperCase(), other.toUpperCase()) <= Math.min(2, name.length / 3),
    );
    const isSkipped = nameless.some((id) => sameId(id, user) && mentions(id.name, name));
    const blanked = (ids: string): string =>
      `The variable ${name} is not set, so Flux replaces it with nothing in ${ids}.`;
    const effect = isSkipped && "Flux skips an object without a name, and stays Ready.";
    return {
      key: name,
      parts: all.map(({ part }) => part),
      at: { kind: "input", object: user, path, text: `\${${name}${plain ? "}" : ""}` },
      message: sentences(naming(users, blanked), effect),
      fix: `${meant ? `Did you mean ${meant}? Otherwise define` : "Define"} ${name}, or give it a default as in \${${name}:=value}. If it is a script's or a dashboard's own variable, write $\${${name}} to keep it as text.`,
      // The search for a webhook renders the whole cluster, so only a new use is worth it.
      assumes: fresh.length > 0 && !sought ? [{ kind: "unset-variable", name }] : [],
    };
  });
}

export const variableUnset: Rule = {
  id: "variable-unset",
  level: "warning",
  summary: "Substitution replaces an unset variable with nothing",
  check: eachTarget(unsetVariables),
};
