import { groupOf, isFields, type KeyPath, type KubeObject, textAt } from "./object.ts";

const CONTAINER_LISTS = ["containers", "initContainers", "ephemeralContainers"];

/** The values and templates in these groups may look like pods, but the targets that they yield report those images. */
const NO_PODS = /(?:^|\.)(?:fluxcd\.io|fluxcd\.controlplane\.io|apiextensions\.k8s\.io)$/;

export interface ContainerImage {
  readonly image: string;
  readonly path: KeyPath;
  /** Names the container within its object, and stays the same when list items move. */
  readonly container: string;
}

/** The image of each container, in any pod template, a custom resource's too. */
export function imagesOf(object: KubeObject): ContainerImage[] {
  const images: ContainerImage[] = [];
  const visit = (node: unknown, path: KeyPath, name: string): void => {
    for (const [key, child] of Array.isArray(node) ? node.entries() : isFields(node) ? Object.entries(node) : []) {
      if (typeof child !== "object") continue;
      if (!CONTAINER_LISTS.includes(String(key)) || !Array.isArray(child)) {
        visit(child, [...path, key], `${name}/${textAt(child, "name") ?? key}`);
        continue;
      }
      for (const [index, item] of child.entries()) {
        const image = textAt(item, "image");
        const container = `${name}/${textAt(item, "name") ?? `${key}/${index}`}`;
        if (image) images.push({ image, container, path: [...path, key, index, "image"] });
      }
    }
  };
  if (!NO_PODS.test(groupOf(object))) visit({ ...object, metadata: undefined }, [], "");
  return images;
}

/** What a container runtime asks a registry for. */
export interface ImageReference {
  /** With its host: `docker.io/library/nginx`. */
  readonly repository: string;
  /** The digest if there is one, else the tag. */
  readonly version: string;
}

const HOST = /^(?:[a-z\d]+(?:(?:\.|-+)[a-z\d]+)*|\[[a-f\d:]+\])(?::\d+)?$/i;
const PATH = /^[a-z\d]+(?:(?:[._/]|__|-+)[a-z\d]+)*$/;
const TAG = /^\w[\w.-]{0,127}$/;
const DIGEST = /^(?:sha256:[a-f\d]{64}|sha384:[a-f\d]{96}|sha512:[a-f\d]{128})$/;
const LONGEST_PATH = 255;

function splitAt(text: string, index: number): [string, string?] {
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index + 1)];
}

/** Cuts `name:tag@digest` into its parts, without judging them. */
export function splitImage(image: string): { name: string; tag?: string; digest?: string } {
  const [tagged, digest] = splitAt(image, image.indexOf("@"));
  const [name, tag] = splitAt(tagged, tagged.indexOf(":", tagged.lastIndexOf("/") + 1));
  return { name, tag, digest };
}

/** Reads a reference as the kubelet does, or says which part of it the kubelet refuses. */
export function parseImage(image: string): ImageReference | { invalid: "name" | "tag" | "digest" } {
  const { name, tag, digest } = splitImage(image);
  const [first, rest] = splitAt(name, name.indexOf("/"));
  // A first part that is no valid host, such as my_team.eu, may still start a path.
  const hasHost = rest !== undefined && /[.:A-Z]|^localhost$/.test(first) && HOST.test(first);
  const [host, path] = hasHost
    ? [first.toLowerCase().replace(/^index\.(?=docker\.io$)/, ""), rest]
    : ["docker.io", name];
  if (path.length > LONGEST_PATH || !PATH.test(path) || /^[a-f\d]{64}$/.test(image)) return { invalid: "name" };
  if (tag !== undefined && !TAG.test(tag)) return { invalid: "tag" };
  if (digest !== undefined && !DIGEST.test(digest)) return { invalid: "digest" };
  const library = host === "docker.io" && !path.includes("/") ? "library/" : "";
  return { repository: `${host}/${library}${path}`, version: digest ?? tag ?? "latest" };
}
