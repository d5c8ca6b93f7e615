import { isDeepStrictEqual } from "node:util";
import { describeId, idOf, type ResourceId } from "../kube/id.ts";
import { type Fields, fieldsAt, type KubeObject, textAt, twinOf } from "../kube/object.ts";
import { mentions } from "../repo/content.ts";
import { atInput, type Place } from "../repo/place.ts";
import { maskSecret } from "../secrets/secret-data.ts";
import { memoize, once } from "../util/memoize.ts";
import { parseYaml, splitDocuments, YamlError } from "../yaml/parse.ts";
import type { BuildFailure } from "./build-failure.ts";
import type { BuildContext } from "./context.ts";
import { envsubst } from "./envsubst.ts";
import type { BuildResult, Kustomization, Resource, Variables } from "./resource.ts";
import { redactorFor, strayKeys } from "./secret-inputs.ts";
import { CIPHERTEXT, staysEncrypted, withPlaceholders } from "./sops.ts";

const OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";

/** What takes the place of a variable that is set nowhere. */
type Unset = "placeholder" | "empty";

const documentsIn = (stream: string): string[] => splitDocuments(stream).map(({ text }) => text.replace(/^\n/, ""));

/**
 * What kustomize-controller does with each built object: decrypt, substitute, add `commonMetadata`.
 * `built.twin` is set if kustomize itself put a Secret's value into the objects.
 */
