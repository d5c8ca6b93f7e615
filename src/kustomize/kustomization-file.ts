import type { FileSet } from "../files/file-set.ts";
import { type Fields, isFields, mapFields } from "../kube/object.ts";
import { childOf } from "../repo/paths.ts";
import { memoized } from "../util/memoize.ts";
import { isRemote } from "./remote-url.ts";

export const KUSTOMIZATION_NAMES = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

export function kustomizationIn(files: FileSet, folder: string): string | undefined {
  return KUSTOMIZATION_NAMES.map((name) => childOf(folder, name)).find((file) => files.has(file));
}

/** What kustomize does with a path: `resource` and `plugin` may be folders, the others are files. */
export type Role = "resource" | "plugin" | "patch" | "data" | "secret" | "config";

/** A generator takes such a file as it is, without parsing it. */
export const isText = (role: string | undefined): boolean => role === "data" || role === "secret";

type Reference = { reference: string; role: Role };

type MapReference = (reference: string, role: Role) => string;

type Rewrite = (value: unknown, map: MapReference) => unknown;

export const foldCase = (key: string): string => key.toUpperCase().toLowerCase();

/** Go matches a struct's keys in any case, so `Path:` reads a file as `path:` does. */
const fields = (rewrites: Record<string, Rewrite>): Rewrite => {
  const byFoldedKey = new Map(Object.entries(rewrites).map(([key, rewrite]) => [foldCase(key), rewrite]));
  return (value, map) =>
    isFields(value) ? mapFields(value, (child, key) => byFoldedKey.get(foldCase(key))?.(child, map) ?? child) : value;
};

const each =
  (rewrite: Rewrite): Rewrite =>
  (value, map) =>
    Array.isArray(value) ? value.map((item) => rewrite(item, map)) : value;

const file =
  (role: Role): Rewrite =>
  (value, map) =>
    typeof value === "string" && value !== "" ? map(value, role) : value;

/** A generator's `files` entry is `path` or `key=path`. */
const keyedFile =
  (role: Role): Rewrite =>
  (value, map) => {
    if (typeof value !== "string") return value;
    const equals = value.indexOf("=");
    const key = equals < 0 ? value.slice(value.lastIndexOf("/") + 1) : value.slice(0, equals);
    return `${key}=${map(value.slice(equals + 1), role)}`;
  };

/** Kustomize first tries an entry of `generators` or `transformers` as YAML, and every map has a colon. */
export const isInlinePlugin = (text: string): boolean => text.includes(":") && !isRemote(text);

// Kustomize reads an entry that is not a valid patch as a path, so an entry is skipped only if it cannot be a path.
const patchOrFile: Rewrite = (value, map) =>
  typeof value === "string" && /\n|: /.test(value) && !/^\/|\.\.[/\\]|^\w+:\/\//.test(value)
    ? value
    : file("patch")(value, map);

const generatorFields = (role: Role): Record<string, Rewrite> => ({
  files: each(keyedFile(role)),
  envs: each(file(role)),
  env: file(role),
});

const replacements = each(fields({ path: file("config") }));

const kustomization = fields({
  resources: each(file("resource")),
  bases: each(file("resource")),
  components: each(file("resource")),
  generators: each(file("plugin")),
  transformers: each(file("plugin")),
  validators: each(file("plugin")),
  configMapGenerator: each(fields(generatorFields("data"))),
  secretGenerator: each(fields(generatorFields("secret"))),
  patchesStrategicMerge: each(patchOrFile),
  patches: each(fields({ path: file("patch") })),
  patchesJson6902: each(fields({ path: file("patch") })),
  replacements,
  crds: each(file("config")),
  configurations: each(file("config")),
  openapi: fields({ path: file("config") }),
});

const builtInPlugin: Rewrite = fields({
  ...generatorFields("secret"),
  path: file("patch"),
  paths: each(patchOrFile),
  targetFilePath: file("config"),
  replacements,
  items: each((value, map) => builtInPlugin(value, map)),
});

/** The kustomization with every path that kustomize would read passed through `map`. */
export function mapReferences(content: Fields, map: MapReference): Fields {
  return kustomization(content, map) as Fields;
}

function collect(rewrite: Rewrite, value: unknown): Reference[] {
  const found: Reference[] = [];
  rewrite(value, (reference, role) => {
    found.push({ reference, role });
    return reference;
  });
  return found;
}

/** Every path that kustomize would read for a kustomization. */
export const referencesIn = memoized((content: Fields): readonly Reference[] => collect(kustomization, content));

/** The same for the configurations of built-in generators and transformers. */
export const pluginReferencesIn = (configs: unknown[]): Reference[] => collect(each(builtInPlugin), configs);
