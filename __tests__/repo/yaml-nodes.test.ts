import fc from "fast-check";
import { expect, test } from "vitest";
import { descend, fileDocuments } from "../../src/repo/yaml-nodes.ts";
import { parseYamlDocuments } from "../../src/yaml/parse.ts";

type Path = (string | number)[];

const key = fc.constantFrom("a", "spec", "a b", "a.b/c", "größe", "名前", "😀", "k:1", "x#y");
const { map } = fc.letrec<{ node: unknown; map: unknown }>((tie) => ({
  node: fc.oneof(
    { maxDepth: 4 },
    fc.constant("leaf"),
    tie("map"),
    fc.array(tie("node"), { minLength: 1, maxLength: 3 }),
  ),
  map: fc.dictionary(key, tie("node"), { minKeys: 1, maxKeys: 3 }),
}));

/** Writes a tree in a mix of styles, and notes the line of each key, and of each list item that is a scalar. */
function respell(tree: unknown, choose: (count: number) => number) {
  const lines = [""];
  const expected: [Path, number][] = [];
  const write = (text: string) => lines.push(lines.pop() + text);
  const newLine = (indent: number) =>
    lines.push(...[[], [], [""], ["# a: comment"], ["   ", "  # - 注"]][choose(5)]!, " ".repeat(indent));
  const quoted = (text: string) => [text, `"${text}"`, `'${text}'`][choose(3)]!;

  const flow = (node: any, path: Path, indent: number) => {
    if (node === "leaf") return write(quoted("leaf"));
    const isList = Array.isArray(node);
    write(isList ? "[" : "{");
    for (const [index, [name, child]] of Object.entries(node).entries()) {
      if (index > 0) write(", ");
      if (choose(2)) newLine(indent + 1);
      const inner = [...path, isList ? index : name];
      expected.push([inner, lines.length]);
      if (!isList) write(`${quoted(name)}: `);
      flow(child, inner, indent);
    }
    write(isList ? "]" : "}");
  };
  const block = (node: any, path: Path, indent: number, onThisLine = false) => {
    const isList = Array.isArray(node);
    for (const [index, [name, child]] of Object.entries(node).entries()) {
      if (index > 0 || !onThisLine) newLine(indent);
      const inner = [...path, isList ? index : name];
      expected.push([inner, lines.length]);
      write(isList ? "- " : `${quoted(name)}: `);
      const style = choose(6);
      if (child === "leaf" && style < 2) {
        write(style ? "|-" : ">-");
        lines.push(`${" ".repeat(indent + 2)}leaf`, "#");
      } else if (child === "leaf" || style === 0) flow(child, inner, indent);
      else if (isList) block(child, inner, indent + 2, true);
      else {
        write(["", "&anchor", "# note"][choose(3)]!);
        block(child, inner, indent + (Array.isArray(child) ? choose(3) : 1 + choose(4)));
      }
    }
  };
  lines.unshift(...[[], ["---"], ["# head", "--- # first", "---"], ["other: |", "  ---", "...", "---"]][choose(4)]!);
  block(tree, [], 0, true);
  const text = ["", "\uFEFF"][choose(2)] + lines.join(["\n", "\r\n"][choose(2)]) + ["", "\n", "\n...\n"][choose(3)];
  return { text, expected };
}

test("a path leads to the line of its key, however the file is spelled", () => {
  fc.assert(
    fc.property(map, fc.infiniteStream(fc.nat()), (tree, numbers) => {
      const { text, expected } = respell(tree, (count) => numbers.next().value % count);
      expect(parseYamlDocuments(text.replace(/^\uFEFF/, ""), "kustomize").at(-1)).toEqual(tree);
      const root = fileDocuments(Buffer.from(text)).at(-1)!.root()!;
      expect(root.value, text).toEqual(tree);
      expect(
        expected.map(([path]) => [path, descend(root, path).line]),
        text,
      ).toEqual(expected);
    }),
    { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 400) },
  );
});

test.each([
  ["an alias leads to its anchor", "a: &x\n  k: 1\nb: *x\n", ["b", "k"], 2],
  ["a key beats a merged one", "a: &x {k: 1}\nb:\n  <<: *x\n  k: 2\n", ["b", "k"], 4],
  ["a merged key lies in its anchor", "a: &x {k: 1}\nb:\n  <<: [*x]\n", ["b", "k"], 1],
  ["a literal block has the file's lines", "patch: |\n\n  - op: add\n  - op: remove\n", ["patch", 1, "op"], 4],
  ["a quoted patch is one line", 'a: 1\npatch: "- op: add\\n- op: remove"\n', ["patch", 1, "op"], 2],
  ["an absent key stops at its parent", "a: 1\nb:\n  c: 1\n", ["b", "d"], 2],
  ["a list that closes under its key", "a:\n  b: [\n    1,\n  ]\n  c: 1\n", ["a", "c"], 5],
  ["a list that goes on at no indentation", "a:\n  b: [\n1,\n2]\n  c: 1\n", ["a", "c"], 5],
  ["lines that end in CR alone", "a:\r  b: 1\r  c: 1\r", ["a", "c"], 3],
  ["a string that goes on at no indentation", 'a:\n  b: "x\ny"\n  c: 1\n', ["a", "c"], 4],
])("%s", (_, text, path, line) => {
  expect(descend(fileDocuments(Buffer.from(text))[0]!.root()!, path).line).toBe(line);
});
