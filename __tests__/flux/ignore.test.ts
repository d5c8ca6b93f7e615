import { expect, test } from "vitest";
import { repositoryArtifact } from "../../src/sources/artifact.ts";
import { ignoreRules } from "../../src/sources/ignore.ts";
import { fileSetOf } from "./manifests.ts";

const keeps = (path: string, rules: Record<string, string>, specIgnore = "") =>
  !ignoreRules(fileSetOf({ ...rules, [path]: "" }), specIgnore)(path, false);

test.each([
  ["*.md", ["a.md", "x/y/a.md", "x.md/a"], ["a.mdx", "A.MD"]],
  ["/a", ["a", "a/b"], ["x/a", "ab"]],
  ["a/b", ["a/b", "a/b/c"], ["x/a/b", "a/c"]],
  ["docs/", ["docs/a", "x/docs/a"], ["docs", "x/docs"]],
  ["**/test/*.yaml", ["test/a.yaml", "x/y/test/a.yaml"], ["test/x/a.yaml"]],
  ["a/**/z", ["a/z", "a/b/c/z"], ["b/z", "a/y"]],
  ["a/**", ["a/b", "a/b/c"], ["b/a/c"]],
  ["[a-c]?.yaml  \r\n# b.txt\r\n\r\n", ["b1.yaml"], ["d1.yaml", "b.txt", "# b.txt"]],
  ["[^a].txt\n\\#x\n[", ["b.txt", "#x"], ["a.txt", "["]],
  ["/*\n!/apps/\n!/clusters/", ["README.md", "docs/a"], ["apps/a/b.yaml", "clusters/a"]],
  ["!a.yaml\n*.yaml", ["a.yaml"], ["a.yml"]],
  // Where Flux differs from Git: a file comes back from below an excluded folder, and ** takes the first match.
  ["/*\n!/k8s/prod/a.yaml", ["k8s/prod/b.yaml"], ["k8s/prod/a.yaml"]],
  ["**/a/b", ["x/a/b"], ["a/x/a/b"]],
  ["x/a**b", [], ["x/ab", "x/a/b"]],
])("%j leaves out %j and keeps %j", (patterns, left, kept) => {
  expect([...left, ...kept].filter((path) => keeps(path, { ".sourceignore": patterns }))).toEqual(kept);
});

test("one pattern anywhere turns the defaults off, but not Git's own files", () => {
  const byDefault = ["a/logo.png", "x.tar.gz", ".github/ci.yaml", "a/.sops.yaml", "cloudbuild.yaml"];
  const paths = [...byDefault, ".gitignore", "a/.gitattributes"];
  expect(paths.filter((path) => keeps(path, { ".sourceignore": "# none\n" }))).toEqual([]);
  expect(paths.filter((path) => keeps(path, { "far/.sourceignore": "x" }))).toEqual(byDefault);
  expect(paths.filter((path) => keeps(path, {}, "x"))).toEqual(byDefault);
});

test("a file's patterns hold in its folder, beat those above, and yield to spec.ignore", () => {
  const rules = { ".sourceignore": "*.txt", "a/.sourceignore": "!*.txt\n/x" };
  expect(["a/b.txt", "b/b.txt", "a/x", "x", "a/b/x"].filter((path) => keeps(path, rules))).toEqual([
    "a/b.txt",
    "x",
    "a/b/x",
  ]);
  expect(keeps("a/b.txt", rules, "b.txt")).toBe(false);
});

test("a folder outlives its ignored files, unless it is ignored itself", () => {
  const files = fileSetOf({ ".sourceignore": "*.md\nold/", "new/README.md": "", "old/a.yaml": "" });
  const { hasFolder } = repositoryArtifact({ files, submodules: new Map() }, "");
  expect(["new", "old", "none"].filter(hasFolder)).toEqual(["new"]);
});
