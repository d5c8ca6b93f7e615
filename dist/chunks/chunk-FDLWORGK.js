import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  affectedKustomizations,
  affectedReleases,
  deletedRelease,
  evaluate,
  evaluateCase,
  firstSupposition,
  judge,
  pairEntries,
  pairUnits,
  pairsInScope,
  problemsAtBase,
  referenceProblems,
  refusalsOf,
  renderable,
  sameCause,
  targetOf,
  undefinedInputs,
  unitsAt
} from "./chunk-SK52WYMN.js";
import {
  discover,
  filesReadBy
} from "./chunk-TY34T2AY.js";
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
} from "./chunk-ZSZREJNY.js";
import {
  emittedEntries,
  isOfKind,
  partsOf,
  substitutionSources
} from "./chunk-ADLYWGR5.js";
import {
  isWithin,
  isYaml,
  kindsOf
} from "./chunk-76MMG473.js";
import {
  describeRef,
  refId
} from "./chunk-IASWA32Y.js";
import {
  LIMITS
} from "./chunk-KYZFWTLF.js";
import {
  LimitError
} from "./chunk-AK7WFAKL.js";
import {
  once
} from "./chunk-7QPQH3XK.js";
import {
  controllerSettings,
  instanceSettings
} from "./chunk-XV6AQ2R6.js";
import {
  DEFAULT_FLUX,
  DEFAULT_KUBE,
  OTHER_LIKELY_FLUX,
  OTHER_LIKELY_KUBE,
  fluxText,
  kubeText
} from "./chunk-EWYGOZP5.js";
import {
  annotationOf,
  fieldsAt,
  identityOf,
  refOf,
  valueAt
} from "./chunk-BVOG3BJ6.js";

