import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { archiveOf } from "../__tests__/support/servers.ts";
import { type KubeObject, objectsIn } from "./objects.ts";
import { newestFirst } from "./programs.ts";

/** Flux's manifests and flux-operator's CRDs, from the `config` folder of flux-operator's repository. */
export class Distribution {
  readonly data: string;
  readonly operatorCrds: KubeObject[];
  /** The newest three minor versions, as the operator's OCI artifact holds them. */
  readonly artifact: Buffer;
  /** The newest first. */
  readonly minors: string[];
  readonly #versions: string[];
  readonly #components = new Map<string, KubeObject[]>();

  constructor(config: string) {
    this.data = path.resolve(config, "data");
    const textsIn = (folder: string) =>
      readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), "utf8")] as const);
    this.operatorCrds = textsIn(path.join(config, "crd/bases")).flatMap(([, text]) => objectsIn(text));
    this.#versions = readdirSync(path.join(this.data, "flux")).sort(newestFirst);
    this.minors = [...new Set(this.#versions.map((version) => version.replace(/^v|\.\d+$/g, "")))].slice(0, 3);
    const files = this.minors
      .flatMap((minor) => ["flux", "flux-images"].map((folder) => `${folder}/${this.#versionOf(minor)}`))
      .flatMap((folder) => textsIn(path.join(this.data, folder)).map(([name, text]) => [`${folder}/${name}`, text]));
    this.artifact = archiveOf(Object.fromEntries(files));
  }

  #versionOf(minor: string): string | undefined {
    return this.#versions.find((version) => version.startsWith(`v${minor}.`));
  }

  #component(minor: string, name: string): KubeObject[] {
    const file = path.join(this.data, `flux/${this.#versionOf(minor)}/${name}.yaml`);
    const objects = this.#components.get(file) ?? objectsIn(readFileSync(file, "utf8"));
    this.#components.set(file, objects);
    return objects;
  }

  crds(minor: string, components: string[]): KubeObject[] {
    return components
      .flatMap((name) => this.#component(minor, name))
      .filter(({ kind }) => kind === "CustomResourceDefinition");
  }

  image(minor: string, component: string): string {
    const deployment = this.#component(minor, component).find(({ kind }) => kind === "Deployment");
    return deployment?.spec.template.spec.containers[0].image;
  }
}
