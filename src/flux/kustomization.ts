import type { BuildRequest } from "../kustomize/build.ts";
import { type Closure, closureOf, type Flaw, firstUnparsable } from "../kustomize/closure.ts";
import { contentDigest } from "../repo/content.ts";
import { atField, atInput, type Place } from "../repo/place.ts";
import type { Context } from "../sources/types.ts";
import { digestOf } from "../util/digest.ts";
import { stopFor } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { type BuildFailure, flawFailure, gapFailure, SPEC_PATH, specFailure } from "./build-failure.ts";
import type { BuildContext } from "./context.ts";
import { type BuildResult, type Kustomization, ofKind } from "./resource.ts";
import { expandSet } from "./resource-set-output.ts";
import { redactorFor, twinRequest } from "./secret-inputs.ts";
import { CIPHERTEXT, decrypts } from "./sops.ts";
import { finishBuild } from "./substitute.ts";

export interface KustomizationInputs extends Omit<Kustomization, "key" | "build" | "buildWith"> {
  /** Whether a variable that Git does not set must come from elsewhere. If not, Flux leaves nothing in its place. */
  needsEveryVariable(): Promise<boolean>;
}

export function createKustomization(context: BuildContext, inputs: KustomizationInputs): Kustomization {
  const { artifact, plan, inputIndex, resource } = inputs;
  const request = (closure: Closure): BuildRequest => ({
    source: artifact.files,
    closure,
    folder: plan.folder,
    cacheable: !resource?.sensitive && !inputIndex.mayReadSecrets(),
  });
  const kustomization: Kustomization & KustomizationInputs = {
    ...inputs,
    key: once(() => keyOf(inputs)),
    build: once(() =>
      build(context, kustomization, request(plan.closure)).catch((error) =>
        failed({ ...stopFor(error), at: SPEC_PATH }),
      ),
    ),
    buildWith: async (patches) => {
      const result = await context.build(request(closureOf(artifact.files, plan.file, { ...plan.top, patches })));
      return result.kind === "built" ? result.text : undefined;
    },
  };
  return kustomization;
}

function keyOf(inputs: KustomizationInputs): string {
  const { object, resource, artifact, plan, inputIndex, variables, providers, skipped, unfetched } = inputs;
  const files = [...plan.closure.files.keys()].flatMap((file) => [file, contentDigest(artifact.files.read(file))]);
  const used = variables.active
    ? inputIndex.hasRemotes || unfetched
      ? variables.values.keys()
      : inputIndex.variables()
    : [];
  const settings = [
    [skipped, unfetched, plan.refusal, plan.closure.flaws],
    [variables.active, variables.invalidName, variables.unseen],
    [...used].map((name) => [name, variables.values.get(name)?.value]),
  ];
  return digestOf([
    resource?.text ?? JSON.stringify(object),
    JSON.stringify(settings),
    ...files,
    ...providers.map(({ text }) => text),
  ]);
}

const failed = (...failures: BuildFailure[]): BuildResult => ({ failed: true, resources: [], failures, unset: [] });

/** What kustomize-controller does before it applies anything: build, decrypt and substitute. */
async function build(
  context: BuildContext,
  kustomization: Kustomization & KustomizationInputs,
  request: BuildRequest,
): Promise<BuildResult> {
  const refusal = kustomization.skipped ?? specFailure(kustomization);
  if (refusal) return failed(refusal);
  const built = await context.build(request);
  const gaps = built.gaps.map((gap) => gapFailure(kustomization, gap, built.kind === "built"));
  if (built.kind === "flawed") return failed(redacted(context, kustomization, built.flaw));
  // Without a remote resource, a patch may fail for want of its target.
  if (gaps.some(({ kind }) => kind === "remote-missing" || built.kind === "failed")) return failed(...gaps);
  if (built.kind === "failed") return failed(explainRefusal(context, kustomization, built.reason));

  const twin = twinRequest(kustomization);
  const twinBuild = twin && (await context.build({ ...twin, cacheable: false }));
  const texts = { text: built.text, twin: twinBuild && (twinBuild.kind === "built" ? twinBuild.text : "") };
  let result = finishBuild(context, kustomization, texts, "placeholder");
  if (result.unset.length > 0 && !(await kustomization.needsEveryVariable()))
    result = finishBuild(context, kustomization, texts, "empty");
  if (result.failed) return result;
  const invalid = invalidVariable(kustomization);
  if (invalid && result.resources.length > 0) return failed(invalid);

  const sets = await Promise.all(
    ofKind(result.resources, "ResourceSet").map((set) => expandSet(context, set, result.resources)),
  );
  return {
    ...result,
    resources: [...result.resources, ...sets.flatMap(({ resources }) => resources)],
    failures: [...gaps, ...sets.flatMap(({ failures }) => failures)],
  };
}

/** A parser's words may quote the file that it could not read. */
function redacted(context: Context, kustomization: Kustomization, flaw: Flaw): BuildFailure {
  const redactor = flaw.line === undefined ? undefined : redactorFor(context, kustomization);
  return flawFailure(kustomization, { ...flaw, reason: redactor?.error(flaw.reason) ?? flaw.reason });
}

/** Kustomize's words name no line, so the inputs are searched for the cause. */
function explainRefusal(context: Context, kustomization: Kustomization, text: string): BuildFailure {
  const { artifact, plan } = kustomization;
  const flaw =
    plan.closure.flaws.find(({ kind }) => kind === "missing") ?? firstUnparsable(artifact.files, plan.closure);
  if (flaw) return redacted(context, kustomization, flaw);
  const at: Place = { kind: "build", text };
  if (text.includes(CIPHERTEXT) && decrypts(kustomization)) return { kind: "patch-encrypted", at };
  // Kustomize wraps an error once for each folder on the way to it.
  const reason = (text.includes('accumulateDirectory: "') ? text.replace(/"\s*$/, "") : text)
    .slice(Math.max(0, text.lastIndexOf("recursed accumulation of path")))
    .replace(/^(recursed accumulation of path '[^']*': )?(accumulating resources: )?/, "");
  return { kind: "kustomize", at, reason: redactorFor(context, kustomization)?.error(reason) ?? reason };
}

function invalidVariable({ variables: { invalidName: name, values } }: Kustomization): BuildFailure | undefined {
  if (name === undefined) return undefined;
  const { resource, path = [] } = values.get(name)?.definedAt ?? {};
  return { kind: "variable-name", at: resource ? atInput(resource.object, ...path) : atField(...path), name };
}
