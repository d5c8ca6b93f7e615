import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  controllerSettings,
  instanceSettings
} from "./chunk-CNC5X4TU.js";
import {
  affectedKustomizations,
  affectedReleases,
  composedValues,
  deletedRelease,
  evaluateCase,
  evaluateStanding,
  firstSupposition,
  isDeadPatch,
  judge,
  pairEntries,
  pairUnits,
  pairsInScope,
  problemsAtBase,
  referenceProblems,
  refusalsOf,
  renderable,
  sameCause,
  survivesDropping,
  survivesUninstall,
  targetOf,
  unitsAt
} from "./chunk-ON2IDDE2.js";
import {
  isErrorUnder
} from "./chunk-BU2Y36P6.js";
import {
  discover,
  filesReadBy
} from "./chunk-6M2KIPJR.js";
import {
  apisFor,
  buildFailed,
  crdsAmong,
  customApisAskedBy,
  entriesOf,
  notChecked,
  renderFailed,
  unreachable,
  unverified
} from "./chunk-6EBTM6UR.js";
import {
  isTestHook
} from "./chunk-MUVO3RVS.js";
import {
  DEFAULT_FLUX,
  DEFAULT_KUBE,
  OTHER_LIKELY_FLUX,
  OTHER_LIKELY_KUBE,
  fluxText,
  kubeMinor,
  kubeText
} from "./chunk-MQXX2BNH.js";
import {
  emittedEntries,
  entriesOfKind,
  isOfKind,
  partsOf,
  substitutionSources
} from "./chunk-GRQJCE6L.js";
import {
  describeRef,
  refId
} from "./chunk-2ITSXZGF.js";
import {
  glance,
  isWithin,
  isYaml,
  kindsOf
} from "./chunk-E5HGLZT6.js";
import {
  LIMITS
} from "./chunk-MAGNOE64.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  fieldsAt,
  identityOf,
  refOf,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  once
} from "./chunk-7QPQH3XK.js";

// src/commands/inspect/emitted.ts
var YIELDING_KINDS = ["HelmRelease", "FluxInstance", "ResourceSet"];
async function emittedBy(run, target, evaluation) {
  if (target?.kind !== "HelmRelease" || !evaluation?.snapshot) return [];
  const manifests = evaluation.snapshot.manifests.filter(({ object }) => !isTestHook(object));
  if (!manifests.some(({ object }) => YIELDING_KINDS.includes(object.kind))) return [];
  const entries = emittedEntries(target.entry, manifests, { holdsSecret: evaluation.holdsSecret, byChart: true });
  const providers = entriesOfKind(entries, "ResourceSetInputProvider").map(({ object }) => object);
  const yielded = await Promise.all(
    entriesOfKind(entries, "ResourceSet").map(async (set) => {
      const result = await run.reader.expand(set.object, providers);
      const objects = result.kind === "expanded" ? result.objects : [];
      return emittedEntries(
        set,
        objects.map((object) => ({ object })),
        { byChart: true }
      );
    })
  );
  return renderable([...entries, ...yielded.flat()]);
}
async function emittedCases(run, parent, head, base, deletions) {
  const { site } = parent;
  const cases = [];
  const lineage = (subject) => subject ? [identityOf(subject.head.object), ...lineage(subject.parent)] : [];
  const [earlier, now] = await Promise.all([emittedBy(run, parent.base, base), emittedBy(run, parent.head, head)]);
  for (const pair of pairEntries(earlier, now)) {
    const before = pair.base && site.base && await targetOf(run, site.base, pair.base);
    if (pair.head && !lineage(parent).includes(identityOf(pair.head.object))) {
      const history = before ? "existing" : parent.history === "new" || base?.snapshot ? "new" : "unknown";
      cases.push({ site, head: await targetOf(run, site.head, pair.head), base: before, history, parent });
    } else if (!pair.head && before && head.snapshot) {
      deletions.push({ site, base: before, pruned: !survivesDropping(before.object) });
    }
  }
  return cases;
}

