import path from "node:path";
import { LIMITS } from "../config/limits.ts";
import { LimitError } from "../findings/errors.ts";
import type { Fields } from "../kube/object.ts";
import { documentsOf, perContent, textOf } from "../repo/content.ts";
import { childOf, cleanPath, folderOf } from "../repo/paths.ts";
import type { Sources } from "../sources/types.ts";
import { sha256 } from "../tools/digest.ts";
import type { FileSet } from "../tools/file-set.ts";
import { mayHoldAliases, parseYamlDocuments, splitDocuments, toYaml, YamlError } from "../tools/yaml.ts";
import { type Closure, closureOf, type Flaw, readKustomization, unreadable } from "./closure.ts";
import { isInlineYaml, kustomizationIn, mapReferences, type Role } from "./kustomization-file.ts";
import { mayBeFile, parseGitReference } from "./remote-url.ts";

/** A remote resource that could not be had. */
export interface Gap {
  kind: "missing" | "unreachable";
  url: string;
  reason: string;
  /** The file of the source that names it. */
  file: string;
}

/**
 * A private copy of all that a build reads, and of nothing else. Kustomize gets each kustomization as we parsed it,
 * so it cannot read a path that we did not see.
 */
export interface Stage {
  readonly files: Map<string, Buffer>;
  readonly gaps: Gap[];
  readonly flaws: Flaw[];
}

export const SOURCE_MOUNT = "source";

const NOTHING = Buffer.alloc(0);

const asStream = (documents: unknown[]): Buffer =>
  Buffer.from(documents.flatMap((document) => (document === null ? [] : toYaml(document))).join("---\n"));

/** The message of the limit that a file's aliases or nesting pass. Kustomize would expand them without one. */
const excessOf = perContent((content): LimitError | YamlError | undefined => {
  const text = textOf(content);
  if (!mayHoldAliases(text)) return undefined;
  for (const { text: document, line } of splitDocuments(text)) {
    try {
      if (mayHoldAliases(document)) parseYamlDocuments(document, "lenient", "this file");
    } catch (error) {
      if (error instanceof LimitError) return error;
      if (!(error instanceof YamlError)) throw error;
      return new YamlError(error.message, line + (error.line ?? 1) - 1);
    }
  }
  return undefined;
});

