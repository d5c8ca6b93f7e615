import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  hideSecretValues
} from "./chunk-66UZSF27.js";
import {
  crdsApplied,
  mayRun,
  reportOf
} from "./chunk-JEVV5RFW.js";
import {
  inspect
} from "./chunk-T6X2OK37.js";
import "./chunk-CNC5X4TU.js";
import "./chunk-ON2IDDE2.js";
import "./chunk-BU2Y36P6.js";
import {
  createRun
} from "./chunk-6M2KIPJR.js";
import "./chunk-6EBTM6UR.js";
import "./chunk-MUVO3RVS.js";
import "./chunk-3EVZ643J.js";
import "./chunk-ZW3RQ5WU.js";
import "./chunk-6DPJQXDE.js";
import {
  homeOf
} from "./chunk-OAJQAJS4.js";
import "./chunk-NKKCROAE.js";
import "./chunk-5QPWK6I3.js";
import "./chunk-7OJRIHSB.js";
import "./chunk-5R2EHXGF.js";
import "./chunk-NSUH3NXY.js";
import "./chunk-6YJ7XYJ5.js";
import "./chunk-VL35OESB.js";
import "./chunk-VEO5VPFG.js";
import "./chunk-DCU5ZGOV.js";
import "./chunk-MQXX2BNH.js";
import "./chunk-HGSCNH64.js";
import "./chunk-QGIDK6JN.js";
import "./chunk-GRQJCE6L.js";
import "./chunk-HTSN27ZE.js";
import "./chunk-V5Q7FJSE.js";
import "./chunk-PJU3D5QI.js";
import "./chunk-5BDKUECV.js";
import "./chunk-2ITSXZGF.js";
import "./chunk-KTKQ6ZUH.js";
import "./chunk-E5HGLZT6.js";
import "./chunk-UMNIMVTR.js";
import "./chunk-TYO2CJRM.js";
import "./chunk-ITJGERHY.js";
import "./chunk-DZ5XJ3T6.js";
import "./chunk-TFY3PG7N.js";
import "./chunk-XNCP2DN5.js";
import {
  toYaml
} from "./chunk-TM26BSKM.js";
import "./chunk-MAGNOE64.js";
import {
  UsageError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  refOf
} from "./chunk-QR6WMCBJ.js";
import "./chunk-7QPQH3XK.js";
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
    const source = `# ${namesOf(target)[2]?.replace(/[^/]+/g, (name) => secrets.maskName(name))} (${site.head.path})`.replace(
      /[\p{Cc}\u2028\u2029]/gu,
      " "
    );
    return appliedBy(result).map((object) => `---
${source}
${toYaml(shown(object))}`);
  });
  return { text: documents.join(""), report };
}
function appliedBy({ subject, judgement }) {
  const { snapshot } = judgement.head;
  if (!snapshot) return [];
  const { head } = subject;
  const objects = snapshot.manifests.map(({ object }) => object);
  if (head.kind === "HelmRelease") {
    const crds = /* @__PURE__ */ new Set([...crdsApplied(snapshot, "install"), ...crdsApplied(snapshot, "upgrade")]);
    return [...crds, ...objects.filter((object) => mayRun(head.object, object))];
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
function maskStrings(value, mask, key = "") {
  if (typeof value === "string") return key === "apiVersion" || key === "kind" ? value : mask(value);
  if (typeof value === "number") return mask(String(value)) === String(value) ? value : mask(String(value));
  if (Array.isArray(value)) return value.map((item) => maskStrings(item, mask));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([name, child]) => [mask(name), maskStrings(child, mask, name)]));
}
export {
  render
};
