import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import type { CaseFile } from "../__tests__/support/case-file.ts";
import type { Outcome, Run } from "../__tests__/support/outcomes.ts";
import { type Bootstrap, filesAtHead, planBootstrap, Unplayable } from "./bootstrap.ts";
import { ControlPlane } from "./control-plane.ts";
import { Controllers } from "./controllers.ts";
import type { Distribution } from "./distribution.ts";
import { Hosts } from "./hosts.ts";
import { findIdlePatches } from "./idle-patches.ts";
import { startKubelet } from "./kubelet.ts";
import { idOf, type KubeObject } from "./objects.ts";
import { programFor, until } from "./programs.ts";
import { problemsIn, startRecorder } from "./recorder.ts";
import { converge, passTime, requestReconcile, settle } from "./settle.ts";

export const PORTS_PER_PLAYER = 100;
const DEFAULT_COMPONENTS = ["source-controller", "kustomize-controller", "helm-controller"];
const NEEDS_HELM_3 = /^InstallFailed: .*(field not declared in schema|duplicate entries for key)/;
const POD_SECURITY = "pod-security.kubernetes.io/enforce";
const LAST_FLUX_WITH_HELM_3 = "2.7";
const ENDLESS_ROUNDS = 3;

export type Play = Omit<Outcome, "runs" | "input"> & { run: Run };

interface Stage {
  plan: Bootstrap;
  controllers: Controllers;
  stopKubelet(): void;
}

/** Gives each namespace without a Pod Security level the cluster's, until the returned function is called. */
function labelNamespaces(plane: ControlPlane, level: string | undefined): () => void {
  const onPut = (object: KubeObject): void => {
    const { name, labels } = object.metadata;
    if (!level || object.kind !== "Namespace" || name === "flux-system" || labels?.[POD_SECURITY]) return;
    plane.patch(object, { metadata: { labels: { [POD_SECURITY]: level } } }).catch(() => {});
  };
  plane.store.on("put", onPut);
  return () => plane.store.off("put", onPut);
}

/** Plays one case after another on one control plane. */
export class Player {
  readonly plane: ControlPlane;
  readonly hosts: Hosts;
  readonly folder: string;
  readonly #port: number;
  readonly #distribution: Distribution;

  constructor(folder: string, port: number, distribution: Distribution) {
    this.plane = new ControlPlane(path.join(folder, "plane"), port);
    this.hosts = new Hosts(path.join(folder, "hosts"), port + 3);
    this.folder = path.join(folder, "case");
    this.#port = port;
    this.#distribution = distribution;
  }

  async start(): Promise<void> {
    await this.plane.start();
    const { minors, operatorCrds } = this.#distribution;
    const crds = this.#distribution.crds(minors[0] ?? "", [...DEFAULT_COMPONENTS, "notification-controller"]);
    await Promise.all([...crds, ...operatorCrds].map((crd) => this.plane.apply(crd)));
    // A DaemonSet makes Pods only for a node.
    await this.plane.apply({ apiVersion: "v1", kind: "Node", metadata: { name: "node" } });
    await until(() => this.plane.store.list("Node").length > 0);
    this.plane.store.markBaseline();
  }

  async stop(): Promise<void> {
    this.hosts.close();
    await this.plane.stop();
  }

