import { decodeText, type FileSet } from "../../files/file-set.ts";
import { splitDocuments } from "../../yaml/parse.ts";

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
