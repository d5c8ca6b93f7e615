import { stoppedBy } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import { describeId, idOf } from "../kube/id.ts";
import type { KubeObject } from "../kube/object.ts";
import type { BuildRequest } from "../kustomize/build.ts";
import { closureOf } from "../kustomize/closure.ts";
import { contentDigest } from "../repo/content.ts";
import { quote } from "../secrets/quote.ts";
import { digestOf } from "../util/digest.ts";
import { once } from "../util/memoize.ts";
import type { Artifact } from "./artifact.ts";
import {
  buildFailed,
  flawProblem,
  gapProblem,
  maskSecretInputs,
  objectProblem,
  refusalProblem,
  refusedBuildProblem,
  SPEC_PATH,
} from "./build-problems.ts";
import type { BuildContext } from "./context.ts";
import type { InputIndex } from "./input-index.ts";
import type { Plan } from "./plan.ts";
import { type Entry, entriesOfKind } from "./resource.ts";
import { outputOfSet } from "./resource-set-output.ts";
import { finishBuild, type UnsetVariable } from "./substitute.ts";
import type { Variables } from "./variables.ts";

export interface Output {
  /** Nothing of it is applied, or what is applied is not known. */
  readonly failed: boolean;
  /** What it applies, and what its ResourceSets yield. */
  readonly entries: readonly Entry[];
  readonly problems: readonly Diagnostic[];
  readonly unset: readonly UnsetVariable[];
}

export interface UnitInputs {
  /** The effective Flux Kustomization, or one made up for a folder that is applied from outside the repository. */
  readonly object: KubeObject;
  /** Undefined for one that is made up. */
  readonly entry: Entry | undefined;
  /** Nothing in the repository says how it is applied, so it may get variables and a namespace that we cannot see. */
  readonly assumed: boolean;
  /** Its source is defined nowhere, and is only taken to be this repository. */
  readonly guessedSource: boolean;
  readonly artifact: Artifact;
  readonly plan: Plan;
  readonly inputIndex: InputIndex;
  readonly variables: Variables;
  readonly providers: readonly Entry[];
}

/** One Flux Kustomization of one cluster. It is built only when something asks for its output. */
export interface Unit extends UnitInputs {
  /** Equal at base and head only if the output is. */
  key(): string;
  output(): Promise<Output>;
  /** The build with other patches in place of all of its own, or undefined if that fails. */
  buildWith(patches: readonly unknown[]): Promise<string | undefined>;
  /** A value of a Secret reached the patches of its spec, and so may be anywhere in its output. */
  readonly holdsSecret: boolean;
}

/** A folder of a repository that has no Flux Kustomization at all. */
export function isPlainFolder({ entry, object }: Unit): boolean {
  return !entry && object.metadata.namespace === undefined;
}

export function createUnit(reader: BuildContext, inputs: UnitInputs): Unit {
  const { artifact, plan, inputIndex } = inputs;
  const holdsSecret = inputs.entry?.holdsSecret === true;
  const request = (closure: Plan["closure"]): BuildRequest => ({
    source: artifact.files,
    closure,
    folder: plan.folder,
    cacheable: !holdsSecret && !inputIndex.mayYield("Secret"),
  });
  const unit: Unit = {
    ...inputs,
    holdsSecret,
    key: once(() => keyOf(inputs)),
    output: once(() =>
      outputOf(reader, unit, request(plan.closure)).catch((error) => failure(stoppedBy(error, SPEC_PATH))),
    ),
    buildWith: async (patches) => {
      const build = await reader.build(request(closureOf(artifact.files, plan.file, { ...plan.top, patches })));
      return build.kind === "built" ? build.text : undefined;
    },
  };
  return unit;
}

function keyOf({ object, entry, artifact, plan, inputIndex, variables, providers }: UnitInputs): string {
  const files = [...plan.closure.files.keys()].flatMap((file) => [file, contentDigest(artifact.files.read(file))]);
  const used = variables.active ? (inputIndex.hasRemotes ? variables.values.keys() : inputIndex.variables()) : [];
  const settings = [
    plan.refusal,
    plan.closure.flaws,
    [variables.active, variables.invalidName, variables.unseen],
    [...used].map((name) => [name, variables.values.get(name)?.value]),
  ];
  return digestOf([
    entry?.text ?? JSON.stringify(object),
    JSON.stringify(settings),
    ...files,
    ...providers.map(({ text }) => text),
  ]);
}

const failure = (...problems: Diagnostic[]): Output => ({ failed: true, entries: [], problems, unset: [] });

async function outputOf(reader: BuildContext, unit: Unit, request: BuildRequest): Promise<Output> {
  if (unit.plan.refusal) return failure(refusalProblem(unit, unit.plan.refusal));
  const build = await reader.build(request);
  const gaps = build.gaps.map((gap) => gapProblem(unit, gap, build.kind === "built"));
  if (build.kind !== "built") maskSecretInputs(reader.secrets, unit);
  if (build.kind === "flawed") return failure(flawProblem(unit, build.flaw));
  // Without a remote resource, a patch may fail for want of its target.
  if (gaps.some(({ severity }) => severity === "error") || (build.kind === "failed" && gaps.length > 0))
    return failure(...gaps);
  if (build.kind === "failed") return failure(await refusedBuildProblem(unit, build.reason));

  const finished = finishBuild(reader, unit, build.text);
  if (finished.kind === "failed") {
    maskSecretInputs(reader.secrets, unit);
    return failure(objectProblem(finished.object, finished.reason, finished.expression));
  }
  const refused = invalidVariable(unit, finished.entries) ?? undecrypted(finished.entries);
  if (refused) return failure(refused);

  const sets = await Promise.all(
    entriesOfKind(finished.entries, "ResourceSet").map((set) => outputOfSet(reader, set, finished.entries)),
  );
  return {
    failed: false,
    entries: [...finished.entries, ...sets.flatMap(({ entries }) => entries)],
    problems: [...gaps, ...sets.flatMap(({ problems }) => problems)],
    unset: finished.unset,
  };
}

function invalidVariable(
  { variables: { invalidName, values } }: Unit,
  entries: readonly Entry[],
): Diagnostic | undefined {
  if (invalidName === undefined || entries.length === 0) return undefined;
  const { entry, path = [] } = values.get(invalidName)?.definedAt ?? {};
  return buildFailed(
    `variable:${invalidName}`,
    entry ? { kind: "input", object: idOf(entry.object), path } : { kind: "field", path },
    `Flux cannot substitute variables: ${quote(invalidName)} is not a valid name, and one such key fails the build even if nothing uses it.`,
    "Use only letters, digits and underscores, or move that key to another object.",
  );
}

function undecrypted(entries: readonly Entry[]): Diagnostic | undefined {
  const secret = entries.find(({ kind, encrypted }) => kind === "Secret" && encrypted);
  if (!secret) return undefined;
  return buildFailed(
    `sops:${secret.object.metadata.name}`,
    { kind: "input", object: idOf(secret.object), path: ["sops"] },
    `Flux cannot apply ${describeId(idOf(secret.object))}: it is encrypted with SOPS, and this Kustomization does not decrypt it ("configuring decryption is required").`,
    "Set spec.decryption.provider to sops, with the Secret that holds the key, and do not disable decryption on the object.",
  );
}
