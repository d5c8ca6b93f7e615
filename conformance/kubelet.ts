import type { ControlPlane } from "./control-plane.ts";
import type { Controllers } from "./controllers.ts";
import type { KubeObject } from "./objects.ts";
import { COMPONENTS, programFor, until } from "./programs.ts";

/** The Flux controller that a Deployment runs. */
function componentOf({ kind, spec }: KubeObject): string | undefined {
  if (kind !== "Deployment") return undefined;
  return COMPONENTS.find((name) => spec.template.spec.containers[0].image.includes(`fluxcd/${name}:v`));
}

/**
 * Does a node's and a provisioner's part until the returned function is called. Every claim binds, and every Pod is ready
 * or succeeds, unless `images` lacks one of its images. Only the Deployments of Flux's controllers really run, with their own arguments.
 */
export function startKubelet(plane: ControlPlane, controllers: Controllers, images?: string[]): () => void {
  const seen = new Set<string>();
  const canPull = ({ image }: KubeObject): boolean =>
    images?.some((known) => `/library/${image.replace(/:[^/@]+@/, "@")}`.endsWith(`/${known}`)) ?? true;

  async function startPod(pod: KubeObject): Promise<void> {
    const name = pod.metadata.labels?.app;
    const deployment = plane.store.find("Deployment", pod.metadata.namespace, name);
    if (deployment && componentOf(deployment)) {
      await until(() => controllers.state(name) !== "starting");
      if (controllers.state(name) === "stopped") return;
    } else if (!pod.spec.containers.every(canPull)) return;
    const ends = pod.spec.restartPolicy !== "Always";
    const ready = { type: "Ready", status: ends ? "False" : "True", lastTransitionTime: "2020-01-01T00:00:00Z" };
    await plane.patch(pod, { status: { phase: ends ? "Succeeded" : "Running", conditions: [ready] } }, "/status");
  }

  async function bindClaim(claim: KubeObject): Promise<void> {
    const { volumeName = `volume-${claim.metadata.name}`, accessModes, resources } = claim.spec;
    await plane.patch(claim, { spec: { volumeName } });
    await plane.patch(claim, { status: { phase: "Bound", accessModes, capacity: resources.requests } }, "/status");
  }

  function onPut(object: KubeObject): void {
    const component = componentOf(object);
    if (component) {
      const [{ image, args }] = object.spec.template.spec.containers;
      controllers.run(object.metadata.name, programFor(component, image), args);
    }
    if (seen.has(object.metadata.uid)) return;
    seen.add(object.metadata.uid);
    // The object may be gone before its status is written.
    if (object.kind === "Pod") startPod(object).catch(() => {});
    if (object.kind === "PersistentVolumeClaim") bindClaim(object).catch(() => {});
  }

  function onDelete(object: KubeObject): void {
    if (componentOf(object)) controllers.stop(object.metadata.name);
  }

  plane.store.on("put", onPut).on("delete", onDelete);
  return () => plane.store.off("put", onPut).off("delete", onDelete);
}
