import { DEFAULT_FLUX, DEFAULT_KUBE } from "../../src/config/platform.ts";
import { postRender } from "../../src/helm/post-render/post-render.ts";
import { buildInstance } from "../../src/operator/instance.ts";
import { patchFailed } from "../../src/rules/patch-failed.ts";
import { patchNoEffect } from "../../src/rules/patch-no-effect.ts";
import { patchUnmatched } from "../../src/rules/patch-unmatched.ts";
import { resolveQuotes } from "../../src/util/quote.ts";
import { toYaml } from "../../src/yaml/parse.ts";
import { diagnosticsOf } from "./rules.ts";

export const PLATFORM = { kube: DEFAULT_KUBE, flux: DEFAULT_FLUX, gates: {} };

export const deployment = (name: string, pod = {}, metadata = {}) => ({
  apiVersion: "apps/v1",
  kind: "Deployment",
  metadata: { name, ...metadata },
  spec: {
    template: {
      metadata: { labels: { app: name } },
      spec: { containers: [{ name: "main", image: "example.test/team/web:1" }], ...pod },
    },
  },
});

export const json = (target: object | undefined, ...operations: object[]) => ({ target, patch: toYaml(operations) });
export const add = (path: string, value: unknown = 1) => ({ op: "add", path, value });
export const merge = (target: object | undefined, document: object) => ({ target, patch: toYaml(document) });

async function judge(owner: any, result: any, extra = {}) {
  const failures = result.kind === "failed" ? [{ kind: "patch", failure: result.failure }] : [];
  const subject = { ...result, kind: owner.kind, owner, platform: PLATFORM, failures, ...extra };
  const problems = await diagnosticsOf(subject, patchFailed, patchUnmatched, patchNoEffect);
  const objects = result.manifests?.map(({ object }: any) => object) ?? [];
  return {
    ...result,
    objects,
    find: (kind: string, name: string) => objects.find((o: any) => o.kind === kind && o.metadata.name === name),
    problems: problems.map((problem) => ({
      ...problem,
      text: resolveQuotes(`${problem.message} ${problem.fix}`, (text) => text),
    })),
  };
}

/** Post-renders documents, given as objects or as text, and applies the patch rules. */
export async function checkRelease(services: any, documents: unknown[], spec: any, options: any = {}) {
  const { patches, images, ...rest } = spec;
  const release = {
    apiVersion: "helm.toolkit.fluxcd.io/v2",
    kind: "HelmRelease",
    metadata: { name: "web", namespace: "apps" },
    spec: { ...((patches || images) && { postRenderers: [{ kustomize: { patches, images } }] }), ...rest },
  };
  const rendered = documents.map((document, index) => ({
    text: typeof document === "string" ? document : toYaml(document),
    template: `templates/${index}.yaml`,
  }));
  const { platform = PLATFORM, crds = [], cacheable = false, probe = true } = options;
  const result = await postRender(services, release, rendered, platform, { cacheable, probe, chartName: "web" });
  return judge(release, result, { platform, crds });
}

export const instance = (spec: any = {}, namespace = "flux-system") => {
  const { patches, distribution, ...rest } = spec;
  return {
    apiVersion: "fluxcd.controlplane.io/v1",
    kind: "FluxInstance",
    metadata: { name: "flux", namespace },
    spec: {
      distribution: { version: "2.8.x", registry: "ghcr.io/fluxcd", ...distribution },
      kustomize: { patches },
      ...rest,
    },
  };
};

export async function checkInstance(services: any, owner: any) {
  return judge(owner, await buildInstance(services, owner, { probe: true }));
}

/** Services that count the builds. */
export function counting(services: any) {
  const counted = { ...services, builds: 0 };
  const kustomize = (...args: unknown[]) => {
    counted.builds++;
    return services.runtime.kustomize(...args);
  };
  counted.runtime = { ...services.runtime, kustomize };
  return counted;
}