// src/commands/inspect/certainty.ts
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
async function withOtherVersions(run, subject, judgement) {
  const { defaulted } = await subject.site.platform();
  const { platform } = judgement.supposition;
  const minor = (text) => text.replace(/\.\d+$/, "");
  const others = [
    ...(defaulted.flux ? OTHER_LIKELY_FLUX : []).map((flux) => ({
      change: { flux },
      key: "fluxVersion",
      name: "Flux",
      assumed: fluxText(platform.flux),
      other: fluxText(flux)
    })),
    ...(defaulted.kube ? OTHER_LIKELY_KUBE : []).map((kube) => ({
      change: { kube },
      key: "kubeVersion",
      name: "Kubernetes",
      assumed: kubeText(platform.kube),
      other: kubeText(kube)
    }))
  ];
  let { problems } = judgement;
  for (const { change, key, name, assumed, other } of others) {
    if (!problems.some(({ severity }) => severity === "error")) break;
    const elsewhere = await judge(run, subject, { ...judgement.supposition, platform: { ...platform, ...change } });
    const errors = elsewhere.problems.filter(({ severity }) => severity === "error");
    if (!elsewhere.head.snapshot && errors.length > 0) continue;
    const lower = (problem) => ({
      ...problem,
      severity: "warning",
      blocking: false,
      message: `${problem.message}
This assumes ${name} ${minor(assumed)}, and would not be certain at ${minor(other)}.`,
      fix: `${problem.fix}
Set ${key} in .flux-preflight.yaml to settle it.`
    });
    const kept = problems.map(
      (problem) => problem.severity === "error" && !errors.some((error) => sameCause(problem, error)) ? lower(problem) : problem
    );
    const hidden = judgement.head.snapshot ? [] : elsewhere.problems.filter((problem) => !kept.some((known) => sameCause(problem, known)));
    problems = [...kept, ...hidden];
  }
  return { ...judgement, problems };
}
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
async function withUndefinedInputs(run, subject, judgement) {
  const { head, base, site } = subject;
  let problems = [...judgement.problems];
  for (const ref of undefinedSources(head)) {
    const index = problems.findIndex(({ key }) => key === `undefined:${refId(ref)}`);
    const problem = problems[index];
    if (!problem || ref.name === "") continue;
    const elsewhere = base && undefinedSources(base).some((other) => refId(other) === refId(ref)) || run.reader.unknowns.within(ref).length > 0 || await wasAlwaysUndefined(run, subject, ref) || (await site.everything()).objects.some((object) => refId(refOf(object)) === refId(ref));
    const message = `This release was not rendered: no manifest of this cluster defines ${describeRef(ref)}, so something else must make it.`;
    if (elsewhere)
      problems[index] = unverified(
        problem.key,
        problem.at,
        message,
        "Define the source in the repository to have the release checked."
      );
  }
  for (const [index, { ref }] of head.kind === "HelmRelease" ? [...head.inputs.values.entries()].filter(([, input]) => input.undefined) : []) {
    if (!await site.base?.find(ref)) continue;
    const message = `Flux cannot compose this release's values: it takes them from ${describeRef(ref)}, which this change removes or renames.`;
    const at = { kind: "field", path: ["spec", "valuesFrom", index] };
    return {
      ...judgement,
      problems: [renderFailed(`values:${ref.name}`, at, message, "Restore the object, or update this reference.")]
    };
  }
  const before = new Set(judgement.base?.snapshot?.manifests.map(({ object }) => object));
  const applied = judgement.head.snapshot?.manifests.map(({ object }) => object) ?? [];
  const used = head.kind === "Kustomization" ? head.unit.variables.unseen.length > 0 ? applied.filter((object) => !before.has(object) && !["HelmRelease", "FluxInstance"].includes(object.kind)) : [] : [head.object, judgement.head.values];
  if (!problems.some(({ rule }) => rule === "unverified")) problems = problems.concat(undefinedInputs(run, head, used));
  return { ...judgement, problems };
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
function emittedBy(target, evaluation) {
  if (target?.kind !== "HelmRelease" || !evaluation?.snapshot) return [];
  const manifests = evaluation.snapshot.manifests.filter(
    ({ object }) => !/^test/.test(annotationOf(object, "helm.sh/hook") ?? "")
  );
  if (!manifests.some(({ object }) => object.kind === "HelmRelease" || object.kind === "FluxInstance")) return [];
  return renderable(emittedEntries(target.entry, manifests, { holdsSecret: evaluation.holdsSecret, byChart: true }));
}
async function emittedCases(run, parent, head, base, deletions) {
  const { site } = parent;
  const cases = [];
  const lineage = (subject) => subject ? [identityOf(subject.head.object), ...lineage(subject.parent)] : [];
  for (const pair of pairEntries(emittedBy(parent.base, base), emittedBy(parent.head, head))) {
    const before = pair.base && site.base && await targetOf(run, site.base, pair.base);
    if (pair.head && !lineage(parent).includes(identityOf(pair.head.object))) {
      const history = before ? "existing" : parent.history === "new" || base?.snapshot ? "new" : "unknown";
      cases.push({ site, head: await targetOf(run, site.head, pair.head), base: before, history, parent });
    } else if (!pair.head && before && head.snapshot) {
      deletions.push({ site, base: before, pruned: annotationOf(before.object, "helm.sh/resource-policy") !== "keep" });
    }
  }
  return cases;
}

// src/commands/inspect/platform.ts
var CONTROLLER = /\b(helm|kustomize)-controller\b/;
function instanceIn(release) {
  const spec = fieldsAt(release, "spec", "values", "instance");
  if (!["distribution", "sync", "kustomize", "components"].some((key) => key in spec)) return void 0;
  if (!JSON.stringify([
    release.metadata.name,
    valueAt(release, "spec", "chart"),
    valueAt(release, "spec", "chartRef")
  ]).includes("flux"))
    return void 0;
  const distribution = { version: "2.x", registry: "ghcr.io/fluxcd", ...fieldsAt(spec, "distribution") };
  const metadata = { name: "flux", namespace: release.metadata.namespace };
  return { apiVersion: "fluxcd.controlplane.io/v1", kind: "FluxInstance", metadata, spec: { ...spec, distribution } };
}
async function installed({ session }, cluster) {
  const [instances, releases] = await Promise.all([
    cluster.all("FluxInstance"),
    cluster.all("HelmRelease", ({ outline }) => outline.mentions("flux-instance"))
  ]);
  const instance = instances[0]?.object ?? releases.map(({ object }) => instanceIn(object)).find(Boolean);
  if (instance) return instanceSettings(session, instance);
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
    const conditions = { platform: await platform(), role: "head", upgrade: true, probe: false, apis: [] };
    const releases = renderable(entries).filter(({ kind }) => kind === "HelmRelease");
    const evaluations = await Promise.all(
      releases.map(async (entry) => evaluate(run, await targetOf(run, head, entry), conditions))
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

// src/commands/inspect/inspect.ts
var locating = once(() => import("./locate-XBGZMHB4.js"));
async function inspect(run, change, wanted = () => true) {
  run.progress("Reading the repository");
  const before = change.base && discover(run.reader, change.base);
  const [base, head] = await Promise.all([before, discover(run.reader, change.head, before)]);
  const { sites, vanished } = pairClusters(run, base, head);
  const read = change.base ? head.clusters.map(filesReadBy) : [];
  const unread = change.files.filter(
    (file) => isYaml(file) && change.head.files.has(file) && !read.some((files) => files.has(file)) && kindsOf(change.head.files.read(file)).size > 0
  );
  const collected = await Promise.all(sites.map((site) => collect(run, site, { files: change.files, unread }, wanted)));
  const cases = collected.flatMap((part) => part.cases);
  const shared = once(async () => new (await import("./shared-patches-EXJTTLWE.js")).SharedPatches(run, sites, cases));
  const results = await run.limit.map(cases, async (subject) => {
    let judgement = await judge(run, subject, await firstSupposition(run, subject));
    for (const refine of [withOtherCharts, withOtherVersions, withUndefinedInputs])
      judgement = await refine(run, subject, judgement);
    const atBase = once(() => problemsAtBase(run, subject, judgement));
    const drafts = [];
    for (const found of [...judgement.problems, ...remarksOn(subject, judgement)]) {
      const isDeadPatch = found.rule === "patch-unmatched" || found.rule === "patch-no-effect";
      const weighed = isDeadPatch ? await (await shared()).weigh(subject, judgement, found, change.files) : { problem: found, old: false };
      if (!weighed) continue;
      const { problem, old } = weighed;
      const preexisting = old || (await atBase()).some((other) => sameCause(other, problem));
      const { file, line } = await (await locating()).locate(subject, problem.at) ?? {};
      drafts.push({
        problem,
        preexisting,
        cluster: subject.site.head.path,
        target: blamed(subject, problem),
        file,
        line
      });
    }
    return {
      subject,
      judgement,
      drafts,
      milliseconds: collected.map(({ milliseconds }) => milliseconds.get(subject)).find(Boolean)
    };
  });
  const deletions = await run.limit.map(
    collected.flatMap((part) => part.deletions),
    async (deletion) => {
      const conditions = {
        platform: await deletion.site.platform(),
        role: "base",
        upgrade: true,
        probe: false,
        apis: []
      };
      return { ...deletion, evaluation: await evaluate(run, deletion.base, conditions) };
    }
  );
  const others = await Promise.all([
    ...deletions.map((deletion) => deletionDrafts(deletion, change.head)),
    ...sites.map((site) => skippedDrafts(site, unread.length > 0))
  ]);
  const gone = vanished.map((cluster) => vanishedDraft(cluster, head));
  return { results, deletions, drafts: [...results.flatMap(({ drafts }) => drafts), ...others.flat(), ...gone] };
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
    if (!isOfKind(object, "Kustomization") && !isOfKind(object, "ResourceSet")) continue;
    const message = `The chart renders ${describeRef(refOf(object))}, which is not followed.`;
    remarks.push(
      notChecked(
        refId(refOf(object)),
        whole,
        message,
        "If it applies a folder of this repository, list that under clusters in .flux-preflight.yaml."
      )
    );
  }
  return remarks;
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

export {
  inspect
};
