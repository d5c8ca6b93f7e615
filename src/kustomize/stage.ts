import path from "node:path";
import type { FileSet } from "../files/file-set.ts";
import { type Fields, isFields } from "../kube/object.ts";
import { documentsOf, perContent, textOf } from "../repo/content.ts";
import { childOf, cleanPath, folderOf } from "../repo/paths.ts";
import type { Sources } from "../sources/types.ts";
import { sha256 } from "../util/digest.ts";
import { LIMITS, LimitError } from "../util/errors.ts";
import { splitDocuments, toYaml, tryParseYaml, YamlError } from "../yaml/parse.ts";
import { type Closure, closureOf, type Flaw, readKustomization, syntaxFlaw, unreadable } from "./closure.ts";
import {
  isInlinePlugin,
  isText,
  kustomizationIn,
  mapReferences,
  type Role,
  referencesIn,
} from "./kustomization-file.ts";
import { isRemote, mayBeFile, parseGitReference } from "./remote-url.ts";

/** A remote resource that could not be had. */
export interface Gap {
  kind: "missing" | "unreachable";
  url: string;
  reason: string;
  /** The file of the source that names it. */
  file: string;
}

/** A source, or the checkout of a remote base, and where it lies in the stage. */
interface Mount {
  readonly at: string;
  readonly files: FileSet;
  readonly depth: number;
  /** For a remote base, the file of the source that led to it. */
  readonly blame?: string;
}

export const SOURCE_MOUNT = "source";

/** Takes the place of a URL that could not be fetched, so that kustomize never tries it itself. */
const ABSENT = "./unfetched-remote-resource";

function asStream(content: Buffer): Buffer {
  const texts = documentsOf(content).flatMap((document) => (document === null ? [] : toYaml(document)));
  return Buffer.from(texts.join("---\n"));
}

/**
 * A private copy of all that a build reads, and of nothing else. Kustomize gets each kustomization and plugin
 * configuration as we parsed it, so it cannot read a path that we did not see.
 */
export class Stage {
  readonly files = new Map<string, Buffer>();
  readonly gaps: Gap[] = [];
  readonly flaws: Flaw[] = [];
  readonly #sources: Sources;
  readonly #bases = new Set<string>();

  private constructor(sources: Sources) {
    this.#sources = sources;
  }

  static async of(sources: Sources, source: FileSet, closure: Closure): Promise<Stage> {
    const stage = new Stage(sources);
    await stage.#mount({ at: SOURCE_MOUNT, files: source, depth: 0 }, closure);
    stage.gaps.sort((a, b) => a.url.localeCompare(b.url));
    return stage;
  }

  async #mount(mount: Mount, closure: Closure): Promise<void> {
    const { at, files, blame } = mount;
    const flaws = [...closure.flaws, ...unsafeInputs(files, closure)];
    for (const flaw of flaws) {
      const reason = `has a remote base whose ${flaw.file} ${flaw.reason}`;
      this.flaws.push(blame ? { ...flaw, file: blame, line: undefined, reason } : flaw);
    }
    for (const [file, role] of closure.files) {
      if (role === "kustomization") continue;
      this.files.set(childOf(at, file), closure.plugins.has(file) ? asStream(files.read(file)) : files.read(file));
    }
    const fetched = new Map<string, string | undefined>();
    await Promise.all(
      closure.remotes.map(async ({ url, role, file }) =>
        fetched.set(`${role} ${url}`, await this.#fetch(url, role, mount.depth, blame ?? file)),
      ),
    );
    for (const [file, content] of closure.kustomizations) {
      const fromHere = (staged: string): string => `./${path.posix.relative(childOf(at, folderOf(file)), staged)}`;
      const rewritten = mapReferences(content, (reference, role) => {
        if (role === "plugin" && isInlinePlugin(reference))
          return fromHere(this.#keep(asStream(Buffer.from(reference))));
        // A local path that reads like a URL, as app@v1/x does, is made to read like none.
        if (!fetched.has(`${role} ${reference}`)) return isRemote(reference) ? `./${reference}` : reference;
        const staged = fetched.get(`${role} ${reference}`);
        return staged ? fromHere(staged) : ABSENT;
      });
      this.files.set(childOf(at, file), Buffer.from(toYaml(withoutAbsent(rewritten))));
    }
  }

  #keep(content: Buffer): string {
    const file = `files/${sha256(content).slice(0, 24)}`;
    this.files.set(file, content);
    return file;
  }

