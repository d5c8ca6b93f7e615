import { type Fields, fieldsAt, isFields, listAt, textAt, valueAt } from "../../kube/object.ts";
import { documentsOf, textOf } from "../../repo/content.ts";
import { memoize, once } from "../../util/memoize.ts";
import { type Chart, defaultsOf } from "./chart.ts";
import { actionsIn } from "./template-text.ts";

export type ValuePath = readonly string[];

/** What one file of a chart says of one place in the values. It is lazy, since a schema may refer to itself. */
interface Shape {
  /** Everything below it is declared. */
  readonly open?: boolean;
  readonly keys: readonly string[];
  below(key: string): readonly Shape[];
}

/** What the text of a chart and its subcharts says of their values. */
export interface Declarations {
  /** How many leading keys of the path are declared. */
  depthOf(path: ValuePath): number;
  /** The declared paths, shortest first, up to a limit. */
  paths(): readonly ValuePath[];
  /** Whether the code of some template holds this key. */
  names(key: string): boolean;
  /** Whether the chart hands its values to a library chart. */
  readonly usesLibrary: boolean;
}

const OPEN: Shape = { open: true, keys: [], below: () => [] };
const NAMED: Shape = { keys: [], below: () => [] };
const MOST_PATHS = 20_000;
const MOST_LEVELS = 8;

const childrenOf = (shapes: readonly Shape[], key: string): Shape[] => [
  ...new Set(shapes.flatMap((shape) => shape.below(key))),
];
const descend = (shapes: readonly Shape[], path: ValuePath): readonly Shape[] => path.reduce(childrenOf, shapes);

function depthIn(root: readonly Shape[], path: ValuePath): number {
  let shapes = root;
  for (const [depth, key] of path.entries()) {
    shapes = childrenOf(shapes, key);
    if (shapes.length === 0) return depth;
    if (shapes.some(({ open }) => open)) break;
  }
  return path.length;
}

function nest([key, ...rest]: ValuePath, shapes: readonly Shape[]): readonly Shape[] {
  if (key === undefined) return shapes;
  const inner = nest(rest, shapes);
  return [{ keys: [key], below: (other) => (other === key ? inner : []) }];
}

function ofDefaults(value: unknown, leaf = OPEN): Shape {
  if (!isFields(value) || Object.keys(value).length === 0) return leaf;
  return {
    keys: Object.keys(value),
    below: (key) => (Object.hasOwn(value, key) ? [ofDefaults(value[key], leaf)] : []),
  };
}

