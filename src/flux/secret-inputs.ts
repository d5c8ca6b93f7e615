import { isDeepStrictEqual } from "node:util";
import { lazyFileSet } from "../files/file-set.ts";
import { type Fields, fieldsAt, isFields, listAt, mapFields, textAt, twinOf, valueAt } from "../kube/object.ts";
import type { BuildRequest } from "../kustomize/build.ts";
import { documentsOf, textOf } from "../repo/content.ts";
import { folderOf, resolveWithin } from "../repo/paths.ts";
import { differingLeaves, Redactor } from "../secrets/redact.ts";
import { scalarsIn } from "../secrets/secret-data.ts";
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
export function twinRequest(kustomization: Kustomization): Omit<BuildRequest, "cacheable"> | undefined {
  const { artifact, plan, resource, inputIndex } = kustomization;
  const copies = inputIndex.mayYield("Secret") && inputIndex.matches(/\bfield[pP]ath\W+(data|stringData)\b/);
  if (!copies && !resource?.sensitive) return undefined;
  // The twin builds the same folders, even if a Secret's value names them.
  const { path, components } = fieldsAt(resource?.object, "spec");
  const twin = resource?.sensitive?.twin;
  const { closure } = twin
    ? planOf(artifact, { ...twin, spec: { ...fieldsAt(twin, "spec"), path, components } }, undefined)
    : plan;
  if (!copies && isDeepStrictEqual(closure.kustomizations, plan.closure.kustomizations)) return undefined;
  const read = (file: string): Buffer => {
    const content = artifact.files.read(file);
    if (!copies || !["config", "plugin"].includes(closure.files.get(file) ?? "")) return content;
    const documents = documentsOf(content).map((document) => toYaml(withoutCopies(document)));
    return Buffer.from(documents.join("---\n"));
  };
  const kustomizations = new Map(
    [...closure.kustomizations].map(([file, each]) => [file, withoutCopies(each) as Fields]),
  );
  const source = copies ? lazyFileSet(closure.files.keys(), read) : artifact.files;
  return { source, closure: { ...closure, kustomizations }, folder: plan.folder };
}

/** Kustomize reads an env file line by line, so the later lines of a value become keys of the Secret. */
function strayKeysIn(envFile: string): string[] {
  let open: string | undefined;
  return envFile.split(/\r?\n/).flatMap((line) => {
    const [, key = "", value = ""] = /^\s*([^=]*)=?(.*)$/s.exec(line) ?? [];
    const isSetting = !open && (/^#|^[A-Z_][A-Z\d_]*=$/.test(line.trim()) || !/^=*$/.test(value));
    if (open) open = line.includes(open) ? undefined : open;
    else open = /^(["'])(?!.*\1)/.exec(value)?.[1];
    return isSetting ? [] : key;
  });
}

export function strayKeys({ artifact: { files }, plan }: Kustomization): string[] {
  return [...plan.closure.kustomizations].flatMap(([file, content]) =>
    listAt(content, "secretGenerator")
      .flatMap((generator) => [...listAt(generator, "envs"), valueAt(generator, "env")])
      .map((name) => resolveWithin(folderOf(file), String(name)) ?? "")
      .flatMap((path) => (files.has(path) ? strayKeysIn(textOf(files.read(path))) : [])),
  );
}
