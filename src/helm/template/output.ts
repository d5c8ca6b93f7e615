import { decodeText, type FileSet } from "../../files/file-set.ts";
import { isFields } from "../../kube/object.ts";
import { parseYamlDocuments, splitDocuments, YamlError } from "../../yaml/parse.ts";

export interface RenderedDocument {
  /** One YAML document without its `---`. It ends in a newline, which a final block scalar needs. */
  text: string;
  /** From the chart's root. A subchart goes by its alias. */
  template: string;
}

export interface HelmOutput {
  /** In Helm's order, hooks last. */
  documents: RenderedDocument[];
  crds: RenderedDocument[];
}

const CRD_FILE = /^(?:charts\/[^/]+\/)*crds\//;

const hasContent = (text: string): boolean => /^[ \t]*[^\s#]/m.test(text);

/** Helm prints `crds/` files as they are, and one made with `helm template` holds headers like Helm's own. */
function crdsWithHeaders(files: FileSet): string[] {
  return files.paths
    .filter((path) => CRD_FILE.test(path) && files.read(path).includes("# Source: "))
    .map((path) => decodeText(files.read(path)).trimEnd())
    .sort((a, b) => b.length - a.length);
}

export function splitOutput(stdout: string, files: FileSet): HelmOutput {
  const output: HelmOutput = { documents: [], crds: [] };
  const headers = /(?<![^\n])---\n# Source: [^/\n]+\/(.+)\n/g;
  let verbatim: string[] | undefined;
  for (let header = headers.exec(stdout); header; ) {
    const template = header[1] as string;
    const start = headers.lastIndex;
    const isCrd = CRD_FILE.test(template);
    if (isCrd) {
      verbatim ??= crdsWithHeaders(files);
      headers.lastIndex += verbatim.find((text) => stdout.startsWith(text, start))?.length ?? 0;
    }
    header = headers.exec(stdout);
    // Helm adds a newline to each document, and drops the document's own only before a `---`.
    const body = stdout.slice(start, header?.index).replace(/\n\n$/, "\n");
    for (const text of isCrd ? splitDocuments(body).map((part) => part.text.replace(/^[ \t]*\r?\n/, "")) : [body]) {
      if (hasContent(text)) output[isCrd ? "crds" : "documents"].push({ text, template });
    }
  }
  return output;
}

function holdsSecret(node: unknown): boolean {
  if (typeof node !== "object" || node === null) return false;
  const filled = (data: unknown): boolean => Object.keys(data ?? {}).length > 0;
  if (isFields(node) && node.kind === "Secret" && (filled(node.data) || filled(node.stringData))) return true;
  return Object.values(node).some(holdsSecret);
}

/** True too where a document names the kind and cannot be read. */
export function holdsSecretData({ documents, crds }: HelmOutput): boolean {
  return [...documents, ...crds].some(({ text }) => {
    if (!/\bkind["']?\s*:\s*(?:[&!|>]\S*\s+)*["']?Secret\b/.test(text)) return false;
    try {
      return holdsSecret(parseYamlDocuments(text, "lenient", "a rendered document"));
    } catch (error) {
      if (error instanceof YamlError) return true;
      throw error;
    }
  });
}