// src/commands/inspect/collect.ts
async function blindSpots(site, known, unread) {
  if (unread.length === 0) return [];
  const hides = async ({ outline, plan, artifact, output }) => {
    const below = unread.some((file) => isWithin(file, artifact.repoPath(plan.folder) ?? "\0"));
    const mayHide = outline.mayYieldKustomizations || below && plan.closure.flaws.some(({ kind }) => kind !== "missing");
    return mayHide && (await output()).failed;
  };
  const others = pairUnits(site.base, site.head).filter(({ head }) => !known.some((pair) => pair.head === head));
  const hidden = await Promise.all(others.map(({ head }) => head && hides(head)));
  return others.filter((_, index) => hidden[index]);
}
async function collect(run, site, change, wanted) {
  const scoped = await pairsInScope(site.base, site.head, change.files);
  const pairs = [...scoped, ...await blindSpots(site, scoped, change.unread)];
  const collected = { cases: [], deletions: [], milliseconds: /* @__PURE__ */ new Map() };
  if (pairs.length === 0) return collected;
  const [kustomizations, platform] = await Promise.all([affectedKustomizations(site, pairs), site.platform()]);
  const mildest = platform.defaulted.flux ? { ...platform, flux: OTHER_LIKELY_FLUX[0] ?? platform.flux } : platform;
  const blocked = /* @__PURE__ */ new Set();
  for (const subject of kustomizations) {
    const { unit } = subject.head;
    if ([...referenceProblems(subject), ...refusalsOf(unit, await unit.output(), mildest)].length > 0)
      blocked.add(unit);
  }
  const { cases, deletions } = await affectedReleases(run, site, pairs, blocked);
  collected.deletions.push(...deletions);
  let emittedInAll = 0;
  const render = async (subject, depth) => {
    const { head, base } = await run.limit(async () => {
      const start = performance.now();
      const evaluations = await evaluateCase(run, subject, { platform, apis: [] });
      collected.milliseconds.set(subject, performance.now() - start);
      run.progress(`Rendered ${describeRef(refOf(subject.head.object))}`);
      return evaluations;
    });
    const emitted = await emittedCases(run, subject, head, base, collected.deletions);
    if (emitted.length > 0 && depth >= LIMITS.emittedDepth) {
      throw new LimitError(
        `${describeRef(refOf(subject.head.object))} renders releases that render releases, past the limit of ${LIMITS.emittedDepth} levels.`
      );
    }
    emittedInAll += emitted.length;
    if (emittedInAll > LIMITS.emittedReleases) {
      throw new LimitError(
        `${describeRef(refOf(subject.head.object))} renders releases that take its cluster past the limit of ${LIMITS.emittedReleases} rendered ones.`
      );
    }
    const inner = await Promise.all(emitted.map((child) => render(child, depth + 1)));
    const crds = crdsAmong([...head.snapshot?.manifests ?? [], ...head.snapshot?.crds ?? []]).map((crd) => ({
      crd,
      owner: subject.head
    }));
    return {
      cases: [subject, ...inner.flatMap((part) => part.cases)],
      crds: [...crds, ...inner.flatMap((part) => part.crds)]
    };
  };
  const rendered = await Promise.all(
    [...kustomizations, ...cases].filter(({ head }) => wanted(head)).map((subject) => render(subject, 0))
  );
  collected.cases.push(...rendered.flatMap((part) => part.cases));
  site.crds.push(...rendered.flatMap((part) => part.crds));
  for (const entry of await entriesOf(
    unitsAt(
      "base",
      pairs.filter(({ changed }) => changed)
    )
  ))
    site.baseObjects.set(identityOf(entry.object), { object: entry.object });
  return collected;
}

// src/commands/inspect/locating.ts
var locating = once(() => import("./locate-NDMB3AHQ.js"));