/** Inline patches and plugin configurations are YAML inside a string. */
function inlineExcess(value: unknown): LimitError | undefined {
  if (typeof value === "string") {
    const excess = mayHoldAliases(value) ? excessOf(Buffer.from(value)) : undefined;
    return excess instanceof LimitError ? excess : undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  return Object.values(value).map(inlineExcess).find(Boolean);
}

export async function stageBuild(sources: Sources, source: FileSet, closure: Closure): Promise<Stage> {
  const stage: Stage = { files: new Map(), gaps: [], flaws: [] };
  const mounted = new Set<string>();

  /** `blame` is the file of the repository that led to a remote base. */
  const mount = async (at: string, files: FileSet, part: Closure, depth: number, blame?: string): Promise<void> => {
    const flawed = (flaw: Flaw): void => {
      stage.flaws.push(
        blame
          ? { ...flaw, file: blame, line: undefined, reason: `has a remote base whose ${flaw.file} ${flaw.reason}` }
          : flaw,
      );
    };
    part.flaws.forEach(flawed);
    for (const [file, role] of part.files) {
      if (role === "kustomization") continue;
      const content = files.read(file);
      const excess =
        role === "data" || role === "secret"
          ? undefined
          : (excessOf(content) ?? (role === "plugin" ? inlineExcess(documentsOf(content)) : undefined));
      if (excess) flawed(unreadable(file, excess));
      const configs = role === "plugin" ? documentsOf(content) : [];
      if (role === "plugin" && !excess) checkSyntax(file, content, flawed);
      stage.files.set(childOf(at, file), role === "plugin" ? asStream(configs) : content);
    }
    const fetched = new Map<string, string | undefined>();
    await Promise.all(
      part.remotes.map(async ({ url, role, file }) =>
        fetched.set(url, await fetchRemote(url, role, depth, blame ?? file)),
      ),
    );
    for (const [file, content] of part.kustomizations) {
      const excess = inlineExcess(content);
      if (excess) flawed(unreadable(file, excess));
      const folder = childOf(at, folderOf(file));
      const rewritten = mapReferences(content, (reference, role) => {
        const inline = role === "plugin" && isInlineYaml(reference);
        const staged = inline ? keep(asStream(documentsOf(Buffer.from(reference)))) : fetched.get(reference);
        return staged ? path.posix.relative(folder, staged) : reference;
      });
      stage.files.set(childOf(at, file), Buffer.from(toYaml(withoutAbsent(rewritten, fetched))));
    }
  };

  const keep = (content: Buffer): string => {
    const file = `files/${sha256(content).slice(0, 24)}`;
    stage.files.set(file, content);
    return file;
  };

  const fetchRemote = async (url: string, role: Role, depth: number, file: string): Promise<string | undefined> => {
    if (depth >= LIMITS.emittedDepth)
      throw new LimitError(`Remote bases nest past the limit of ${LIMITS.emittedDepth}.`);
    const git = role === "resource" ? parseGitReference(url) : undefined;
    let failure: Pick<Gap, "kind" | "reason"> = {
      kind: "missing",
      reason: "It is no address of a file or of a Git repository.",
    };
    if (mayBeFile(url) || !git) {
      const answer = await sources.file(url);
      const page = answer.kind === "found" && git && /^\s*</.test(answer.value.subarray(0, 200).toString());
      if (answer.kind === "found" && !page) {
        const excess = excessOf(answer.value);
        if (excess) stage.flaws.push({ ...unreadable(file, excess), line: undefined, text: url });
        return keep(answer.value);
      }
      if (answer.kind !== "found") failure = answer;
    }
    if (git && !/\.(ya?ml|json)$/.test(url)) {
      const answer = await sources.gitCheckout(git.request);
      if (answer.kind === "found") {
        const staged = await mountBase(
          answer.value.files,
          `remote/${answer.value.commit}`,
          cleanPath(git.folder),
          depth,
          file,
        );
        if (staged) return staged;
        failure = { kind: "missing", reason: "That folder holds no kustomization file." };
      } else failure = answer;
    }
    stage.gaps.push({ ...failure, url, file });
    return role === "data" || role === "secret" ? keep(NOTHING) : undefined;
  };

  const mountBase = async (
    files: FileSet,
    at: string,
    folder: string,
    depth: number,
    blame: string,
  ): Promise<string | undefined> => {
    const file = kustomizationIn(files, folder);
    const content = file && readKustomization(files.read(file));
    if (!file || !content || content instanceof Error) return undefined;
    const staged = childOf(at, folder);
    if (mounted.size < mounted.add(staged).size)
      await mount(at, files, closureOf(files, file, content), depth + 1, blame);
    return staged;
  };

  await mount(SOURCE_MOUNT, source, closure, 0);
  stage.gaps.sort((a, b) => a.url.localeCompare(b.url));
  return stage;
}

function checkSyntax(file: string, content: Buffer, flawed: (flaw: Flaw) => void): void {
  try {
    parseYamlDocuments(textOf(content), "lenient", "this file");
  } catch (error) {
    if (!(error instanceof YamlError || error instanceof LimitError)) throw error;
    flawed(unreadable(file, error));
  }
}

/** Leaves out what could not be fetched, so that the rest can still be checked. */
function withoutAbsent(content: Fields, fetched: ReadonlyMap<string, string | undefined>): Fields {
  if (fetched.size === 0) return content;
  const absent = (item: unknown): boolean =>
    [item, ...(typeof item === "object" && item ? Object.values(item) : [])].some(
      (value) => typeof value === "string" && fetched.has(value),
    );
  const kept = Object.entries(content).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.filter((item) => !absent(item)) : value,
  ]);
  return Object.fromEntries(kept);
}
