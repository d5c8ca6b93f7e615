import type { ClusterChange, TargetChange } from "../cluster/change.ts";
import { liveBuildOf } from "../cluster/live-build.ts";
import { hasStrictSubstitution } from "../cluster/platform.ts";
import { atLeast, type Platform } from "../config/platform.ts";
import { type Absence, type BuildFailure, placeIn, SOURCE_REF } from "../flux/build-failure.ts";
import type { BuildResult, Kustomization } from "../flux/resource.ts";
import { sourceOf } from "../kube/flux-kinds.ts";
import { describeId, formatId, idKey, idOf, type ResourceId } from "../kube/id.ts";
import { atField, type Place } from "../repo/place.ts";
import { quoteUrl } from "../sources/download.ts";
import { quote } from "../util/quote.ts";
import {
  type Assumption,
  combine,
  conditions,
  type DiagnosticInit,
  eachFailure,
  eachTarget,
  knownValues,
  type Rule,
} from "./rule.ts";
import { happensIf, sentences, yamlBlock } from "./words/sentences.ts";

const CANNOT_BUILD = "Flux cannot build this Kustomization.";

const ABSENCES: Record<Absence, string> = {
  ignored: "is left out of the source by an ignore rule",
  symlink: "is a symlink or lies behind one, so it does not exist for Flux",
  file: "is a file, not a folder",
  "no-kustomization": "is a folder without a kustomization file",
  absent: "does not exist",
};

const REMEDIES: Record<Absence, string> = {
  ignored: "Narrow the rule in .sourceignore or in the source's spec.ignore, or rename the file.",
  symlink: "Flux leaves symlinks out of a source, so name the real path, or put a copy in the link's place.",
  file: "Name the folder that holds it.",
  "no-kustomization": "Add a kustomization.yaml to the folder, or name its files.",
  absent: "Correct the path or add the file. If it was deleted on purpose, remove this entry.",
};

/** A source that is defined nowhere is taken for this repository. That guess is in doubt if none of its paths exists. */
function sourceDoubts({ head, base }: TargetChange, change: ClusterChange): Assumption[] {
  const source = sourceOf(head.owner);
  const confirms = (other: Kustomization | undefined): boolean =>
    other !== undefined && !other.plan.refusal && idKey(sourceOf(other.object)) === idKey(source);
  const others = [base?.target.kustomization, ...change.head.graph.kustomizations];
  if (!head.target.kustomization.guessedSource || others.some(confirms)) return [];
  const message = `This Kustomization was not built, because ${describeId(source)} is defined nowhere. This repository has no such path either.`;
  const fix = "Define the source, or correct the reference or the path.";
  return [{ kind: "outside-git", otherwise: { key: "source", at: SOURCE_REF, message, fix } }];
}

const failures = eachFailure(
  {
    "path-missing": ({ path, absence }, target, change) => ({
      key: "path",
      message: `This Kustomization's path ${quote(path)} ${ABSENCES[absence]}. Flux cannot build it, and stops with "kustomization path not found".`,
      fix: "Point spec.path at the folder that holds this Kustomization's objects, or restore that folder. With prune on, Flux deletes whatever the new folder lacks.",
      assumes: [knownValues(path), ...sourceDoubts(target, change)],
    }),
    "component-remote": ({ component }) => ({
      key: "components",
      message: `The component ${quote(component)} is not a local, relative path. ${CANNOT_BUILD}`,
      fix: "Give a path that starts at spec.path.",
    }),
    "input-refused": ({ at, file, flaw, absence }) => {
      const inSpec = at.kind === "field" && at.path[1] === "components";
      const missing = flaw.text?.includes("${")
        ? "Write the path without variables. Flux reads it before it substitutes them; only a parent's variables reach the spec."
        : absence && REMEDIES[absence];
      return {
        key: `${flaw.kind}:${file}`,
        message: `${inSpec ? "spec.components" : file} ${quote(absence ? `${flaw.reason}, which ${ABSENCES[absence]}` : flaw.reason)}. ${CANNOT_BUILD}`,
        fix: (absence && missing) ?? flaw.fix ?? "Keep every path relative, and inside the source.",
        assumes: [knownValues(flaw.text)],
      };
    },
    kustomize: ({ reason }) => ({
      key: "kustomize",
      message: `${CANNOT_BUILD} Kustomize says: ${quote(reason)}`,
      fix: "Correct what the error names. `kustomize build` on the folder shows it too.",
      assumes: [knownValues(reason)],
    }),
    "remote-missing": ({ gap }) => ({
      key: `remote:${gap.url}`,
      message: `A remote resource of this Kustomization does not exist. Flux cannot build without ${quoteUrl(gap.url)}. ${gap.reason}`,
      fix: "Correct the address or its version.",
    }),
    object: ({ id, reason, expression }) => ({
      key: `object:${id.kind}/${id.name}`,
      message: `Flux cannot ${expression ? "substitute variables in" : "apply"} ${describeId(id)}. The error is: ${quote(reason)}.`,
      fix: expression
        ? yamlBlock(
            "Correct the expression or the variable's value. To keep ${…} as text, write $${…}. To keep every variable of the object as text, give it this annotation",
            ["kustomize.toolkit.fluxcd.io/substitute: disabled"],
          )
        : "Complete the object.",
    }),
    "variable-name": ({ name }) => ({
      key: `variable:${name}`,
      message: `The key ${quote(name)} is not a valid name for a variable. ${CANNOT_BUILD} One such key fails the build even if nothing uses it.`,
      fix: "Use only letters, digits and underscores, or move that key to another object.",
    }),
    "not-decrypted": ({ id, applied }) => ({
      key: `sops:${id.name}`,
      message: `${describeId(id)} is encrypted with SOPS, but this Kustomization does not decrypt it. ${applied ? "Flux will apply it with its ciphertext as the value." : 'Flux cannot apply it, and stops with "configuring decryption is required".'}`,
      fix: "Set spec.decryption.provider to sops, and name the Secret that holds the key in spec.decryption.secretRef. Do not disable decryption on the object.",
    }),
    "set-failed": ({ id, reason }) => ({
      key: `set:${id.namespace}/${id.name}`,
      message: `flux-operator cannot build ${describeId(id)}. The cause: ${quote(reason)}`,
      fix: "Correct the template or its inputs.",
      assumes: [knownValues(reason)],
    }),
    artifact: ({ reason }) => ({
      key: "artifact",
      message: `The artifact that this Kustomization builds from cannot be generated. ${reason}.`,
      fix: "Correct the generator's copy, or restore the files.",
    }),
  },
  { blocking: true },
);