// src/commands/inspect/departures.ts
async function departuresOf(run, deletion, depth = 0) {
  const { site, base, pruned } = deletion;
  const evaluation = await evaluateStanding(run, site, base, { role: "base" });
  const departures = [{ ...deletion, evaluation }];
  const isUninstalled = pruned && valueAt(base.object, "spec", "suspend") !== true;
  for (const entry of isUninstalled && depth < LIMITS.emittedDepth ? await emittedBy(run, base, evaluation) : []) {
    if (identityOf(entry.object) === identityOf(base.object)) continue;
    const child = { site, base: await targetOf(run, base.cluster, entry), pruned: !survivesUninstall(entry.object) };
    departures.push(...await departuresOf(run, child, depth + 1));
  }
  return departures;
}
async function deletionDrafts({ site, base, pruned, evaluation }, head) {
  if (!pruned || base.kind !== "HelmRelease") return [];
  const unknown = notChecked(
    "deleted",
    { kind: "field", path: [] },
    "This release is deleted, and could not be rendered at base, so what its uninstall deletes is not known.",
    "Look at helm get manifest before the merge."
  );
  const problems = evaluation.snapshot ? deletedRelease(evaluation.snapshot) : [unknown];
  const place = problems.length > 0 ? (await locating()).locateField(base.entry, []) : void 0;
  const stays = place && head.files.has(place.file) && head.files.read(place.file) === site.base?.parts.tree.files.read(place.file);
  return problems.map((problem) => ({
    problem,
    cluster: site.head.path,
    target: refOf(base.object),
    file: place?.file,
    line: stays ? place.line : void 0
  }));
}
function vanishedDraft({ path, units }, head) {
  const [root] = units;
  const file = root && [...root.plan.closure.files.keys()].at(-1);
  const stillNamed = head.syncPaths().includes(path);
  const problem = buildFailed(
    "cluster",
    { kind: "file", file: file ?? path },
    stillNamed ? `A FluxInstance still syncs ${path}, which this change removes, so Flux will apply nothing more there.` : `${path} was a cluster's entry folder and is none after this change. If that cluster still syncs it, Flux will stop, or prune what it applied.`,
    "Point the cluster at its new folder as this merges. Nothing, if the cluster is retired."
  );
  return {
    problem: stillNamed ? problem : { ...problem, severity: "warning" },
    cluster: path,
    target: root && refOf(root.object),
    file
  };
}

// src/commands/inspect/platform.ts
var CONTROLLER = /\b(helm|kustomize)-controller\b/;
async function instanceIn(run, cluster, entry) {
  const release = entry.object;
  const names = [release.metadata.name, valueAt(release, "spec", "chart"), valueAt(release, "spec", "chartRef")];
  if (!/flux(?!-system)/.test(JSON.stringify(names))) return void 0;
  const spec = fieldsAt(await composedValues(run, cluster, entry), "instance");
  if (!["distribution", "sync", "kustomize", "components"].some((key) => key in spec)) return void 0;
  const distribution = { version: "2.x", registry: "ghcr.io/fluxcd", ...fieldsAt(spec, "distribution") };
  const metadata = { name: "flux", namespace: release.metadata.namespace };
  return { apiVersion: "fluxcd.controlplane.io/v1", kind: "FluxInstance", metadata, spec: { ...spec, distribution } };
}
async function installed(run, cluster) {
  const [instances, releases] = await Promise.all([
    cluster.all("FluxInstance"),
    cluster.all("HelmRelease", ({ outline }) => outline.mentions("flux-instance"))
  ]);
  const instance = instances[0]?.object ?? (await Promise.all(releases.map((entry) => instanceIn(run, cluster, entry)))).find(Boolean);
  if (instance) return instanceSettings(run.session, instance);
  const deployments = await cluster.all(
    "Deployment",
    ({ outline }) => outline.likelyYields("Deployment", "kustomize-controller")
  );
  return controllerSettings(deployments.filter(({ text }) => CONTROLLER.test(text)).map(({ object }) => object));
}
async function platformOf(run, cluster) {
  const { kube, flux: given } = cluster.parts.settings;
  const { flux: found, gates } = await installed(run, cluster);
  const flux = given ?? found;
  return { kube: kube ?? DEFAULT_KUBE, flux: flux ?? DEFAULT_FLUX, gates, defaulted: { kube: !kube, flux: !flux } };
}

