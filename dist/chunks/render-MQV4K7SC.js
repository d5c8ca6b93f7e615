import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  hideSecretValues
} from "./chunk-CYSRDQET.js";
import {
  reportOf
} from "./chunk-XNJDWRV2.js";
import {
  inspect
} from "./chunk-FDLWORGK.js";
import "./chunk-SK52WYMN.js";
import "./chunk-TUBSWZDQ.js";
import {
  createRun
} from "./chunk-6HPA43GT.js";
import "./chunk-TY34T2AY.js";
import "./chunk-ZSZREJNY.js";
import "./chunk-TAFLTOXS.js";
import "./chunk-ADLYWGR5.js";
import "./chunk-CDOMFISR.js";
import "./chunk-FMSF4HVV.js";
import "./chunk-RKE2KOYD.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-YSMDC3M6.js";
import "./chunk-6DPJQXDE.js";
import {
  homeOf
} from "./chunk-OAJQAJS4.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-T4GCI2K4.js";
import "./chunk-5U2C5EE7.js";
import "./chunk-76MMG473.js";
import "./chunk-IASWA32Y.js";
import "./chunk-VX4ERP74.js";
import "./chunk-JU4RTJTK.js";
import "./chunk-L6MD3HJR.js";
import "./chunk-H4CHL3WR.js";
import "./chunk-UO6IBQKV.js";
import "./chunk-I2X75DZC.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import "./chunk-ITJGERHY.js";
import {
  toYaml
} from "./chunk-PLBJGI7B.js";
import "./chunk-KYZFWTLF.js";
import {
  UsageError
} from "./chunk-AK7WFAKL.js";
import "./chunk-BFDG7AEG.js";
import "./chunk-7QPQH3XK.js";
import "./chunk-HGSCNH64.js";
import "./chunk-XV6AQ2R6.js";
import "./chunk-EWYGOZP5.js";
import "./chunk-DZ5XJ3T6.js";
import {
  annotationOf,
  fieldsAt,
  refOf
} from "./chunk-BVOG3BJ6.js";
import "./chunk-6E5ESL5F.js";

// src/commands/render.ts
function namesOf({ object }) {
  const { kind, namespace, name } = refOf(object);
  return [name, `${namespace}/${name}`, `${kind}/${namespace}/${name}`];
}
async function render(session, options) {
  const { names, showSecrets } = options;
  const [repository, head, config] = await Promise.all([session.repository(), session.workingTree(), session.config()]);
  const home = await homeOf(repository.git, void 0);
  const run = createRun(session, config, home, true);
  const change = { base: void 0, head, files: [], home };
  const isNamed = (target) => names.length === 0 || namesOf(target).some((name) => names.includes(name));
  const missingIn = (results2) => names.filter((name) => !results2.some(({ subject }) => namesOf(subject.head).includes(name)));
  let inspection = await inspect(run, change, isNamed);
  if (missingIn(inspection.results).length > 0) inspection = await inspect(run, change);
  const [missing] = missingIn(inspection.results);
  if (missing !== void 0) {
    const broken = inspection.drafts.find(({ problem }) => problem.rule === "build-failed");
    throw new UsageError(
      `No HelmRelease, FluxInstance or Kustomization is named ${missing}.${broken ? ` One that may apply it does not build; see ${broken.file}.` : ""}`
    );
  }
  const results = inspection.results.filter(({ subject }) => isNamed(subject.head));
  const drafts = names.length === 0 ? inspection.drafts : results.flatMap((result) => result.drafts);
  const report = await reportOf(run, { results, deletions: [], drafts }, { all: true, diff: false });
  const { secrets } = session.runtime;
  const shown = (object) => showSecrets ? object : maskStrings(validPlaceholders(hideSecretValues(object)), (text) => secrets.mask(text));
  if (options.json) {
    const items = results.flatMap(appliedBy).map(shown);
    return { text: `${JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2)}
`, report };
  }
  const documents = results.flatMap((result) => {
    const { head: target, site } = result.subject;
    const source = `# ${namesOf(target)[2]} (${site.head.path})`.replace(/[\p{Cc}\u2028\u2029]/gu, " ");
    return appliedBy(result).map((object) => `---
${source}
${toYaml(shown(object))}`);
  });
  return { text: documents.join(""), report };
}
function appliedBy({ subject, judgement }) {
  const { snapshot } = judgement.head;
  const objects = [...snapshot?.crds ?? [], ...snapshot?.manifests ?? []].map(({ object }) => object);
  const { head } = subject;
  if (head.kind === "HelmRelease") {
    const runsTests = fieldsAt(head.object, "spec", "test").enable === true;
    return objects.filter(
      (object) => runsTests || !/^test(-success)?$/.test(annotationOf(object, "helm.sh/hook") ?? "")
    );
  }
  const { name, namespace } = refOf(head.object);
  if (head.kind !== "Kustomization" || namespace === "") return objects;
  const labels = { "kustomize.toolkit.fluxcd.io/name": name, "kustomize.toolkit.fluxcd.io/namespace": namespace };
  return objects.map((object) => ({
    ...object,
    metadata: { ...object.metadata, labels: { ...fieldsAt(object.metadata, "labels"), ...labels } }
  }));
}
function validPlaceholders(object) {
  if (object.kind !== "Secret" || !object.data) return object;
  const encoded = Object.entries(fieldsAt(object, "data")).map(([key, value]) => [
    key,
    Buffer.from(String(value)).toString("base64")
  ]);
  return { ...object, data: Object.fromEntries(encoded) };
}
function maskStrings(value, mask, key = "") {
  if (typeof value === "string") return key === "apiVersion" || key === "kind" ? value : mask(value);
  if (typeof value === "number") return mask(String(value)) === String(value) ? value : mask(String(value));
  if (Array.isArray(value)) return value.map((item) => maskStrings(item, mask));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [name, maskStrings(child, mask, name)]));
}
export {
  render
};