/** Before Flux 2.9, strict substitution refuses only a plain `${NAME}`. */
export const failsBuild = ({ plain }: BuildResult["unset"][number], platform: Platform): boolean =>
  hasStrictSubstitution(platform) && (plain || atLeast(platform.flux, 9));

/** The unset variables that fail a build, each with the first object that uses it. */
function failingVariables({ unset, failed }: BuildResult, platform: Platform): [name: string, user: ResourceId][] {
  const failing = failed ? [] : unset.filter((use) => failsBuild(use, platform));
  return [...new Map(failing.toReversed().map(({ name, user }) => [name, user]))];
}

const atVariable = (name: string, user: ResourceId): Place => ({
  kind: "input",
  object: user,
  path: [],
  text: `\${${name}`,
});

/** What the controller's version and flags make of a build that is otherwise sound. */
async function refusedByController({ head }: TargetChange): Promise<DiagnosticInit[]> {
  const { kind, kustomization } = head.target;
  if (kind !== "Kustomization") return [];
  const { platform } = head.conditions;
  const variables = (kustomization.resource ? failingVariables(await kustomization.build(), platform) : []).map(
    ([name, user]): DiagnosticInit => ({
      key: `unset:${name}`,
      at: atVariable(name, user),
      message: `${describeId(user)} uses the variable ${name}, which is not set. ${CANNOT_BUILD} Substitution is strict.`,
      fix: `Define ${name}, give it a default as in \${${name}:=value}, or write $\${${name}} to keep it as text.`,
      assumes: [{ kind: "unset-variable", name }],
    }),
  );
  const remotes = kustomization.plan.closure.remotes.slice(0, platform.gates.noRemoteBases ? 1 : 0).map(
    ({ file, url }): DiagnosticInit => ({
      key: "remote-bases",
      at: placeIn(kustomization, file, url),
      message: `This Kustomization uses a remote resource, but kustomize-controller runs with --no-remote-bases. Flux cannot build it.`,
      fix: "Copy the resource into the repository. If you give it a source and a Kustomization of its own instead, turn prune off here first.",
    }),
  );
  return [...remotes, ...variables].map((found) => ({ ...found, blocking: true, stopsTarget: true }));
}

async function removedVariables({ head }: TargetChange, { base }: ClusterChange): Promise<DiagnosticInit[]> {
  if (head.target.kind !== "Kustomization") return [];
  const found: DiagnosticInit[] = [];
  for (const { id, index, undefined: isUndefined } of head.target.kustomization.variables.unseen) {
    if (!isUndefined || !(await base?.graph.find(id))) continue;
    found.push({
      key: `variables:${formatId(id)}`,
      at: atField("spec", "postBuild", "substituteFrom", index),
      message: `This change removes or renames ${describeId(id)}, which substituteFrom names. ${CANNOT_BUILD}`,
      fix: "Restore the object, or update this reference.",
      blocking: true,
      stopsTarget: true,
    });
  }
  return found;
}