// src/commands/inspect/site.ts
function variableSources({ object, variables }) {
  const seen = (_, index) => !variables.unseen.some((source) => source.index === index);
  return substitutionSources(object).filter(seen).map(refId);
}
function createSite(run, head, base, hasBase) {
  const platform = once(() => platformOf(run, head));
  const everything = once(async () => {
    const entries = await entriesOf(head.units);
    const releases = renderable(entries).filter(({ kind }) => kind === "HelmRelease");
    const evaluations = await Promise.all(
      releases.map(async (entry) => evaluateStanding(run, { platform }, await targetOf(run, head, entry)))
    );
    const outputs = await Promise.all(head.units.map((unit) => unit.output()));
    const rules = [...evaluations, ...outputs].flatMap(({ problems }) => problems.map(({ rule }) => rule));
    const manifests = evaluations.flatMap(
      ({ snapshot }) => snapshot ? [...snapshot.manifests, ...snapshot.crds] : []
    );
    const hidden = rules.includes("unverified") || head.parts.skipped.length > 0;
    return {
      objects: manifests.map(({ object }) => object),
      crds: crdsAmong([...manifests, ...entries.filter(({ kind }) => kind === "CustomResourceDefinition")]),
      unseen: rules.includes("unreachable") ? "unreachable" : hidden ? "unverified" : void 0
    };
  });
  const definedAtBase = new Set(base?.units.flatMap(variableSources));
  return { head, base, isNew: hasBase && !base, definedAtBase, platform, crds: [], baseObjects: /* @__PURE__ */ new Map(), everything };
}

// src/commands/inspect/other-charts.ts
var stands = ({ rule, severity }) => severity !== "notice" && !["unverified", "unreachable", "limit-exceeded"].includes(rule);
async function withOtherCharts(run, subject, judgement) {
  const { head, supposition } = judgement;
  const unserved = head.chart ? customApisAskedBy(head.chart).filter((api) => !head.apis?.includes(api)) : [];
  if (!head.chart || unserved.length === 0 || !judgement.problems.some(stands)) return judgement;
  const hopeful = await judge(run, subject, { ...supposition, apis: [...supposition.apis, ...unserved] });
  const depends = (problem) => stands(problem) && !hopeful.problems.some((other) => sameCause(problem, other));
  if (!judgement.problems.some(depends)) return judgement;
  const { crds, unseen } = await subject.site.everything();
  const settled = await judge(run, subject, {
    ...supposition,
    apis: [.../* @__PURE__ */ new Set([...supposition.apis, ...apisFor(head.chart, crds)])].sort()
  });
  const lacking = unserved.filter((api) => !settled.supposition.apis.includes(api)).join(", ");
  const declare = `If the cluster serves one of ${lacking}, list it under apiVersions in .flux-preflight.yaml.`;
  const problems = settled.problems.map((problem) => {
    if (!depends(problem) || lacking === "") return problem;
    if (!unseen) return { ...problem, fix: `${problem.fix} ${declare}` };
    const message = `The outcome depends on whether the cluster serves ${lacking}, which something that could not be read may install. Without:
${problem.message}`;
    return unseen === "unreachable" ? unreachable(problem.key, problem.at, message) : unverified(problem.key, problem.at, message, declare);
  });
  return { ...settled, problems };
}