function ofSchema(root: unknown): Shape[] {
  const known = new WeakMap<Fields, Shape>();
  const branchesOf = (schema: unknown, found = new Set<Fields>()): Set<Fields> => {
    if (!isFields(schema) || found.has(schema)) return found;
    found.add(schema);
    const pointer = textAt(schema, "$ref")?.match(/^#(.*)/)?.[1];
    const others = [
      pointer === undefined ? undefined : valueAt(root, ...pointer.split("/").slice(1)),
      ...["allOf", "anyOf", "oneOf"].flatMap((word) => listAt(schema, word)),
      schema.then,
      schema.else,
    ];
    for (const other of others) branchesOf(other, found);
    return found;
  };
  const shapeOf = (schema: unknown): Shape => {
    if (!isFields(schema)) return OPEN;
    return memoize(known, schema, () => {
      const branches = [...branchesOf(schema)];
      const keys = branches.flatMap((branch) => Object.keys(fieldsAt(branch, "properties")));
      // A pattern is taken to match every key, which spares running a stranger's expression.
      const wildcards = branches
        .flatMap((branch) => [...Object.values(fieldsAt(branch, "patternProperties")), branch.additionalProperties])
        .filter(isFields);
      const isElsewhere = branches.some((branch) => /^[^#]/.test(textAt(branch, "$ref") ?? ""));
      return {
        open: isElsewhere || keys.length + wildcards.length === 0,
        keys,
        below: (key) =>
          (keys.includes(key) ? branches.flatMap((each) => valueAt(each, "properties", key) ?? []) : wildcards).map(
            shapeOf,
          ),
      };
    });
  };
  return [shapeOf(root)];
}

/** A template declares each path that it spells out, and all below one that it prints whole. */
function ofTemplates(code: readonly string[]): Shape[] {
  const paths = new Map<string, Shape>();
  for (const [index, action] of code.entries())
    for (const { 1: path = "", index: at, 0: all } of action.matchAll(/\.Values((?:\.\w+){1,20})/g)) {
      const isPrinted =
        /\bto(Yaml|Json)[ (]+\$?[\w.]*$/.test(action.slice(Math.max(0, at - 40), at)) ||
        /^[ )]*\| *to(Yaml|Json)/.test(action.slice(at + all.length)) ||
        (/^with\b/.test(action) && /\btoYaml \.(?!\w)|^\. *\| *toYaml/.test(code[index + 1] ?? ""));
      paths.set(path, isPrinted && !action.includes(":=") ? OPEN : (paths.get(path) ?? NAMED));
    }
  return [...paths].flatMap(([path, shape]) => nest(path.split(".").slice(1), [shape]));
}

function readDeclarations({ files }: Chart): Declarations {
  const read = (file: string): unknown => (files.has(file) ? documentsOf(files.read(file))[0] : undefined);
  const codeUnder = (folder: string): string[] =>
    files.paths
      .filter((file) => file.startsWith(`${folder}templates/`) && !file.endsWith("NOTES.txt"))
      .flatMap((file) => actionsIn(textOf(files.read(file))).map(({ code }) => code));
  const folders = files.paths.flatMap((file) => /^((?:charts\/[^/]+\/)*)Chart\.yaml$/.exec(file)?.[1] ?? []);
  const code = new Map(folders.map((folder) => [folder, codeUnder(folder)]));
  const isLibrary = (folder: string): boolean => textAt(read(`${folder}Chart.yaml`), "type") === "library";
  const known = new Map<string, Shape[]>();

  const shapesOf = (folder: string): Shape[] =>
    memoize(known, folder, () => {
      const dependencies = ["Chart.yaml", "requirements.yaml"].flatMap((file) =>
        listAt(read(folder + file), "dependencies"),
      );
      const shapes = [
        ofDefaults(read(`${folder}values.yaml`)),
        ...ofSchema(read(`${folder}values.schema.json`)),
        ...ofTemplates(code.get(folder) ?? []),
      ].map((shape): Shape => ({ ...shape, open: false }));
      for (const dependency of dependencies) {
        const conditions = textAt(dependency, "condition")?.split(",") ?? [];
        const switches = [...conditions, ...listAt(dependency, "tags").map((tag) => `tags.${tag}`)];
        shapes.push(...switches.flatMap((path) => nest(path.trim().split("."), [OPEN])));
      }
      for (const sub of folders.filter(
        (each) => each.startsWith(folder) && /^charts\/[^/]+\/$/.test(each.slice(folder.length)),
      )) {
        const name = textAt(read(`${sub}Chart.yaml`), "name") ?? "";
        const own = shapesOf(sub);
        const uses = dependencies.filter((dependency) => textAt(dependency, "name") === name);
        for (const use of uses.length > 0 ? uses : [{}]) {
          shapes.push(...nest([textAt(use, "alias") ?? name], own));
          for (const entry of listAt(use, "import-values")) {
            const [from, to] = isFields(entry) ? [entry.child, entry.parent] : [`exports.${entry}`, ""];
            const [child = [], parent = []] = [from, to].map((path) => String(path).split(".").filter(Boolean));
            shapes.push(...nest(parent, descend(own, child)));
          }
        }
        shapes.push(...nest(["global"], childrenOf(own, "global")));
        // A library's templates run on the values of the chart that includes them.
        if (isLibrary(sub))
          shapes.push(
            ofDefaults(read(`${sub}values.yaml`), NAMED),
            ...ofSchema(read(`${sub}values.schema.json`)),
            ...ofTemplates(code.get(sub) ?? []),
          );
      }
      return shapes;
    });

  const root = shapesOf("");
  const words = once(
    () =>
      new Set(
        [...code.values()]
          .flat()
          .join("\n")
          .match(/(?<=[."])[\w-]+/g),
      ),
  );
  return {
    usesLibrary: folders.some(isLibrary),
    names: (key) => words().has(key),
    depthOf: (path) => depthIn(root, path),
    paths: once(() => {
      const found: { path: ValuePath; shapes: readonly Shape[] }[] = [{ path: [], shapes: root }];
      for (const { path, shapes } of found) {
        if (found.length > MOST_PATHS || path.length >= MOST_LEVELS) break;
        for (const key of new Set(shapes.flatMap(({ keys }) => keys)))
          found.push({ path: [...path, key], shapes: childrenOf(shapes, key) });
      }
      return found.slice(1).map(({ path }) => path);
    }),
  };
}

/** Whether values.yaml declares the path, which spares reading the templates and the schema. */
export const isInDefaults = (chart: Chart, path: ValuePath): boolean =>
  depthIn([ofDefaults(defaultsOf(chart))], path) === path.length;

const declarations = new WeakMap<Chart["files"], Declarations>();

export const declarationsOf = (chart: Chart): Declarations =>
  memoize(declarations, chart.files, () => readDeclarations(chart));
