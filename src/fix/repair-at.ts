import { isScalar, parseAllDocuments, Scalar } from "yaml";
import type { KeyPath } from "../kube/object.ts";
import type { PatchRepair } from "../kustomize/patches/outcome.ts";
import type { YamlNode } from "../repo/yaml-nodes.ts";
import { applyRepair } from "./repair-text.ts";

/** The node's path in the file's document, and then in each string of YAML that it lies in. */
function pathsTo(node: YamlNode): KeyPath[] | undefined {
  if (!node.parent) return [[]];
  const paths = pathsTo(node.parent);
  if (!paths || node.root === node) return paths && [...paths, []];
  const [key] = [...node.parent.children].find(([, child]) => child === node) ?? [];
  return key === undefined ? undefined : paths.with(-1, [...(paths.at(-1) ?? []), key]);
}

function repairIn(text: string, document: number, paths: readonly KeyPath[], repair: PatchRepair): string | undefined {
  const [path = [], ...inner] = paths;
  if (inner.length === 0) return applyRepair(text, { document, path }, repair);
  const block = parseAllDocuments(text)[document]?.getIn(path, true);
  if (!isScalar(block) || block.type !== Scalar.BLOCK_LITERAL || !block.range) return undefined;
  // The lines of a literal block are YAML as they stand, indentation and all.
  const [start, end] = [text.indexOf("\n", block.range[0]) + 1, block.range[1]];
  const repaired = repairIn(text.slice(start, end), 0, inner, repair);
  return repaired && `${text.slice(0, start)}${repaired}${text.slice(end)}`;
}

/** The file with the patch entry at `node` repaired, even inside an overlay's inline patch. */
export function repairAt(text: string, node: YamlNode, repair: PatchRepair): string | undefined {
  const offset = text.split("\n", node.line - 1).join("\n").length + 1;
  const document = parseAllDocuments(text).findLastIndex(({ range }) => range[0] <= offset);
  const paths = pathsTo(node);
  return paths && repairIn(text, Math.max(0, document), paths, repair);
}
