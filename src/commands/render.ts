import type { CommandContext } from "../check/context.ts";
import { inspect, type Verdicted } from "../check/inspect.ts";
import { reportOf } from "../check/report-of.ts";
import { createRun } from "../check/run.ts";
import type { Target } from "../check/target.ts";
import { crdsApplied, mayRun } from "../diff/applied.ts";
import { hideSecretValues } from "../diff/secret-values.ts";
import type { Report } from "../findings/report.ts";
import { idOf } from "../kube/id.ts";
import { fieldsAt, type KubeObject } from "../kube/object.ts";
import { homeOf } from "../repo/history.ts";
import { UsageError } from "../util/errors.ts";
import { toYaml } from "../yaml/parse.ts";

interface Rendering {
  /** A YAML stream, or a List as JSON. */
  text: string;
  /** What could not be rendered, and why. */
  report: Report;
}

function namesOf({ object }: Target): string[] {
  const { kind, namespace, name } = idOf(object);
  return [name, `${namespace}/${name}`, `${kind}/${namespace}/${name}`];
}

/** What Flux would apply for the named targets, or for all. */
export async function render(
  session: CommandContext,
  options: { names: readonly string[]; json: boolean; showSecrets: boolean },
): Promise<Rendering> {
  const { names, showSecrets } = options;
  const [repository, head, config] = await Promise.all([session.repository(), session.workingTree(), session.config()]);
  const home = await homeOf(repository.git, undefined);
  const run = createRun(session, config, home, { renderOnly: true });
  const change = { base: undefined, head, files: [], home };
  const isNamed = (target: Target): boolean =>
    names.length === 0 || namesOf(target).some((name) => names.includes(name));
  const missingIn = (results: readonly Verdicted[]): string[] =>
    names.filter((name) => !results.some(({ subject }) => namesOf(subject.head).includes(name)));

  let inspection = await inspect(run, change, isNamed);
  // It may be one that only another release's chart renders, or one below a Kustomization that does not build.
  if (missingIn(inspection.results).length > 0) inspection = await inspect(run, change);
  const [missing] = missingIn(inspection.results);
  if (missing !== undefined) {
    const broken = inspection.drafts.find(({ problem }) => problem.rule === "build-failed");
    throw new UsageError(
      `No HelmRelease, FluxInstance or Kustomization is named ${missing}.${broken ? ` One that may apply it does not build; see ${broken.file}.` : ""}`,
    );
  }

  const results = inspection.results.filter(({ subject }) => isNamed(subject.head));
  const drafts = names.length === 0 ? inspection.drafts : results.flatMap((result) => result.drafts);
  const report = await reportOf(run, { results, deletions: [], drafts }, { all: true });
  const { secrets } = session.runtime;
  const shown = (object: KubeObject): unknown =>
    showSecrets ? object : maskStrings(validPlaceholders(hideSecretValues(object)), (text) => secrets.mask(text));
  if (options.json) {
    const items = results.flatMap(appliedBy).map(shown);
    return { text: `${JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2)}\n`, report };
  }
  const documents = results.flatMap((result) => {
    const { head: target, site } = result.subject;
    const source =
      `# ${namesOf(target)[2]?.replace(/[^/]+/g, (name) => secrets.maskName(name))} (${site.head.path})`.replace(
        /[\p{Cc}\u2028\u2029]/gu,
        " ",
      );
    return appliedBy(result).map((object) => `---\n${source}\n${toYaml(shown(object))}`);
  });
  return { text: documents.join(""), report };
}

function appliedBy({ subject, judgement }: Verdicted): KubeObject[] {
  const { snapshot } = judgement.head;
  if (!snapshot) return [];
  const { head } = subject;
  const objects = snapshot.manifests.map(({ object }) => object);
  if (head.kind === "HelmRelease") {
    const crds = new Set([...crdsApplied(snapshot, "install"), ...crdsApplied(snapshot, "upgrade")]);
    return [...crds, ...objects.filter((object) => mayRun(head.object, object))];
  }
  const { name, namespace } = idOf(head.object);
  if (head.kind !== "Kustomization" || namespace === "") return objects;
  const labels = { "kustomize.toolkit.fluxcd.io/name": name, "kustomize.toolkit.fluxcd.io/namespace": namespace };
  return objects.map((object) => ({
    ...object,
    metadata: { ...object.metadata, labels: { ...fieldsAt(object.metadata, "labels"), ...labels } },
  }));
}

/** The API server wants base64 under `data`, and JSON under the keys of a registry login. */
function validPlaceholders(object: KubeObject): KubeObject {
  if (object.kind !== "Secret") return object;
  const fields = ["data", "stringData"].filter((field) => object[field]);
  const valid = fields.map((field) => {
    const entries = Object.entries(fieldsAt(object, field)).map(([key, value]) => {
      const text = /^\.docker(?:configjson|cfg)$/.test(key) ? JSON.stringify({ [String(value)]: {} }) : String(value);
      return [key, field === "data" ? Buffer.from(text).toString("base64") : text];
    });
    return [field, Object.fromEntries(entries)];
  });
  return { ...object, ...Object.fromEntries(valid) };
}

function maskStrings(value: unknown, mask: (text: string) => string, key = ""): unknown {
  if (typeof value === "string") return key === "apiVersion" || key === "kind" ? value : mask(value);
  if (typeof value === "number") return mask(String(value)) === String(value) ? value : mask(String(value));
  if (Array.isArray(value)) return value.map((item) => maskStrings(item, mask));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [mask(name), maskStrings(child, mask, name)]));
}