/** A Kustomization that needs its own new output in order to build never applies that output. */
async function needsItsOwnOutput(
  { head, base, history }: TargetChange,
  change: ClusterChange,
): Promise<DiagnosticInit[]> {
  const { kind, kustomization } = head.target;
  const live =
    kind === "Kustomization" && head.rendered && history !== "unknown" && (await liveBuildOf(change, kustomization));
  if (!live) return [];
  const found = live.lacking.map(({ id, path }): DiagnosticInit => {
    // A deployed Kustomization mostly meets the new revision under its old spec, and so applies the variables in time.
    const clauses = base && path.includes("substituteFrom") ? ["its new spec arrives before the new revision"] : [];
    return {
      key: `own:${formatId(id)}`,
      at: atField(...path),
      message: sentences(
        `This Kustomization needs ${describeId(id)}, which only its own output would create.`,
        `Flux ${clauses.length > 0 ? "may fail to" : "cannot"} build it.`,
        happensIf(clauses),
      ),
      fix: "Apply that object from another Kustomization, or merge it before the reference to it.",
      assumes: [{ kind: "absent", id, defined: true }, ...conditions(clauses)],
    };
  });
  const held = live.appliesItself ? "its spec and variables" : "its variables";
  const why = `It applies ${held} itself, but builds with those that the cluster holds, so the new ones never arrive.`;
  // A variable that is unset at either end has a finding of its own, or shows that variables come from outside Git.
  const builds = await Promise.all([kustomization.build(), base?.target.kustomization.build()]);
  const unset =
    live.result && builds.every((build) => !build?.unset.length)
      ? failingVariables(live.result, head.conditions.platform)
      : [];
  for (const [name, user] of unset) {
    found.push({
      key: `own-variable:${name}`,
      at: atVariable(name, user),
      message: `${describeId(user)} uses the variable ${name}, which the cluster does not have yet. ${CANNOT_BUILD} ${why}`,
      fix: `Merge the definition of ${name} first, and use it in a second change.`,
    });
  }
  const [failure] = live.result?.failed ? live.result.failures : [];
  const cause = failure && causeUnderLiveSpec(failure);
  if (failure && cause) {
    const fix = `Merge the edit of ${held} first, and what relies on it in a second change.`;
    found.push({
      key: "live",
      at: failure.at,
      message: `Flux cannot build this Kustomization until ${held} are updated. ${why} With the old ones, ${cause}.`,
      fix,
      assumes: [knownValues(cause)],
    });
  }
  return found.map((each) => ({ ...each, blocking: true, stopsTarget: true }));
}

/** Undefined for a failure that lets the new spec arrive, or that says only that something was not read. */
function causeUnderLiveSpec(failure: BuildFailure): string | undefined {
  if (failure.kind === "not-decrypted")
    return failure.applied ? undefined : `${describeId(failure.id)} is encrypted, and the live spec does not decrypt`;
  if (failure.kind === "object") return `in ${describeId(failure.id)}, ${quote(failure.reason)}`;
  if (failure.kind === "input-refused") return `${failure.file} ${quote(failure.flaw.reason)}`;
  if (failure.kind === "variable-name") return `${quote(failure.name)} is no valid name for a variable`;
  return failure.kind === "kustomize" ? `kustomize says ${quote(failure.reason)}` : undefined;
}

function vanishedCluster({ base, vanished }: ClusterChange): DiagnosticInit[] {
  const [root] = base?.graph.kustomizations ?? [];
  if (!base || !vanished) return [];
  return [
    {
      key: "cluster",
      severity: vanished.stillSynced ? "error" : "warning",
      at: { kind: "file", file: [...(root?.plan.closure.files.keys() ?? [])].at(-1) ?? base.path },
      reportedOn: root && idOf(root.object),
      message: vanished.stillSynced
        ? `This change removes ${base.path}, which a FluxInstance still syncs. Flux will apply nothing more there.`
        : `After this change, ${base.path} is no longer a cluster's entry folder. If that cluster still syncs it, Flux will stop, or prune what it applied.`,
      fix: "Unless the cluster is retired, keep the old folder until the cluster syncs a new one that holds the same objects.",
      blocking: true,
    },
  ];
}

export const buildFailed: Rule = {
  id: "build-failed",
  level: "error",
  summary: "A manifest does not parse, or a Kustomization does not build or substitute",
  checkRender: combine(failures, eachTarget(refusedByController), eachTarget(removedVariables), vanishedCluster),
  check: eachTarget(needsItsOwnOutput),
};
