import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  goGlob
} from "./chunk-KTKQ6ZUH.js";
import {
  childOf,
  cleanPath,
  folderOf,
  isFolder,
  isWithin,
  nameOf,
  relativeTo
} from "./chunk-E5HGLZT6.js";
import {
  lazyFileSet,
  pathsUnder
} from "./chunk-TFY3PG7N.js";
import {
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  remember
} from "./chunk-7QPQH3XK.js";

// src/flux/ignore.ts
var ALWAYS_EXCLUDED = /(^|\/)(\.git\/|\.(gitignore|gitmodules|gitattributes)$)/;
var EXCLUDED_BY_DEFAULT = new RegExp(
  [
    /\.(jpe?g|gif|png|wmv|flv|tar\.gz|zip)(\/|$)/,
    /(^|\/)\.(github|circleci)\//,
    /(^|\/)(\.travis|\.gitlab-ci|appveyor|\.drone|codeship-services|codeship-steps|\.goreleaser)\.yml$/,
    /(^|\/)(cloudbuild|\.sops|\.flux)\.yaml$/
  ].map(({ source }) => source).join("|")
);
var ANY_DEPTH = "**";
function nameTest(glob) {
  if (!/[*?[\\]/.test(glob)) return (name) => name === glob;
  return goGlob(glob) ?? (() => false);
}
function coverageOf(pattern) {
  const anchored = pattern.includes("/");
  const globs = anchored ? pattern.split("/") : [ANY_DEPTH, pattern.replace(/\*+/g, "*")];
  const steps = globs.flatMap(
    (glob, index) => glob === "" || glob === ANY_DEPTH ? [] : { test: glob.includes(ANY_DEPTH) ? () => false : nameTest(glob), skips: globs[index - 1] === ANY_DEPTH }
  );
  return (names) => {
    let covered = 0;
    for (const { test, skips } of steps) {
      covered = 1 + names.findIndex((name, index) => (skips ? index >= covered : index === covered) && test(name));
      if (covered === 0) break;
    }
    return covered;
  };
}
function patternsOf(text, folder) {
  return text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#")).map((line) => {
    const written = (line.endsWith("\\ ") ? line : line.trimEnd()).replace(/^!/, "");
    const coverage = coverageOf(written.replace(/\/$/, ""));
    return {
      excludes: !line.startsWith("!"),
      matches: (path, isFolder2) => {
        if (path === folder || !isWithin(path, folder)) return false;
        const names = relativeTo(folder, path).split("/");
        const covered = coverage(names);
        return covered > 0 && (isFolder2 || covered < names.length || !written.endsWith("/"));
      }
    };
  });
}
function ignoreRules(files, specIgnore) {
  const patterns = files.paths.filter((file) => nameOf(file) === ".sourceignore").sort((a, b) => a.split("/").length - b.split("/").length).flatMap((file) => patternsOf(files.read(file).toString(), folderOf(file))).concat(patternsOf(specIgnore, ""));
  return (path, isFolder2) => {
    const text = isFolder2 ? `${path}/` : path;
    if (ALWAYS_EXCLUDED.test(text)) return true;
    if (patterns.length === 0) return EXCLUDED_BY_DEFAULT.test(text);
    return patterns.findLast(({ matches }) => matches(path, isFolder2))?.excludes ?? false;
  };
}
function withoutIgnored(files, specIgnore = "") {
  const ignores = ignoreRules(files, specIgnore);
  return lazyFileSet(
    files.paths.filter((file) => !ignores(file, false)),
    files.read
  );
}

// src/flux/artifact.ts
function foreignArtifact(files) {
  return {
    files,
    repoPath: () => void 0,
    opaque: [],
    hasFolder: (folder) => isFolder(files, folder),
    excludes: () => false
  };
}
var artifacts = /* @__PURE__ */ new WeakMap();
function repositoryArtifact(tree, root, source) {
  const specIgnore = textAt(source, "spec", "ignore") ?? "";
  const sparse = listAt(source, "spec", "sparseCheckout").map((folder) => cleanPath(String(folder)));
  const submodules = !source || valueAt(source, "spec", "recurseSubmodules") === true ? tree.submodules : [];
  const opaque = [
    ...submodules.filter((folder) => isWithin(folder, root)).map((folder) => relativeTo(root, folder)),
    ...listAt(source, "spec", "include").map(
      (item) => cleanPath(textAt(item, "toPath") ?? textAt(item, "repository", "name") ?? "")
    )
  ];
  const known = remember(artifacts, tree, () => /* @__PURE__ */ new Map());
  return remember(known, JSON.stringify([root, specIgnore, sparse, opaque]), () => {
    const paths = pathsUnder(tree.files, root).map((file) => relativeTo(root, file)).filter((file) => sparse.length === 0 || sparse.some((folder) => isWithin(file, folder)));
    const checkedOut = lazyFileSet(paths, (file) => tree.files.read(childOf(root, file)));
    const ignores = ignoreRules(checkedOut, specIgnore);
    const files = lazyFileSet(
      paths.filter((file) => !ignores(file, false)),
      checkedOut.read
    );
    const hasFolder = (folder) => isFolder(files, folder) || isFolder(checkedOut, folder) && !ignores(folder, true);
    const repoPath = (file) => childOf(root, file);
    const excludes = (path) => tree.files.has(repoPath(path)) ? !files.has(path) : isFolder(tree.files, repoPath(path)) && !hasFolder(path);
    return { files, opaque, repoPath, hasFolder, excludes };
  });
}

export {
  withoutIgnored,
  foreignArtifact,
  repositoryArtifact
};