// src/commands/inspect/other-versions.ts
var isError = ({ severity }) => severity === "error";
function likelyKubes(problems) {
  if (!problems.some(({ key }) => key.startsWith("helm:kube-version"))) return OTHER_LIKELY_KUBE;
  const minors = OTHER_LIKELY_KUBE.map(({ minor }) => minor);
  const oldest = Math.min(...minors);
  return Array.from({ length: Math.max(...minors) - oldest + 1 }, (_, index) => kubeMinor(oldest + index));
}
function alternativesTo({ defaulted, ...platform }, problems) {
  const assuming = (name, assumed, other) => `This assumes ${name} ${assumed.replace(/\.\d+$/, "")}, and would not be certain at ${other.replace(/\.\d+$/, "")}.`;
  return [
    ...(defaulted.flux ? OTHER_LIKELY_FLUX : []).map((flux) => ({
      platform: { ...platform, flux },
      configKey: "fluxVersion",
      assumption: assuming("Flux", fluxText(platform.flux), fluxText(flux))
    })),
    ...(defaulted.kube ? likelyKubes(problems) : []).map((kube) => ({
      platform: { ...platform, kube },
      configKey: "kubeVersion",
      assumption: assuming("Kubernetes", kubeText(platform.kube), kubeText(kube))
    }))
  ];
}
function lowered(problem, { configKey, assumption }) {
  return {
    ...problem,
    severity: "warning",
    blocking: false,
    message: `${problem.message}
${assumption}`,
    fix: `${problem.fix}
Set ${configKey} in .flux-preflight.yaml to settle it.`
  };
}
async function withOtherVersions(run, subject, judgement) {
  let { problems } = judgement;
  for (const alternative of alternativesTo(await subject.site.platform(), problems)) {
    if (!problems.some(isError)) break;
    const elsewhere = await judge(run, subject, { ...judgement.supposition, platform: alternative.platform });
    const errors = elsewhere.problems.filter(isError);
    if (!elsewhere.head.snapshot && errors.length > 0) continue;
    const kept = problems.map(
      (problem) => isError(problem) && !errors.some((error) => sameCause(problem, error)) ? lowered(problem, alternative) : problem
    );
    const hidden = (judgement.head.snapshot ? [] : elsewhere.problems).filter(
      (problem) => !isDeadPatch(problem) && !kept.some((known) => sameCause(problem, known))
    );
    problems = [...kept, ...hidden];
  }
  return { ...judgement, problems };
}

// src/commands/inspect/undefined-inputs.ts
function undefinedSources(target) {
  return target.kind === "HelmRelease" ? partsOf(target.inputs.supply).flatMap((part) => part.kind === "undefined" ? [part.ref] : []) : [];
}
async function wasAlwaysUndefined(run, { site }, ref) {
  const { base } = site;
  if (!base) return !site.isNew;
  const releases = await base.all(
    "HelmRelease",
    ({ outline }) => outline.mentions(ref.name) || outline.mayRefer(ref.name) || outline.mentions("HelmChart")
  );
  const targets = await Promise.all(releases.map((entry) => targetOf(run, base, entry)));
  return targets.flatMap(undefinedSources).some((other) => refId(other) === refId(ref));
}
var valuesFromAt = (index) => ({ kind: "field", path: ["spec", "valuesFrom", index, "name"] });
function undefinedValues(target) {
  return target.kind === "HelmRelease" ? [...target.inputs.values.entries()].filter(([, input]) => input.undefined) : [];
}
async function isMadeElsewhere(run, subject, ref) {
  const { base, site } = subject;
  return base && undefinedSources(base).some((other) => refId(other) === refId(ref)) || run.reader.unknowns.within(ref).length > 0 || await wasAlwaysUndefined(run, subject, ref) || (await site.everything()).objects.some((object) => refId(refOf(object)) === refId(ref));
}
async function weighSource(run, subject, problem) {
  const ref = undefinedSources(subject.head).find((source) => problem.key === `undefined:${refId(source)}`);
  if (!ref?.name || !await isMadeElsewhere(run, subject, ref)) return problem;
  const message = `This release was not rendered: no manifest of this cluster defines ${describeRef(ref)}, so something else must make it.`;
  return unverified(
    problem.key,
    problem.at,
    message,
    "Define the source in the repository to have the release checked."
  );
}
async function removedValues({ head, site }) {
  for (const [index, { ref }] of undefinedValues(head)) {
    if (!await site.base?.find(ref)) continue;
    const message = `Flux cannot compose this release's values: valuesFrom names ${describeRef(ref)}, which this change removes or renames.`;
    return renderFailed(
      `values:${ref.name}`,
      valuesFromAt(index),
      message,
      "Restore the object, or update this reference."
    );
  }
  return void 0;
}
function unknownValues(target) {
  return undefinedValues(target).map(
    ([index, { ref }]) => unverified(
      `values:${describeRef(ref)}`,
      valuesFromAt(index),
      `This release was checked without the values of ${describeRef(ref)}, which valuesFrom names and which is defined nowhere in the repository. If the cluster lacks it too, the release fails.`,
      "Add the object, correct its name, or mark the entry optional. If it is made outside Git, waive this."
    )
  );
}
function substitutedIn(target, { head, base }) {
  if (target.kind !== "Kustomization") return [target.object, head.values];
  if (target.unit.variables.unseen.length === 0) return [];
  const before = new Set(base?.snapshot?.manifests.map(({ object }) => object));
  return (head.snapshot?.manifests ?? []).map(({ object }) => object).filter((object) => !before.has(object) && !["HelmRelease", "FluxInstance"].includes(object.kind));
}
function unknownVariables(run, target, judgement) {
  const bySources = /* @__PURE__ */ new Map();
  for (const { variable = "", undefinedSources: undefinedSources2 = [] } of run.reader.unknowns.within(substitutedIn(target, judgement))) {
    const sources = undefinedSources2.map(describeRef).join(" or ");
    if (sources) bySources.set(sources, [...bySources.get(sources) ?? [], variable]);
  }
  return [...bySources].map(
    ([sources, names]) => unverified(
      `variables:${sources}`,
      target.kind === "Kustomization" ? { kind: "field", path: ["spec", "postBuild", "substituteFrom"] } : { kind: "input", object: refOf(target.object), path: [], text: `\${${names[0]}` },
      `This was checked with a stand-in for ${names.sort().join(", ")}: substituteFrom names ${sources}, which is defined nowhere in the repository.`,
      "Give the values under variables in .flux-preflight.yaml."
    )
  );
}
async function withUndefinedInputs(run, subject, judgement) {
  const removed = await removedValues(subject);
  if (removed) return { ...judgement, problems: [removed] };
  const problems = await Promise.all(judgement.problems.map((problem) => weighSource(run, subject, problem)));
  if (!problems.some(({ rule }) => rule === "unverified"))
    problems.push(...unknownVariables(run, subject.head, judgement), ...unknownValues(subject.head));
  return { ...judgement, problems };
}

