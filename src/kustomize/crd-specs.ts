import { CRD } from "../kube/reference-table.ts";
import { kindsOf, perContent, rawDocumentsOf } from "../repo/content.ts";
import { sha256 } from "../util/digest.ts";
import { blockEnd } from "../yaml/crd-schemas.ts";
import { mayHoldAliases } from "../yaml/parse.ts";

// A CRD's `spec` is large, and kustomize only reformats it. So a marker stands in for it, and it is built apart.

/** Below this size, the specs of a file cost less than one more process. */
const SMALLEST_BYTES = 32 * 1024;

/** The `spec` block of a document that is a CRD, unless kustomize may edit it or needs it for an alias. */
function movableSpec(document: string): string | undefined {
  const start = document.indexOf("\nspec:\n") + 1;
  if (start === 0 || !document.includes(`\nkind: ${CRD.kind}\n`) || mayHoldAliases(document)) return undefined;
  const spec = document.slice(start, blockEnd(document, start, 0));
  // `namespace` moves the Service of a conversion webhook.
  return spec.endsWith("\n") && !spec.includes("clientConfig") ? spec : undefined;
}

/** `rest` is the file with markers. `specs` has one CRD for each marker, which is its name. */
export const holdBackSpecs = perContent((content): { rest: Buffer; specs: Buffer } | undefined => {
  if (content.length < SMALLEST_BYTES || !kindsOf(content).has(CRD.kind)) return undefined;
  const crds = new Map<string, string>();
  const marked = rawDocumentsOf(content).map((document) => {
    const spec = movableSpec(document);
    if (!spec) return document;
    const marker = `x${sha256(spec)}`;
    crds.set(marker, `apiVersion: apiextensions.k8s.io/v1\nkind: ${CRD.kind}\nmetadata:\n  name: ${marker}\n${spec}`);
    return document.replace(spec, `spec:\n  heldBack: ${marker}\n`);
  });
  const specs = Buffer.from([...crds.values()].join("---\n"), "latin1");
  return specs.length < SMALLEST_BYTES ? undefined : { rest: Buffer.from(marked.join(""), "latin1"), specs };
});

/** A build's output with each marker replaced by its spec, as `others` built it. */
export function restoreSpecs(output: string, others: readonly string[]): string {
  const specs = new Map<string, string>();
  for (const document of others.flatMap((text) => text.split(/^---\n/m))) {
    const [head, marker] = /^apiVersion: .*\nkind: .*\nmetadata:\n {2}name: (x[\da-f]{64})\n/.exec(document) ?? [];
    if (head && marker) specs.set(marker, document.slice(head.length));
  }
  return specs.size === 0
    ? output
    : output.replace(/^spec:\n {2}heldBack: (\w+)\n/gm, (all, marker) => specs.get(marker) ?? all);
}
