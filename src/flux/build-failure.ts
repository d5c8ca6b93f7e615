import type { ResourceId } from "../kube/id.ts";
import { type KubeObject, listAt } from "../kube/object.ts";
import type { Flaw } from "../kustomize/closure.ts";
import type { Gap } from "../kustomize/stage.ts";
import { textOf } from "../repo/content.ts";
import { isFolder, isWithin } from "../repo/paths.ts";
import { atField, type Place } from "../repo/place.ts";
import type { Artifact } from "../sources/artifact.ts";
import type { Stop } from "../util/errors.ts";
import type { Plan } from "./plan.ts";

export const SPEC_PATH = atField("spec", "path");
export const SOURCE_REF = atField("spec", "sourceRef");

/** Why a Kustomization, or a part of it, was not built. `rules/` puts each into words. */
export type BuildFailure = { at: Place } & (
  | Stop
  | { kind: "path-missing"; path: string; absence: Absence }
  | { kind: "component-remote"; component: string }
  | { kind: "input-refused"; file: string; flaw: Flaw; absence?: Absence }
  | { kind: "input-unsupported"; file: string; flaw: Flaw }
  /** It lies in a submodule or an included repository. */
  | { kind: "input-elsewhere"; path: string }
  | { kind: "kustomize"; reason: string }
  | { kind: "patch-encrypted" }
  | { kind: "remote-missing"; gap: Gap }
  | { kind: "remote-unreachable"; gap: Gap; restIsBuilt: boolean }
  /** With `expression`, substitution failed on it. */
  | { kind: "object"; id: ResourceId; reason: string; expression?: string }
  | { kind: "variable-name"; name: string }
  /** If `applied`, the cluster gets the ciphertext as the Secret's value. */
  | { kind: "not-decrypted"; id: ResourceId; applied: boolean }
  | { kind: "set-failed" | "set-unsupported"; id: ResourceId; reason: string }
  | { kind: "set-live-inputs"; id: ResourceId; providers: readonly string[] }
  | { kind: "artifact"; reason: string }
  /** With `reason`, it is a repository that could not be fetched. */
  | { kind: "foreign-source"; source: ResourceId; reason?: string }
  /** Another repository answered that it lacks what the source selects. */
  | { kind: "revision-missing"; source: ResourceId; reason: string }
  | { kind: "path-variable"; path: string }
);

export type Absence = "ignored" | "symlink" | "file" | "no-kustomization" | "absent";

interface Inputs {
  readonly object: KubeObject;
  readonly artifact: Artifact;
  readonly plan: Plan;
}

/** The line of a build's input that holds `text`, outside comments. */
export function placeIn(
  { object, artifact, plan }: Inputs,
  file: string,
  text: string | undefined,
  line?: number,
): Place {
  const component = listAt(object, "spec", "components").indexOf(text);
  const inSpec = component < 0 ? undefined : atField("spec", "components", component);
  const repoPath = artifact.files.has(file) ? artifact.repoPath(file) : undefined;
  if (repoPath === undefined) return inSpec ?? SPEC_PATH;
  const lines = textOf(artifact.files.read(file)).split("\n");
  const index = text ? lines.findIndex((content) => content.includes(text) && !/^\s*#/.test(content)) : -1;
  if (inSpec && index < 0 && file === plan.file) return inSpec;
  return { kind: "file", file: repoPath, line: line === undefined ? index + 1 || 1 : Math.min(line, lines.length) };
}

function absenceOf({ files, excludes, isLinked }: Artifact, path: string): Absence {
  if (excludes(path)) return "ignored";
  if (isLinked?.(path)) return "symlink";
  if (files.has(path)) return "file";
  return isFolder(files, path) ? "no-kustomization" : "absent";
}

const liesElsewhere = ({ opaque }: Artifact, path: string): boolean => opaque.some((folder) => isWithin(path, folder));

/** What stops the controller before it starts kustomize. */
export function specFailure(inputs: Inputs): BuildFailure | undefined {
  const { refusal } = inputs.plan;
  if (!refusal) return undefined;
  const { field, value } = refusal;
  if (field === "components") return { kind: "component-remote", at: placeIn(inputs, "", value), component: value };
  if (liesElsewhere(inputs.artifact, value)) return { kind: "input-elsewhere", at: SPEC_PATH, path: value };
  return { kind: "path-missing", at: SPEC_PATH, path: value, absence: absenceOf(inputs.artifact, value) };
}

export function flawFailure(inputs: Inputs, flaw: Flaw): BuildFailure {
  const { artifact } = inputs;
  const at = placeIn(inputs, flaw.file, flaw.line ? undefined : flaw.text, flaw.line);
  const file = artifact.repoPath(flaw.file) ?? flaw.file;
  if (flaw.kind === "limit") return { kind: "limit", at, reason: `${file}: ${flaw.reason}` };
  if (flaw.kind === "unsupported") return { kind: "input-unsupported", at, file, flaw };
  if (flaw.path === undefined) return { kind: "input-refused", at, file, flaw };
  if (liesElsewhere(artifact, flaw.path)) return { kind: "input-elsewhere", at, path: flaw.path };
  return { kind: "input-refused", at, file, flaw, absence: absenceOf(artifact, flaw.path) };
}

export function gapFailure(inputs: Inputs, gap: Gap, restIsBuilt: boolean): BuildFailure {
  const at = placeIn(inputs, gap.file, gap.url);
  return gap.kind === "missing"
    ? { kind: "remote-missing", at, gap }
    : { kind: "remote-unreachable", at, gap, restIsBuilt };
}