// src/commands/inspect/verdict.ts
function holdsAt(base, problem) {
  const partsOf2 = ({ key, parts }) => parts ?? [key];
  const old = new Set(base.filter(({ rule }) => rule === problem.rule).flatMap(partsOf2));
  return partsOf2(problem).every((part) => old.has(part));
}
async function verdictOn(run, subject, shared) {
  let judgement = await judge(run, subject, await firstSupposition(run, subject));
  for (const refine of [withOtherCharts, withOtherVersions, withUndefinedInputs])
    judgement = await refine(run, subject, judgement);
  const atBase = once(() => problemsAtBase(run, subject, judgement));
  const charts = [judgement.head.chart, judgement.base?.chart].flatMap((chart) => chart ?? []);
  const drafts = [];
  for (const found of [...judgement.problems, ...remarksOn(subject, judgement)]) {
    const weighed = isDeadPatch(found) ? await (await shared()).weigh(subject, judgement, found) : { problem: found, old: false };
    if (!weighed) continue;
    const { problem, old } = weighed;
    const preexisting = old || holdsAt(await atBase(), problem);
    const { file, line } = await (await locating()).locate(subject, problem.at, charts) ?? {};
    drafts.push({
      problem,
      preexisting,
      cluster: subject.site.head.path,
      target: blamed(subject, problem),
      file,
      line
    });
  }
  return { judgement, drafts };
}
function blamed({ head }, { at, rule }) {
  const ownFault = head.kind === "Kustomization" && at.kind === "object" && rule !== "apply-refused";
  return ownFault && ["HelmRelease", "FluxInstance", "Kustomization"].includes(at.object.kind) ? at.object : refOf(head.object);
}
function remarksOn({ head, history }, judgement) {
  const { snapshot } = judgement.head;
  if (!snapshot) return [];
  const whole = { kind: "field", path: [] };
  const remarks = [];
  if (history === "existing" && !judgement.base?.snapshot) {
    const message = "Base could not be fetched or rendered, so what this change makes immutable or deletes was not checked.";
    remarks.push(notChecked("base", whole, message, "Nothing, if this change is the repair."));
  }
  for (const { object } of head.kind === "HelmRelease" ? snapshot.manifests : []) {
    const ref = refOf(object);
    if (isOfKind(object, "Kustomization")) {
      const fix = "If it applies a folder of this repository, list that under clusters in .flux-preflight.yaml.";
      remarks.push(notChecked(refId(ref), whole, `The chart renders ${describeRef(ref)}, which is not followed.`, fix));
    } else if (isOfKind(object, "ResourceSet")) {
      const message = `The chart renders ${describeRef(ref)}. Only the releases that it yields from the chart's own static inputs are checked.`;
      remarks.push(notChecked(refId(ref), whole, message, "Check the rest with flux-operator build resourceset."));
    }
  }
  return remarks;
}

