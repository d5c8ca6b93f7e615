import { type Fields, fieldsAt, isKubeObject, type KubeObject, textAt } from "../kube/object.ts";
import { maskSecret } from "../kube/secret-data.ts";
import { mentions } from "../repo/content.ts";
import { memoize, once } from "../util/memoize.ts";
import { parseYaml, splitDocuments, YamlError } from "../yaml/parse.ts";
import type { BuildContext } from "./context.ts";
import { envsubst } from "./envsubst.ts";
import type { Unit } from "./kustomization.ts";
import type { Entry } from "./resource.ts";
import { CIPHERTEXT, staysEncrypted, withPlaceholders } from "./sops.ts";
import { describeUnseen } from "./variables.ts";

/** A variable that is used without a default and defined nowhere. */
export interface UnsetVariable {
  readonly name: string;
  /** Written `${NAME}`, which fails strict mode before Flux 2.9 too. */
  readonly plain: boolean;
  readonly object: KubeObject;
}

type Finished =
  | { kind: "done"; entries: Entry[]; unset: UnsetVariable[] }
  /** `expression` is what to look for in the files. */
  | { kind: "failed"; object: KubeObject | undefined; reason: string; expression: string | undefined };

const OPT_OUT = "kustomize.toolkit.fluxcd.io/substitute";

/** What kustomize-controller does with each built object: decrypt, substitute, add `commonMetadata`. */
export function finishBuild(reader: BuildContext, unit: Unit, built: string): Finished {
  const parse = (text: string): unknown =>
    memoize(reader.parsed, text, () => parseYaml(text, "helm", "a built object"));
  const common = fieldsAt(unit.object, "spec", "commonMetadata");
  const commonText = Object.keys(common).length > 0 ? JSON.stringify(common) : "";
  const entries: Entry[] = [];
  const unset: UnsetVariable[] = [];

  for (const document of splitDocuments(built)) {
    const written = document.text.replace(/^\n/, "");
    const kind = /^kind: (.*)$/m.exec(written)?.[1];
    // A file that SOPS encrypted whole hides even its kind.
    if (kind === undefined || kind.includes(CIPHERTEXT)) continue;
    const asWritten = (): KubeObject => parse(written) as KubeObject;
    if (!/^apiVersion: /m.test(written)) {
      const object = { ...asWritten(), apiVersion: "" };
      return { kind: "failed", object, reason: "it has no apiVersion", expression: undefined };
    }

    let text = written;
    let holdsSecret = unit.holdsSecret;
    if (unit.variables.active && /\$[{$]/.test(written) && !(written.includes(OPT_OUT) && optsOut(asWritten()))) {
      const result = substitute(reader, unit, written);
      if (result.kind === "failed") return { ...result, object: asWritten() };
      text = result.text;
      holdsSecret ||= result.used.some((name) => unit.variables.values.get(name)?.secret);
      for (const name of result.unset)
        unset.push({ name, plain: result.unsetPlain.includes(name), object: asWritten() });
      const fault = faultOf(text, parse, holdsSecret || kind === "Secret");
      if (fault && (unit.entry || result.unset.length === 0))
        return { kind: "failed", object: asWritten(), ...blameVariable(written, result, fault) };
      // Whatever applies this folder may set the variable.
      if (fault) text = written;
      else if (holdsSecret) forbidNames(reader, asWritten(), parse(text) as KubeObject);
    }

    const mayBeEncrypted = kind === "Secret" || text.includes(CIPHERTEXT);
    const encrypted = mayBeEncrypted && staysEncrypted(unit, parse(text) as KubeObject);
    const object = once(() => {
      const parsed = parse(text) as KubeObject;
      const plain = mayBeEncrypted && !encrypted ? withPlaceholders(parsed, reader.placeholders) : parsed;
      return commonText ? withCommonMetadata(plain, common) : plain;
    });
    if (kind === "Secret") maskSecret(reader.secrets, object(), "all");
    entries.push({
      kind,
      text: text + commonText,
      unit,
      holdsSecret,
      encrypted,
      get object(): KubeObject {
        return object();
      },
    });
  }
  return { kind: "done", entries, unset };
}

function forbidNames({ secrets }: BuildContext, written: KubeObject, substituted: KubeObject): void {
  for (const field of ["name", "namespace"]) {
    const name = textAt(substituted.metadata, field);
    if (name && name !== textAt(written.metadata, field)) secrets.forbid(name);
  }
}

function optsOut({ metadata }: KubeObject): boolean {
  return [textAt(metadata, "labels", OPT_OUT), textAt(metadata, "annotations", OPT_OUT)].includes("disabled");
}

/** A variable with no value and no default gets a placeholder, if an object that cannot be seen may supply it. */
function substitute(reader: BuildContext, { variables }: Unit, text: string): ReturnType<typeof envsubst> {
  const known = (name: string): string | undefined => variables.values.get(name)?.value;
  const first = envsubst(text, known);
  if (first.kind === "failed" || first.unset.length === 0 || variables.unseen.length === 0) return first;
  const required = variables.unseen.filter((source) => source.undefined).map(({ ref }) => ref);
  const placeholder = (name: string): string =>
    reader.placeholders.placeholder(name, {
      description: `the variable ${name} of ${describeUnseen(variables.unseen)}`,
      variable: name,
      undefinedSources: required,
    });
  return envsubst(text, (name) => (first.unset.includes(name) ? placeholder(name) : known(name)));
}

/** The parser's words may quote a part of a secret value, which masking would not know. */
function faultOf(text: string, parse: (text: string) => unknown, secret: boolean): YamlError | undefined {
  try {
    return isKubeObject(parse(text))
      ? undefined
      : new YamlError("it is left without a name that is a string", undefined);
  } catch (error) {
    if (error instanceof YamlError)
      return new YamlError(`the result is not valid YAML${secret ? "" : ` (${error.message})`}`, error.line);
    throw error;
  }
}

/** Of the variables in an object, the likeliest to have broken it. */
function blameVariable(
  written: string,
  { used, unset }: { used: string[]; unset: string[] },
  fault: YamlError,
): { reason: string; expression: string | undefined } {
  const line = fault.line === undefined ? /^ {2}name: .*/m.exec(written)?.[0] : written.split("\n")[fault.line - 1];
  const names = [...unset, ...used];
  const name = names.find((candidate) => mentions(line ?? "", candidate)) ?? names[0];
  if (name === undefined) return { reason: fault.message, expression: undefined };
  const cause = unset.includes(name) ? `${name} is not set, so` : `with the value of ${name},`;
  return { reason: `${cause} ${fault.message}`, expression: `\${${name}` };
}

function withCommonMetadata(object: KubeObject, common: Fields): KubeObject {
  const metadata = { ...object.metadata };
  for (const field of ["labels", "annotations"]) {
    if (common[field]) metadata[field] = { ...fieldsAt(metadata, field), ...fieldsAt(common, field) };
  }
  return { ...object, metadata };
}