  /** Where the resource now lies in the stage. As kustomize does, it tries a URL as a file and then as a repository. */
  async #fetch(url: string, role: Role, depth: number, file: string): Promise<string | undefined> {
    if (depth >= LIMITS.emittedDepth)
      throw new LimitError(`Remote bases nest past the limit of ${LIMITS.emittedDepth}.`);
    const git = role === "resource" ? parseGitReference(url) : undefined;
    const reason = "It is no address of a file or of a Git repository.";
    let failure: Pick<Gap, "kind" | "reason"> = { kind: "missing", reason };
    if (mayBeFile(url) || (!git && /^https?:/i.test(url))) {
      const answer = await this.#sources.file(url);
      if (answer.kind !== "found") failure = answer;
      else if (!git || !/^\s*</.test(answer.value.subarray(0, 200).toString())) {
        const excess = isText(role) ? undefined : excessIn(answer.value);
        if (excess) this.flaws.push({ ...unreadable(file, excess), line: undefined, text: url });
        return this.#keep(answer.value);
      }
    }
    if (git && !/\.(ya?ml|json)$/.test(url)) {
      const answer = await this.#sources.gitCheckout(git.request);
      if (answer.kind === "found") {
        const mount = { at: `remote/${answer.value.commit}`, files: answer.value.files, depth: depth + 1, blame: file };
        const staged = await this.#mountBase(mount, cleanPath(git.folder));
        if (staged) return staged;
        failure = { kind: "missing", reason: "That folder holds no kustomization file." };
      } else failure = answer;
    }
    this.gaps.push({ ...failure, url, file });
    return isText(role) ? this.#keep(Buffer.alloc(0)) : undefined;
  }

  async #mountBase(mount: Mount, folder: string): Promise<string | undefined> {
    const file = kustomizationIn(mount.files, folder);
    const content = file && readKustomization(mount.files.read(file));
    if (!file || !content || content instanceof Error) return undefined;
    const staged = childOf(mount.at, folder);
    if (!this.#bases.has(staged)) {
      this.#bases.add(staged);
      await this.#mount(mount, closureOf(mount.files, file, content));
    }
    return staged;
  }
}

/** What kustomize would expand without end, and plugin configurations whose paths we could not read. */
function unsafeInputs(files: FileSet, closure: Closure): Flaw[] {
  const flaws: Flaw[] = [];
  const note = (file: string, excess: YamlError | LimitError | undefined): void => {
    if (excess) flaws.push(unreadable(file, excess));
  };
  for (const [file, role] of closure.files) {
    if (!isText(role) && role !== "kustomization") note(file, excessIn(files.read(file)));
  }
  for (const file of closure.plugins) {
    note(file, inlineExcessIn(documentsOf(files.read(file))));
    const flaw = syntaxFlaw(files, file, "lenient");
    if (flaw) flaws.push(flaw);
  }
  for (const [file, content] of closure.kustomizations) {
    note(file, inlineExcessIn(content));
    for (const { reference, role } of referencesIn(content)) {
      if (role === "plugin") note(file, inlineExcessIn(documentsOf(Buffer.from(reference))));
    }
  }
  return flaws;
}

/** Leaves out what could not be fetched, so that the rest can still be checked. */
function withoutAbsent(content: Fields): Fields {
  const isPresent = (item: unknown): boolean => !(isFields(item) ? Object.values(item) : [item]).includes(ABSENT);
  return Object.fromEntries(
    Object.entries(content)
      .filter(([, value]) => isPresent(value))
      .map(([key, value]) => [key, Array.isArray(value) ? value.filter(isPresent) : value]),
  );
}

/** With fewer aliases than this, a document cannot grow more than a few hundredfold, whatever it holds. */
const HARMLESS_ALIASES = 16;

function countAliases(text: string): number {
  const anchors = new Set([...text.matchAll(/&([\w-]+)/g)].map(([, name]) => name));
  return anchors.size === 0 ? 0 : [...text.matchAll(/\*([\w-]+)/g)].filter(([, name]) => anchors.has(name)).length;
}

function excessInText(written: string): LimitError | YamlError | undefined {
  if (!written.includes("&")) return undefined;
  // Go also breaks lines at these characters, and reads a document in UTF-16 wherever one starts.
  const text = written.replaceAll("\0", "").replace(/[\x85\u2028\u2029]/g, "\n");
  for (const { text: document, line } of splitDocuments(text)) {
    const aliases = countAliases(document);
    const parsed = aliases > 0 && tryParseYaml(document, "lenient", "this file");
    if (parsed instanceof LimitError) return parsed;
    // Kustomize may parse what we cannot, so invalid YAML reaches it only with too few aliases for a bomb.
    if (parsed instanceof YamlError && aliases >= HARMLESS_ALIASES) {
      return new YamlError(parsed.message, line + (parsed.line ?? 1) - 1);
    }
  }
  return undefined;
}

/** Why a file must not reach kustomize, which expands aliases without a limit. */
const excessIn = perContent((content) => excessInText(textOf(content)));

/** The same for the patches and plugin configurations that are YAML inside a string. */
function inlineExcessIn(value: unknown): LimitError | YamlError | undefined {
  if (typeof value === "string") {
    const excess = excessInText(value);
    return excess instanceof YamlError ? new YamlError(excess.message, undefined) : excess;
  }
  if (typeof value !== "object" || value === null) return undefined;
  return Object.entries(value)
    .map(([key, child]) => (key === "literals" ? undefined : inlineExcessIn(child)))
    .find(Boolean);
}
