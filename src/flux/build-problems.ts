import { limitExceeded, unreachable, unverified } from "../findings/open-problems.ts";
import type { Diagnostic, Place } from "../findings/problem.ts";
import { describeId, idOf } from "../kube/id.ts";
import { type KubeObject, listAt } from "../kube/object.ts";
import { maskUnparsable } from "../kube/secret-data.ts";
import { type Flaw, firstUnparsable } from "../kustomize/closure.ts";
import type { Gap } from "../kustomize/stage.ts";
import { textOf } from "../repo/content.ts";
import { isWithin } from "../repo/paths.ts";
import { quote } from "../secrets/quote.ts";
import type { Secrets } from "../secrets/secrets.ts";
import type { Unit } from "./kustomization.ts";
import { CIPHERTEXT, decrypts } from "./sops.ts";

export const SPEC_PATH: Place = { kind: "field", path: ["spec", "path"] };

export function buildFailed(key: string, at: Place, message: string, fix: string, evidence?: unknown[]): Diagnostic {
  return { rule: "build-failed", severity: "error", blocking: true, key, at, message, fix, evidence };
}

/** The line of a build's input that holds `text`, outside comments. */
export function placeIn(unit: Unit, file: string, text: string | undefined, line?: number): Place {
  const repoPath = unit.artifact.files.has(file) ? unit.artifact.repoPath(file) : undefined;
  if (repoPath === undefined) return componentPlace(unit, text) ?? SPEC_PATH;
  const lines = textOf(unit.artifact.files.read(file)).split("\n");
  const index = text ? lines.findIndex((content) => content.includes(text) && !/^\s*#/.test(content)) : -1;
  const component = index < 0 && file === unit.plan.file ? componentPlace(unit, text) : undefined;
  if (component) return component;
  return { kind: "file", file: repoPath, line: line === undefined ? index + 1 || 1 : Math.min(line, lines.length) };
}

function componentPlace({ object }: Unit, component: string | undefined): Place | undefined {
  const index = listAt(object, "spec", "components").indexOf(component);
  return index < 0 ? undefined : { kind: "field", path: ["spec", "components", index] };
}

export function refusalProblem(unit: Unit, { field, value }: NonNullable<Unit["plan"]["refusal"]>): Diagnostic {
  if (field === "components") {
    const message = `Flux cannot build this Kustomization: its component ${quote(value)} is not a local, relative path.`;
    return buildFailed(
      "components",
      componentPlace(unit, value) ?? SPEC_PATH,
      message,
      "Give a path that starts at spec.path.",
    );
  }
  return (
    hiddenElsewhere(unit, value, SPEC_PATH) ??
    buildFailed(
      "path",
      SPEC_PATH,
      `Flux cannot build this Kustomization: its path ${quote(value)} ${absence(unit, value)} ("kustomization path not found").`,
      "Point spec.path at a folder of the source, or restore the folder.",
      [value],
    )
  );
}

function absence({ artifact }: Unit, path: string): string {
  if (artifact.excludes(path)) return "is kept out of the source's artifact by an ignore rule";
  if (artifact.files.has(path)) return "is a file, not a folder";
  return artifact.files.paths.some((file) => isWithin(file, path))
    ? "is a folder without a kustomization file"
    : "does not exist";
}

function hiddenElsewhere({ artifact }: Unit, path: string, at: Place): Diagnostic | undefined {
  const folder = artifact.opaque.find((opaque) => isWithin(path, opaque));
  if (folder === undefined) return undefined;
  const message = `This Kustomization reads ${quote(path)}, which comes from a submodule or an included repository, so it was not built.`;
  return unverified("opaque", at, message, "Run the check in that repository too.");
}

export function flawProblem(unit: Unit, flaw: Flaw): Diagnostic {
  const at = placeIn(unit, flaw.file, flaw.line ? undefined : flaw.text, flaw.line);
  const file = unit.artifact.repoPath(flaw.file) ?? flaw.file;
  const failed = (reason: string, fix: string): Diagnostic =>
    buildFailed(`${flaw.kind}:${file}`, at, `Flux cannot build this Kustomization: ${file} ${quote(reason)}.`, fix, [
      flaw.text,
    ]);
  switch (flaw.kind) {
    case "limit":
      return limitExceeded(at, `${file}: ${flaw.reason}`);
    case "unsupported":
      return unverified(
        "unsupported",
        at,
        `This Kustomization was not built: ${file} ${flaw.reason}, so what it reads cannot be confined to the repository.`,
        "Keep the plugin's configuration in a plain file of this repository.",
      );
    case "refused":
      return failed(flaw.reason, flaw.fix ?? "Keep every path relative, and inside the source.");
    case "missing":
      return (
        hiddenElsewhere(unit, flaw.path ?? "", at) ??
        failed(
          `${flaw.reason}, which ${absence(unit, flaw.path ?? "")}`,
          "Correct the path or add the file. Flux leaves symlinks out of a source.",
        )
      );
  }
}

/** Kustomize has refused. Its words name no line, so the inputs are searched for the cause. */
export async function refusedBuildProblem(unit: Unit, reason: string): Promise<Diagnostic> {
  const { closure } = unit.plan;
  const flaw = closure.flaws.find(({ kind }) => kind === "missing") ?? firstUnparsable(unit.artifact.files, closure);
  if (flaw) return flawProblem(unit, flaw);
  if (reason.includes(CIPHERTEXT) && decrypts(unit)) {
    const message =
      "This Kustomization was not built: Flux decrypts one of its patches first, and without the key it does not apply.";
    return unverified(
      "sops",
      { kind: "build", text: reason },
      message,
      "Leave apiVersion, kind and metadata in the clear, with SOPS's encrypted_regex.",
    );
  }
  // Positions need a second YAML library, which is loaded only for a failure.
  const operation = (await import("./failed-operation.ts")).failedOperation(unit, reason);
  const cause = innermost(reason);
  return buildFailed(
    "kustomize",
    operation ?? { kind: "build", text: reason },
    `Flux cannot build this Kustomization. Kustomize says: ${quote(cause)}`,
    "Correct what the error names; kustomize build on the folder shows it too.",
    [reason],
  );
}

/** Kustomize wraps an error once for each folder on the way to it. */
function innermost(reason: string): string {
  const start = Math.max(0, reason.lastIndexOf("recursed accumulation of path"));
  return reason.slice(start).replace(/^(recursed accumulation of path '[^']*': )?(accumulating resources: )?/, "");
}

export function gapProblem(unit: Unit, { kind, url, reason, file }: Gap, isBuilt: boolean): Diagnostic {
  const at = placeIn(unit, file, url);
  const address = quote(url.replace(/\/\/[^/@:]*:[^/@]*@/, "//"));
  const lost = isBuilt ? "what it holds was not checked" : "nothing of this Kustomization was checked";
  return kind === "unreachable"
    ? unreachable(`remote:${url}`, at, `The remote resource ${address} could not be reached, so ${lost}. ${reason}`)
    : buildFailed(
        `remote:${url}`,
        at,
        `Flux cannot build this Kustomization: the remote resource ${address} does not exist. ${reason}`,
        "Correct the address or its version.",
      );
}

export function objectProblem(
  object: KubeObject | undefined,
  reason: string,
  expression: string | undefined,
): Diagnostic {
  const ref = object && idOf(object);
  const at: Place = ref ? { kind: "input", object: ref, path: [], text: expression } : SPEC_PATH;
  const fix = expression
    ? "Correct the expression or the variable's value. To keep ${…} as it is, write $${…}, or annotate the object with kustomize.toolkit.fluxcd.io/substitute: disabled."
    : "Complete the object.";
  const what = expression ? "substitute variables in" : "apply";
  return buildFailed(
    `object:${ref?.kind}/${ref?.name}`,
    at,
    `Flux cannot ${what} ${ref ? describeId(ref) : "an object"}: ${quote(reason)}.`,
    fix,
  );
}

/** A failed build yields no Secret to learn values from, and its error may quote any input. */
export function maskSecretInputs(secrets: Secrets, { plan, artifact }: Unit): void {
  for (const [file, role] of plan.closure.files) {
    const text = textOf(artifact.files.read(file));
    if (role === "secret") maskUnparsable(secrets, text);
    else if (role === "kustomization")
      maskUnparsable(secrets, /^secretGenerator:.*(\r?\n[ #-].*)*/m.exec(text)?.[0] ?? "");
    else
      for (const document of text.split(/^---/m))
        if (/^kind: *["']?Secret\b|"kind": *"Secret"/m.test(document)) maskUnparsable(secrets, document);
  }
}