// src/commands/inspect/inspect.ts
async function inspect(run, change, wanted = () => true) {
  run.progress("Reading the repository");
  const before = change.base && discover(run.reader, change.base);
  const [base, head] = await Promise.all([before, discover(run.reader, change.head, before)]);
  const { sites, vanished } = pairClusters(run, base, head);
  const read = change.base ? head.clusters.map(filesReadBy) : [];
  const unread = change.files.filter(
    (file) => isYaml(file) && change.head.files.has(file) && !read.some((files) => files.has(file)) && kindsOf(glance(change.head.files, file)).size > 0
  );
  const collected = await Promise.all(sites.map((site) => collect(run, site, { files: change.files, unread }, wanted)));
  const cases = collected.flatMap((part) => part.cases);
  const shared = once(
    async () => new (await import("./shared-patches-JIYDECYX.js")).SharedPatches(run, sites, cases, change.files)
  );
  const judged = await run.limit.map(
    cases,
    async (subject) => ({
      subject,
      ...await verdictOn(run, subject, shared),
      milliseconds: collected.map(({ milliseconds }) => milliseconds.get(subject)).find(Boolean)
    })
  );
  const results = withoutAftermath(run, judged);
  const deleted = collected.flatMap((part) => part.deletions);
  const deletions = (await run.limit.map(deleted, (deletion) => departuresOf(run, deletion))).flat();
  const others = await Promise.all([
    ...deletions.map((deletion) => deletionDrafts(deletion, change.head)),
    ...sites.map((site) => skippedDrafts(site, unread.length > 0))
  ]);
  const gone = vanished.map((cluster) => vanishedDraft(cluster, head));
  return { results, deletions, drafts: [...results.flatMap(({ drafts }) => drafts), ...others.flat(), ...gone] };
}
function withoutAftermath(run, results) {
  const placeOf = ({ cluster, target }) => `${cluster} ${target && refId(target)}`;
  const refusals = results.flatMap(({ subject, drafts }) => subject.head.kind === "Kustomization" ? drafts : []).filter(({ problem, preexisting }) => /^(unknown|invalid)-field$/.test(problem.rule) && !preexisting);
  const refused = new Set(refusals.filter((draft) => isErrorUnder(run.config, draft)).map(placeOf));
  return results.map(
    (result) => result.subject.head.kind === "HelmRelease" ? { ...result, drafts: result.drafts.filter((draft) => !refused.has(placeOf(draft))) } : result
  );
}
function pairClusters(run, base, head) {
  const lacks = (fleet, { path }) => !fleet?.clusters.some((other) => other.path === path);
  const vanished = base?.clusters.filter((cluster) => lacks(head, cluster)) ?? [];
  const appeared = head.clusters.filter((cluster) => lacks(base, cluster));
  const moved = vanished.length === 1 && appeared.length === 1 ? vanished[0] : void 0;
  const sites = head.clusters.map(
    (cluster) => createSite(run, cluster, base?.clusters.find(({ path }) => path === cluster.path) ?? moved, base !== void 0)
  );
  return { sites, vanished: vanished.filter(({ path }) => path !== ".") };
}
async function skippedDrafts({ head, base }, mayHide) {
  const drafts = [];
  for (const { entry, problem } of head.parts.skipped) {
    const preexisting = base?.parts.skipped.some(
      (other) => other.entry.text === entry.text && other.problem.message === problem.message
    ) ?? false;
    if (preexisting && !(mayHide && problem.severity !== "notice")) continue;
    const { file, line } = (await locating()).locateField(entry, problem.at.kind === "field" ? problem.at.path : []) ?? {};
    drafts.push({ problem, preexisting, cluster: head.path, target: refOf(entry.object), file, line });
  }
  return drafts;
}

export {
  inspect
};
