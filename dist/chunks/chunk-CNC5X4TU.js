import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  KNOWN_FLUX,
  fluxMinor,
  fluxText,
  parseFluxVersion
} from "./chunk-MQXX2BNH.js";
import {
  highestMatch,
  isValidRange
} from "./chunk-DZ5XJ3T6.js";
import {
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";

// src/render/controller-settings.ts
var HELM = "helm-controller";
var KUSTOMIZE = "kustomize-controller";
var NO_REMOTE_BASES = "no-remote-bases";
var FLAGS = [
  ["helm3Defaults", HELM, "UseHelm3Defaults"],
  ["retryOnFailure", HELM, "DefaultToRetryOnFailure"],
  ["disableChartDigestTracking", HELM, "DisableChartDigestTracking"],
  ["strictSubstitution", KUSTOMIZE, "StrictPostBuildSubstitutions"],
  ["noRemoteBases", KUSTOMIZE, NO_REMOTE_BASES]
];
function flagIn(text, name) {
  const pattern = name === NO_REMOTE_BASES ? `--${name}(?:=(\\w+))?` : `\\b${name}\\s*=\\s*(\\w+)`;
  const last = [...text.matchAll(new RegExp(pattern, "g"))].at(-1);
  return last && /^(1|t|true)$/i.test(last[1] ?? "true");
}
function gatesFrom(textFor) {
  const values = FLAGS.map(([gate, controller, name]) => [gate, flagIn(textFor(controller), name)]);
  return Object.fromEntries(values.filter(([, value]) => value !== void 0));
}
function versionOfImage(image) {
  const match = /:v1\.(\d+)\.(\d+)/.exec(image);
  if (!match) return void 0;
  const minor = Number(match[1]) + 3;
  return minor === 8 && Number(match[2]) < 4 ? { minor, patch: 5 } : fluxMinor(minor);
}
function controllerSettings(deployments) {
  const named = (name) => deployments.find(({ kind, metadata }) => kind === "Deployment" && metadata.name === name);
  const managerOf = (name) => {
    const containers = listAt(named(name), "spec", "template", "spec", "containers");
    return containers.find((container) => textAt(container, "name") === "manager") ?? containers[0];
  };
  const labelled = [HELM, KUSTOMIZE].map((name) => parseFluxVersion(textAt(named(name), "metadata", "labels", "app.kubernetes.io/version") ?? "")).find((version) => version !== void 0);
  return {
    flux: labelled ?? versionOfImage(textAt(managerOf(HELM), "image") ?? ""),
    gates: gatesFrom((controller) => listAt(managerOf(controller), "args").join("\n"))
  };
}
function versionInRange(range) {
  const plain = parseFluxVersion(range);
  if (plain || !isValidRange(range)) return plain;
  const known = KNOWN_FLUX.flatMap(
    ({ minor, patch }) => Array.from({ length: patch + 1 }, (_, index) => fluxText({ minor, patch: index }))
  );
  return parseFluxVersion(highestMatch(range, known) ?? "");
}
async function instanceSettings(services, instance) {
  const flux = versionInRange(textAt(instance, "spec", "distribution", "version") ?? "");
  const own = valueAt(instance, "spec", "cluster", "multitenant") === true ? { noRemoteBases: true } : {};
  const entries = listAt(instance, "spec", "kustomize", "patches").filter(
    (entry) => FLAGS.some(([, , name]) => textAt(entry, "patch")?.includes(name))
  );
  if (entries.length === 0) return { flux, gates: own };
  const { buildInstance } = await import("./instance-B2ZHYQNF.js");
  const built = await buildInstance(services, instance, { probe: false });
  if (built.kind === "done") {
    const { gates } = controllerSettings(built.manifests.map(({ object }) => object));
    return { flux: flux ?? parseFluxVersion(built.version), gates };
  }
  const texts = entries.map((entry) => textAt(entry, "patch")).join("\n");
  return { flux, gates: { ...own, ...gatesFrom(() => texts) } };
}

export {
  controllerSettings,
  instanceSettings
};
