import { isDeepStrictEqual } from "node:util";
import { lazyFileSet } from "../files/file-set.ts";
import { type Fields, fieldsAt, isFields, listAt, mapFields, textAt, twinOf, valueAt } from "../kube/object.ts";
import type { BuildRequest } from "../kustomize/build.ts";
import { documentsOf, textOf } from "../repo/content.ts";
import { folderOf, resolveWithin } from "../repo/paths.ts";
import { differingLeaves, Redactor } from "../secrets/redact.ts";
import { maskStrayKeys, scalarsIn } from "../secrets/secret-data.ts";
import type { Context } from "../sources/types.ts";
import { toYaml } from "../yaml/parse.ts";
import { planOf } from "./plan.ts";
import type { Kustomization } from "./resource.ts";

const SECRET_DOCUMENT = /^kind: *["']?Secrets?\b|"kind": *"Secret"|\bstringData\b/im;
const SECRET_GENERATOR = /^secretGenerator:.*(\r?\n[ #-].*)*/m;

/** Splits a build's input files into the text that defines Secrets and the rest. */
function splitInputs({ artifact, plan }: Kustomization): { secret: string[]; other: string[] } {
  const [secret, other]: [string[], string[]] = [[], []];
  for (const [file, role] of plan.closure.files) {
    const text = textOf(artifact.files.read(file));
    other.push(file);
    if (role === "secret") secret.push(text);
    else if (role === "kustomization") {
      secret.push(...(SECRET_GENERATOR.exec(text)?.slice(0, 1) ?? []));
      other.push(text.replace(SECRET_GENERATOR, ""));
    } else for (const document of text.split(/^---/m)) (SECRET_DOCUMENT.test(document) ? secret : other).push(document);
  }
  return { secret, other };
}

/** For what a build prints. Undefined if no Secret's value goes into it. */
export function redactorFor({ runtime }: Context, kustomization: Kustomization): Redactor | undefined {
  const { secret, other } = splitInputs(kustomization);
  const { object, resource, variables } = kustomization;
  const spec = resource ? twinOf(resource) : object;
  const values = [
    ...secret.flatMap(scalarsIn),
    ...differingLeaves(object, spec),
    ...[...variables.values.values()].flatMap(({ value, twin }) => (value === twin ? [] : value)),
  ];
  if (values.length === 0) return undefined;
  const names = secret.flatMap((text) => text.match(/^\s*(- )?(apiVersion|kind|name|namespace|type):.*/gm) ?? []);
  return new Redactor(runtime.secrets, values, () => [JSON.stringify(spec), ...other, ...names].join("\n"));
}

/** Makes each replacement and var that copies from a Secret's data copy its kind instead. */
function withoutCopies(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(withoutCopies);
  if (!isFields(node)) return node;
  const readsSecret = (source: unknown, field: unknown): boolean =>
    (textAt(source, "kind") ?? "Secret") === "Secret" &&
    /"field[pP]ath":"\.?(data|stringData)\b/.test(JSON.stringify(field));
  if (isFields(node.source) && readsSecret(node.source, node.source)) {
    return { ...node, source: { ...node.source, fieldPath: "kind", options: undefined } };
  }
  return node.objref && readsSecret(node.objref, node)
    ? { ...node, fieldref: { fieldpath: "kind" } }
    : mapFields(node, withoutCopies);
}

/** The build without the Secret values that kustomize itself puts into objects. Undefined if it puts in none. */
export function twinRequest({
  artifact,
  plan,
  resource,
  inputIndex,
}: Kustomization): Omit<BuildRequest, "cacheable"> | undefined {
  const copies = inputIndex.mayYield("Secret") && inputIndex.matches(/\bfield[pP]ath\W+(data|stringData)\b/);
  if (!copies && !resource?.sensitive) return undefined;
  // The twin builds the same folders, even if a Secret's value names them.
  const { path, components } = fieldsAt(resource?.object, "spec");
  const twin = resource?.sensitive?.twin;
  const { closure } = twin
    ? planOf(artifact, { ...twin, spec: { ...fieldsAt(twin, "spec"), path, components } }, undefined)
    : plan;
  if (!copies)
    return isDeepStrictEqual(closure.kustomizations, plan.closure.kustomizations)
      ? undefined
      : { source: artifact.files, closure, folder: plan.folder };
  const read = (file: string): Buffer => {
    const content = artifact.files.read(file);
    const mayCopy = ["config", "plugin"].includes(closure.files.get(file) ?? "");
    return mayCopy
      ? Buffer.from(
          documentsOf(content)
            .map((document) => toYaml(withoutCopies(document)))
            .join("---\n"),
        )
      : content;
  };
  const kustomizations = new Map(
    [...closure.kustomizations].map(([file, content]) => [file, withoutCopies(content) as Fields]),
  );
  return {
    source: lazyFileSet(closure.files.keys(), read),
    closure: { ...closure, kustomizations },
    folder: plan.folder,
  };
}

export function maskEnvFiles({ runtime }: Context, { artifact, plan }: Kustomization): void {
  for (const [file, content] of plan.closure.kustomizations) {
    for (const generator of listAt(content, "secretGenerator")) {
      for (const name of [...listAt(generator, "envs"), valueAt(generator, "env")]) {
        const path = resolveWithin(folderOf(file), String(name)) ?? "";
        if (artifact.files.has(path)) maskStrayKeys(runtime.secrets, textOf(artifact.files.read(path)));
      }
    }
  }
}
