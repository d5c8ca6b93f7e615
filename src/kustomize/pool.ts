import { randomUUID } from "node:crypto";
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { type FileSet, memoryFileSet } from "../files/file-set.ts";
import { childOf } from "../repo/paths.ts";
import { toYaml } from "../yaml/parse.ts";
import type { KustomizeResult } from "./run.ts";

// Starting kustomize costs more than a small build. Builds that cannot affect each other share one process, and each
// gets the output that it would have alone. If that process fails, each is built alone.

/** A build's private copy. */
export interface Staged {
  readonly files: FileSet;
  readonly folder: string;
}

interface Waiting {
  readonly staged: Staged;
  /** Two builds that read one manifest are likely to yield one id, which kustomize refuses. */
  readonly manifests: readonly string[];
  settle(result: Promise<KustomizeResult>): void;
}

/** Kustomize's time grows with the square of a build's objects. */
const MOST = { builds: 16, bytes: 128 * 1024 };

export const EMPTY_OPENAPI = { file: ".flux-preflight-openapi.json", content: Buffer.from('{"definitions":{}}') };

function takeGroup(queue: Set<Waiting>): Waiting[] {
  const [group, taken] = [[] as Waiting[], new Set<string>()];
  let bytes = 0;
  for (const each of queue) {
    if (each.manifests.some((file) => taken.has(file))) continue;
    const { files } = each.staged;
    bytes += files.paths.reduce((sum, file) => sum + files.read(file).length, 0);
    if (group.length === MOST.builds || (group.length > 0 && bytes > MOST.bytes)) break;
    for (const file of each.manifests) taken.add(file);
    group.push(each);
    queue.delete(each);
  }
  return group;
}

/** One build of all, in which an annotation says whose each object is. */
function together(group: readonly Staged[], annotation: string): Staged {
  const files = new Map<string, Buffer>([[EMPTY_OPENAPI.file, EMPTY_OPENAPI.content]]);
  const write = (folder: string, content: object): void =>
    void files.set(childOf(folder, "kustomization.yaml"), Buffer.from(toYaml(content)));
  const resources = group.map((staged, index) => {
    const mount = `b${index}`;
    for (const file of staged.files.paths) files.set(childOf(mount, file), staged.files.read(file));
    write(mount, { resources: [`./${staged.folder}`], commonAnnotations: { [annotation]: mount } });
    return mount;
  });
  write("", { resources, openapi: { path: EMPTY_OPENAPI.file } });
  return { files: memoryFileSet(files), folder: "" };
}

/** Undefined if an object has lost its annotation. */
function outputsOf(text: string, count: number, annotation: string): string[] | undefined {
  const outputs = Array.from({ length: count }, (): string[] => []);
  const line = ` {4}${annotation}: b(\\d+)\\n`;
  const [onlyOne, amongOthers] = [new RegExp(`^ {2}annotations:\\n${line}(?! {4})`, "m"), new RegExp(`^${line}`, "m")];
  for (const document of text.split(/^---\n/m).filter(Boolean)) {
    const [added = "", index] = onlyOne.exec(document) ?? amongOthers.exec(document) ?? [];
    const output = outputs[Number(index)];
    if (!output) return undefined;
    output.push(document.replace(added, ""));
  }
  return outputs.map((documents) => documents.join("---\n"));
}

export function createPool(
  run: (staged: Staged) => Promise<KustomizeResult>,
): (staged: Staged, manifests: readonly string[]) => Promise<KustomizeResult> {
  const queue = new Set<Waiting>();
  const cores = pLimit(availableParallelism());

  const runGroup = async (): Promise<void> => {
    const group = takeGroup(queue);
    const annotation = `flux-preflight-${randomUUID().slice(0, 8)}`;
    const all =
      group.length > 1 &&
      (await run(
        together(
          group.map(({ staged }) => staged),
          annotation,
        ),
      ).catch(() => undefined));
    const outputs = all && all.kind === "built" ? outputsOf(all.text, group.length, annotation) : undefined;
    await Promise.allSettled(
      group.map(({ staged, settle }, index) => {
        const text = outputs?.[index];
        const result = text === undefined ? run(staged) : Promise.resolve({ kind: "built", text } as const);
        settle(result);
        return result;
      }),
    );
  };

  return (staged, manifests) =>
    new Promise((settle) => {
      queue.add({ staged, manifests, settle });
      // Builds that are asked for together arrive within one turn of the event loop.
      void setImmediate().then(() => cores(runGroup));
    });
}
