import { isBuiltInGroup, isFluxGroup } from "../kube/apis.ts";
import { groupOf, isKubeObject } from "../kube/object.ts";
import { couldBecome, documentsOf, perContent, textOf } from "../repo/content.ts";
import { memoized } from "../util/memoize.ts";
import { splitDocuments } from "../yaml/parse.ts";
import type { Kustomization, Resource } from "./resource.ts";

/** A custom resource's manifest, and the URL in its `# yaml-language-server: $schema=` line. */
interface SchemaLine {
  readonly kind: string;
  readonly name: string;
  readonly url: string;
}

const LINE = /^[ \t]*#[ \t]*yaml-language-server[ \t]*:[ \t]*\$schema=(https?:\/\/\S+)/m;

/** Read from the text, which spares parsing most documents. */
function isBundled(document: string): boolean {
  const apiVersion = /^apiVersion: *["']?([\w./-]+)/m.exec(document)?.[1];
  return apiVersion !== undefined && [isBuiltInGroup, isFluxGroup].some((isOne) => isOne(groupOf({ apiVersion })));
}

/** A line holds for the next object in its file, and for later ones of the same kind that have no line of their own. */
const linesIn = perContent((content): SchemaLine[] => {
  if (!textOf(content).includes("yaml-language-server")) return [];
  const lines: SchemaLine[] = [];
  let pending: string | undefined;
  for (const { text } of splitDocuments(textOf(content))) {
    pending = LINE.exec(text)?.[1] ?? pending;
    if (!/^[ \t]*[^\s#]/m.test(text)) continue;
    const [object] = isBundled(text) ? [] : documentsOf(Buffer.from(text));
    if (isKubeObject(object)) {
      const url = pending ?? lines.findLast(({ kind }) => kind === object.kind)?.url;
      if (url) lines.push({ kind: object.kind, name: object.metadata.name, url });
    }
    pending = undefined;
  }
  return lines;
});

export const schemaLinesOf = memoized(({ plan, artifact }: Kustomization): SchemaLine[] =>
  [...plan.closure.files].flatMap(([file, role]) => (role === "resource" ? linesIn(artifact.files.read(file)) : [])),
);

/** The URL that a resource's own manifest names. The build may have put a variable, a prefix or a suffix into its name. */
export function schemaLineOf({ kustomization, emitted, id }: Resource): string | undefined {
  const lines = emitted ? [] : schemaLinesOf(kustomization).filter(({ kind }) => kind === id.kind);
  const mayBeIt = ({ name }: SchemaLine): boolean => couldBecome(name, id.name) || id.name.includes(name);
  return (lines.find(({ name }) => name === id.name) ?? lines.find(mayBeIt))?.url;
}