  /** `inspect` is called once head has settled, while the controllers still run. */
  play(caseFile: CaseFile, inspect: (run: Run) => Promise<void>): Promise<Play> {
    const { plane } = this;
    return this.#withBase(caseFile, async ({ plan, controllers, stopKubelet }) => {
      const notReadyAtBase = problemsIn(plane.store);
      // A release that fails to install may be the point of a case. Any other failure leaves nothing to change.
      const blocked = Object.entries(notReadyAtBase).find(([, cause]) => !cause.startsWith("InstallFailed"));
      if (blocked) throw new Unplayable(`its base does not become Ready: ${blocked.join(" ")}`);

      const stopRecorder = startRecorder(plane.store, controllers);
      this.hosts.publish(plan.head, plan.root);
      await requestReconcile(plane, [...plane.store.list("GitRepository"), ...plane.store.list("OCIRepository")]);
      await settle(plane, controllers);
      await passTime(plane, controllers);
      await converge(plane, controllers);
      const run = stopRecorder();
      await inspect(run);

      // From here on, nothing may undo an edit of a live object.
      controllers.stop("kustomize-controller");
      await this.#findEndlessUpgrades(run, controllers);
      await this.#forceUpgrades(run, controllers);
      stopKubelet();
      for (const object of [...plane.store.list("HelmRelease"), ...plane.store.list("FluxInstance")]) {
        const state = run.flux[idOf(object)];
        if (!state || state.cause || state.suspended || state.latched || state.nextUpgrade || !state.conditions)
          continue;
        state.idlePatches = await findIdlePatches(plane, object);
      }
      const supplied = [...plan.supplied, ...plan.kubeconfigs.map((metadata) => idOf({ kind: "Secret", metadata }))];
      const versions = [...controllers.versions].sort().join(", ");
      return { versions, cluster: plan.cluster, supplied, notReadyAtBase, run };
    });
  }

  /** What does not become Ready when head is the first commit that a cluster gets. */
  playOnNewCluster(caseFile: CaseFile): Promise<Record<string, string>> {
    const { pullRequest } = caseFile;
    const onlyHead = { ...pullRequest, base: filesAtHead(pullRequest), head: {}, gone: [] };
    return this.#withBase({ ...caseFile, pullRequest: onlyHead }, async () => problemsIn(this.plane.store));
  }

  /** Resets the cluster, lets Flux apply the case's base, and keeps the controllers running during `work`. */
  async #withBase<T>(caseFile: CaseFile, work: (stage: Stage) => Promise<T>): Promise<T> {
    const { plane } = this;
    const plan = planBootstrap(caseFile);
    await plane.store.reset();
    rmSync(this.folder, { recursive: true, force: true });
    const controllers = new Controllers(this.folder, this.#port + 20, (program) => ({
      ...this.hosts.env,
      KUBECONFIG: plane.kubeconfig(program),
      RUNTIME_NAMESPACE: plan.namespace,
    }));
    const remotes = plan.kubeconfigs.map((metadata, index) => ({
      metadata,
      remote: new ControlPlane(path.join(this.folder, `remote-${index}`), this.#port + 4 + 3 * index),
    }));
    const stopKubelet = startKubelet(plane, controllers, caseFile.images);
    const stopLabelling = labelNamespaces(plane, plan.podSecurity);
    try {
      await this.hosts.serve(caseFile, this.#distribution.artifact);
      this.hosts.publish(plan.base, plan.root);
      for (const object of plan.objects) await plane.apply(object);
      for (const { metadata, remote } of remotes) {
        await remote.start();
        for (const object of plan.objects) if (object.kind === "Namespace") await remote.apply(object);
        const stringData = { value: readFileSync(remote.kubeconfig(), "utf8") };
        await plane.apply({ apiVersion: "v1", kind: "Secret", metadata, stringData });
      }
      await this.#installFlux(plan, controllers);
      await converge(plane, controllers);
      if (Object.values(problemsIn(plane.store)).some((cause) => NEEDS_HELM_3.test(cause))) {
        await this.#reinstallWithHelm3(plan, controllers);
      }
      return await work({ plan, controllers, stopKubelet });
    } finally {
      stopLabelling();
      stopKubelet();
      await Promise.all([controllers.stopAll(), ...remotes.map(({ remote }) => remote.stop())]);
    }
  }

  /** Starts the controllers that the case can use. With a FluxInstance to begin with, flux-operator does that. */
  async #installFlux({ text, flux, objects }: Bootstrap, controllers: Controllers): Promise<void> {
    const { data, minors } = this.#distribution;
    if (text.includes("fluxcd.controlplane.io/v1")) {
      controllers.run("flux-operator", programFor("flux-operator"), [`--storage-path=${data}`]);
    }
    if (objects.some(({ kind }) => kind === "FluxInstance")) return;

    const minor = flux ?? minors[0] ?? "";
    const watcher = text.includes("kind: ArtifactGenerator") ? ["source-watcher"] : [];
    const components = [...DEFAULT_COMPONENTS, ...watcher];
    for (const crd of this.#distribution.crds(minor, minor === minors[0] ? watcher : components))
      await this.plane.apply(crd);
    for (const name of components) {
      if (name === "helm-controller" && !text.includes("HelmRelease")) continue;
      const gates = watcher.length > 0 && !name.startsWith("source-") ? ["--feature-gates=ExternalArtifact=true"] : [];
      controllers.run(name, programFor(name, this.#distribution.image(minor, name)), gates);
    }
  }

  async #reconcile(releases: KubeObject[], controllers: Controllers, force = false): Promise<Run> {
    const stopRecorder = startRecorder(this.plane.store, controllers);
    await requestReconcile(this.plane, releases, force);
    await settle(this.plane, controllers);
    return stopRecorder();
  }

  /** Marks each Ready release that is upgraded at every reconcile, although nothing changes. */
  async #findEndlessUpgrades(run: Run, controllers: Controllers): Promise<void> {
    const upgradedIn = ({ flux }: Run, releases: KubeObject[]): KubeObject[] =>
      releases.filter((release) => flux[idOf(release)]?.revisions && !flux[idOf(release)]?.cause);
    let releases = upgradedIn(run, this.plane.store.list("HelmRelease"));
    for (let round = 0; round < ENDLESS_ROUNDS && releases.length > 0; round++) {
      releases = upgradedIn(await this.#reconcile(releases, controllers), releases);
    }
    for (const release of releases) Object.assign(run.flux[idOf(release)] ?? {}, { endless: true });
  }

  /** An edit that starts no upgrade can still make the next one fail. */
  async #forceUpgrades(run: Run, controllers: Controllers): Promise<void> {
    const { plane } = this;
    const releases = plane.store.list("HelmRelease").filter((release) => {
      const { cause, latched, revisions, suspended } = run.flux[idOf(release)] ?? {};
      return run.changed?.includes(idOf(release)) && !(cause || latched || revisions || suspended);
    });
    if (releases.length === 0) return;
    const { flux } = await this.#reconcile(releases, controllers, true);
    for (const id of releases.map(idOf)) {
      Object.assign(run.flux[id] ?? {}, { nextUpgrade: flux[id]?.cause ?? flux[id]?.earlier?.[0] });
    }
  }

  /** A base that server-side apply refuses can still be live, if an older Flux installed it. */
  async #reinstallWithHelm3({ flux, supplied }: Bootstrap, controllers: Controllers): Promise<void> {
    const { plane } = this;
    const runHelm = (minor: string): void =>
      controllers.run(
        "helm-controller",
        programFor("helm-controller", this.#distribution.image(minor, "helm-controller")),
      );
    for (const release of plane.store.list("HelmRelease")) await plane.delete(release);
    await until(() => plane.store.list("HelmRelease").length === 0);
    runHelm(LAST_FLUX_WITH_HELM_3);
    await requestReconcile(plane, plane.store.list("Kustomization"));
    await converge(plane, controllers);
    runHelm(flux ?? this.#distribution.minors[0] ?? "");
    await settle(plane, controllers);
    supplied.push(`an install by Flux ${LAST_FLUX_WITH_HELM_3}`);
  }
}
