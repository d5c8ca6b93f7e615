import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/repo/listing.ts
import { lstatSync, readdirSync } from "node:fs";
import path from "node:path";
var SUBMODULE_MODE = "160000";
var isRegularMode = (mode) => mode.startsWith("100");
async function listCommit(git, commit) {
  const files = /* @__PURE__ */ new Map();
  const submodules = [];
  for (const record of await git.records("ls-tree", "-r", "-z", "--full-tree", commit)) {
    const tab = record.indexOf("	");
    const [mode = "", , id = ""] = record.slice(0, tab).split(" ");
    if (isRegularMode(mode)) files.set(record.slice(tab + 1), id);
    else if (mode === SUBMODULE_MODE) submodules.push(record.slice(tab + 1));
  }
  return { files, submodules };
}
async function listWorkingTree(git, root) {
  const files = /* @__PURE__ */ new Map();
  const submodules = /* @__PURE__ */ new Set();
  const absent = /* @__PURE__ */ new Set();
  const touched = [];
  const flags = ["-z", "-t", "--stage", "--cached", "--modified", "--others", "--exclude-standard"];
  for (const record of await git.records("ls-files", ...flags)) {
    if (record.startsWith("?")) {
      touched.push(record.slice(2));
      continue;
    }
    const tab = record.indexOf("	");
    const [tag, mode = "", id = ""] = record.slice(0, tab).split(" ");
    const file = record.slice(tab + 1);
    if (mode === SUBMODULE_MODE) submodules.add(file);
    else if (tag !== "H" && tag !== "S") touched.push(file);
    else if (isRegularMode(mode)) files.set(file, id);
    if (tag === "S") absent.add(file);
  }
  for (const file of touched) {
    if (isFileOnDisk(root, file)) files.set(file, null);
    else files.delete(file);
  }
  return { files, submodules: [...submodules], absent };
}
function isFileOnDisk(root, file) {
  const parts = file.split("/");
  return parts.every((_, index) => {
    const stats = lstatSync(path.join(root, ...parts.slice(0, index + 1)), { throwIfNoEntry: false });
    return index === parts.length - 1 ? stats?.isFile() : stats?.isDirectory();
  });
}
function listFolder(root) {
  const files = /* @__PURE__ */ new Map();
  const visit = (folder) => {
    for (const item of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const child = path.posix.join(folder, item.name);
      if (item.isFile()) files.set(child, null);
      else if (item.isDirectory() && item.name !== ".git" && item.name !== "node_modules") visit(child);
    }
  };
  visit("");
  return { files, submodules: [], absent: /* @__PURE__ */ new Set() };
}
function changedBetween(base, head) {
  const changed = [...base.files.keys()].filter((file) => !head.files.has(file));
  for (const [file, id] of head.files) if (id === null || id !== base.files.get(file)) changed.push(file);
  return changed.sort();
}

export {
  listCommit,
  listWorkingTree,
  listFolder,
  changedBetween
};