export function finishBuild(
  context: BuildContext,
  kustomization: Kustomization,
  built: { text: string; twin?: string },
  fill: Unset,
): BuildResult {
  const parse = (text: string): KubeObject =>
    memoize(context.parsed, text, () => parseYaml(text, "helm", "a built object")) as KubeObject;
  const { variables, resource: own } = kustomization;
  const [common, twinCommon] = [kustomization.object, own && twinOf(own)].map((object) =>
    fieldsAt(object, "spec", "commonMetadata"),
  ) as [Fields, Fields];
  const commonText = Object.keys(common).length > 0 ? JSON.stringify(common) : "";
  const documents = documentsIn(built.text);
  const twins = built.twin === undefined ? documents : documentsIn(built.twin);
  const redactor = once(() => redactorFor(context, kustomization));
  const stray = once(() => new Set(strayKeys(kustomization)));
  const hasTwins = [...variables.values.values()].some(({ value, twin }) => value !== twin);
  const resources: Resource[] = [];
  const unset: BuildResult["unset"][number][] = [];
  const nameless: ResourceId[] = [];
  let undecrypted: BuildFailure | undefined;
  const refuse = (failure: BuildFailure): BuildResult => ({ failed: true, resources: [], failures: [failure], unset });

  for (const [index, written] of documents.entries()) {
    const kind = /^kind: (.*)$/m.exec(written)?.[1];
    // A file that SOPS encrypted whole hides even its kind.
    if (kind === undefined || kind.includes(CIPHERTEXT)) continue;
    const mayBeSecret = /^secrets?$/i.test(kind) || /^stringData:/m.test(written);
    const refuseObject = (reason: string, expression?: string): BuildResult => {
      const id = idOf({ ...parse(written), apiVersion: parse(written).apiVersion ?? "" });
      const at: Place = { kind: "input", object: id, path: [], text: expression };
      return refuse({ kind: "object", at, id, reason, expression });
    };
    if (!/^apiVersion: /m.test(written)) return refuseObject("it has no apiVersion");

    let text = written;
    let twinText = twins.length === documents.length ? twins[index] : undefined;
    if (variables.active && /\$[{$]/.test(written) && !(written.includes(OPT_OUT) && optsOut(parse(written)))) {
      const result = substitute(context, variables, written, "value", fill);
      if (result.kind === "failed") return refuseObject(result.reason, result.expression);
      for (const name of result.missing)
        unset.push({ name, plain: result.unsetPlain.includes(name), user: idOf(parse(written)) });
      const twinOfText = (source: string): ReturnType<typeof substitute> =>
        source === written && !hasTwins ? result : substitute(context, variables, source, "twin", fill);
      const twin = twinText === undefined ? undefined : twinOfText(twinText);
      const twinResult =
        twin?.kind === "done" && !syntaxError(twin.text, parse, true) && isNamed(parse(twin.text))
          ? twin.text
          : undefined;
      const holdsSecret = mayBeSecret || (twin?.kind === "done" && twin.text !== result.text);
      const error = syntaxError(result.text, parse, holdsSecret);
      // Whatever applies a folder from outside the repository may set the variable, so the text then stays as written.
      const isFinal = own || result.unset.length === 0;
      if (error && isFinal) return refuseObject(...blameVariable(written, result, error));
      if (!error && isNamed(parse(result.text))) [text, twinText] = [result.text, twinResult];
      else if (isFinal) {
        nameless.push(idOf(parse(written)));
        continue;
      }
    }

    const mayBeEncrypted = kind === "Secret" || text.includes(CIPHERTEXT);
    const isDecrypted = mayBeEncrypted && !staysEncrypted(kustomization, parse(text));
    if (kind === "Secret" && !isDecrypted) {
      // Flux decodes a Secret before it looks for `sops`. That drops the block, unless `data` holds what is not base64.
      const applied = !JSON.stringify(fieldsAt(parse(text), "data")).includes(CIPHERTEXT);
      const failure = {
        kind: "not-decrypted",
        at: atInput(parse(text), "sops"),
        id: idOf(parse(text)),
        applied,
      } as const;
      if (!applied) return refuse(failure);
      undecrypted ??= failure;
    }
    const finish = (source: string, metadata: Fields): KubeObject =>
      withCommonMetadata(isDecrypted ? withPlaceholders(parse(source), context.placeholders) : parse(source), metadata);
    const object = once(() => finish(text, common));
    const id = once(() => idOf(object()));
    if (mayBeSecret) maskSecret(context.runtime.secrets, object(), true);
    const hasStrayKeys = kind === "Secret" && Object.keys(fieldsAt(object(), "data")).some((key) => stray().has(key));
    const twinFrom = (source: string): KubeObject => {
      const whole = finish(source, twinCommon);
      const data = Object.entries(fieldsAt(whole, "data")).filter(([key]) => !stray().has(key));
      return hasStrayKeys ? { ...whole, data: Object.fromEntries(data) } : whole;
    };
    const isSensitive = hasStrayKeys || twinText !== text || (own?.sensitive && !isDeepStrictEqual(common, twinCommon));
    resources.push({
      kind,
      text: text + commonText,
      kustomization,
      unsubstituted: text === written || mayBeSecret ? undefined : () => parse(written),
      sensitive: isSensitive
        ? redactor()?.object(object(), twinText === undefined ? undefined : twinFrom(twinText))
        : undefined,
      get object(): KubeObject {
        return object();
      },
      get id(): ResourceId {
        return id();
      },
    });
  }
  return undecrypted ? refuse(undecrypted) : { failed: false, resources, failures: [], unset, nameless };
}

function optsOut({ metadata }: KubeObject): boolean {
  return [textAt(metadata, "labels", OPT_OUT), textAt(metadata, "annotations", OPT_OUT)].includes("disabled");
}

/** `missing` are the variables that neither Git nor an unseen entry of `substituteFrom` can supply. */
function substitute(
  { placeholders }: BuildContext,
  { values, unseen }: Variables,
  text: string,
  side: "value" | "twin",
  fill: Unset,
): ReturnType<typeof envsubst> & { missing: string[] } {
  const known = (name: string): string | undefined => values.get(name)?.[side];
  const first = envsubst(text, known);
  if (first.kind === "failed") return { ...first, missing: [] };
  const missing = unseen.length > 0 ? [] : first.unset;
  if (first.unset.length === 0 || (missing.length > 0 && fill === "empty")) return { ...first, missing };
  const origin =
    unseen.length > 0
      ? ` of ${unseen.map(({ id }) => describeId(id)).join(" or ")}`
      : ", which nothing in the repository defines";
  const undefinedSources = unseen.filter((source) => source.undefined).map(({ id }) => id);
  const placeholder = (name: string): string =>
    placeholders.placeholder(name, { description: `the variable ${name}${origin}`, variable: name, undefinedSources });
  const second = envsubst(text, (name) => (first.unset.includes(name) ? placeholder(name) : known(name)));
  return second.kind === "failed" ? { ...second, missing } : { ...second, missing, unsetPlain: first.unsetPlain };
}

const isNamed = (object: unknown): boolean => Boolean(textAt(object, "metadata", "name"));

/** The parser's words are left out for a `sensitive` text, since they may quote a part of it. */
function syntaxError(text: string, parse: (text: string) => unknown, sensitive: boolean): YamlError | undefined {
  try {
    const object = parse(text);
    return textAt(object, "apiVersion") && textAt(object, "kind")
      ? undefined
      : new YamlError("it is left without a kind or an apiVersion", undefined);
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    return new YamlError(`the result is not valid YAML${sensitive ? "" : ` (${error.message})`}`, error.line);
  }
}

/** Of the variables in an object, the likeliest to have broken it. */
function blameVariable(
  written: string,
  { used, unset }: { used: string[]; unset: string[] },
  error: YamlError,
): [reason: string, expression?: string] {
  const line =
    error.line === undefined ? /^(kind|apiVersion): .*\$.*/m.exec(written)?.[0] : written.split("\n")[error.line - 1];
  const names = [...unset, ...used];
  const name = names.find((candidate) => mentions(line ?? "", candidate)) ?? names[0];
  if (name === undefined) return [error.message];
  const cause = unset.includes(name) ? `${name} is not set, so` : `with the value of ${name},`;
  return [`${cause} ${error.message}`, `\${${name}`];
}

function withCommonMetadata(object: KubeObject, common: Fields): KubeObject {
  const fields = ["labels", "annotations"].filter((field) => common[field]);
  if (fields.length === 0) return object;
  const merged = fields.map((field) => [field, { ...fieldsAt(object.metadata, field), ...fieldsAt(common, field) }]);
  return { ...object, metadata: { ...object.metadata, ...Object.fromEntries(merged) } };
}
