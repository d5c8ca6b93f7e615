import { atLeast, type Platform } from "../config/platform.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { buildFailed, placeIn } from "../flux/build-problems.ts";
import { isPlainFolder, type Output, type Unit } from "../flux/kustomization.ts";
import { specPatches } from "../flux/plan.ts";
import { isNamespaced } from "../kube/apis.ts";
import { describeId, idOf } from "../kube/id.ts";
import { fieldsAt, listAt, type RenderedObject, textAt } from "../kube/object.ts";
import type { PatchOutcome } from "../kustomize/patches/outcome.ts";
import { unmatchedPatches } from "../kustomize/patches/probe.ts";
import type { Evaluation } from "./render-release.ts";

/** What kustomize-controller applies for a Kustomization. */
export async function evaluateKustomization(unit: Unit, platform: Platform, probe: boolean): Promise<Evaluation> {
  const output = await unit.output();
  const refusals = refusalsOf(unit, output, platform);
  if (output.failed || refusals.length > 0) return { patches: [], problems: [...output.problems, ...refusals] };
  const snapshot = {
    owner: unit.object,
    manifests: output.entries.map(isPlainFolder(unit) ? inSomeNamespace : ({ object }) => ({ object })),
    crds: [],
  };
  const whole = !output.problems.some(({ rule }) => rule === "unreachable");
  return { snapshot, patches: probe && whole ? await ownPatches(unit, output) : [], problems: output.problems };
}

/** Whatever applies a plain folder may give it a namespace, so none is no fault. */
function inSomeNamespace({ object }: RenderedObject): RenderedObject {
  if (object.metadata.namespace || !isNamespaced(object, [])) return { object };
  return { object: { ...object, metadata: { ...object.metadata, namespace: "default" } } };
}

/** What the controller's version and flags make of a build that is otherwise sound. */
export function refusalsOf(unit: Unit, { unset }: Output, { flux, gates }: Platform): Diagnostic[] {
  const problems: Diagnostic[] = [];
  const remote = unit.plan.closure.remotes[0];
  if (gates.noRemoteBases && remote) {
    const message =
      "Flux cannot build this Kustomization: it uses a remote resource, and kustomize-controller runs with --no-remote-bases.";
    problems.push(
      buildFailed(
        "remote-bases",
        placeIn(unit, remote.file, remote.url),
        message,
        "Copy the resource into the repository, or give it a source and a Kustomization of its own.",
      ),
    );
  }
  const strict = unit.entry && (gates.strictSubstitution ?? atLeast(flux, 9));
  const failing = strict ? unset.filter(({ plain }) => plain || atLeast(flux, 9)) : [];
  for (const { name, object } of failing.filter(
    (use, index) => failing.findIndex((other) => other.name === use.name) === index,
  )) {
    const message = `Flux cannot build this Kustomization: ${describeId(idOf(object))} uses the variable ${name}, which is not set, and substitution is strict.`;
    const fix = `Define ${name}, give it a default as in \${${name}:=value}, or write $\${${name}} to keep it as text.`;
    problems.push(
      buildFailed(`unset:${name}`, { kind: "input", object: idOf(object), path: [], text: `\${${name}` }, message, fix),
    );
  }
  return problems;
}

/** Only a target that gives a name is judged. Where the output plainly holds that object, no build is spent on it. */
async function ownPatches(unit: Unit, { entries }: Output): Promise<PatchOutcome[]> {
  const patches = specPatches(unit.object);
  const named = [...patches.entries()].filter(([, patch]) => textAt(patch, "target", "name"));
  const renames = ["namePrefix", "nameSuffix"].some((field) => field in unit.plan.top);
  const evident = (patch: unknown): boolean => {
    const { kind, name, ...others } = fieldsAt(patch, "target");
    const found = entries.some((entry) => entry.kind === kind && !entry.emitted && entry.object.metadata.name === name);
    return found && !renames && Object.keys(others).length === 0;
  };
  const earlier = listAt(unit.plan.top, "patches").slice(0, -patches.length);
  const unmatched = named.every(([, patch]) => evident(patch))
    ? []
    : await unmatchedPatches(patches, (probes) => unit.buildWith([...earlier, ...probes]));
  return named.map(([index, entry]) => {
    const selected = unmatched.includes(index) ? [] : [idOf(unit.object)];
    return { type: "patch", path: ["spec", "patches", index], entry, selected, changed: selected };
  });
}
