import { FLUX_SYSTEM } from "../kube/flux-kinds.ts";
import { type KubeObject, textAt } from "../kube/object.ts";
import type { Home } from "../repo/history.ts";

/** Host and path alone, so that the HTTPS, SSH and scp forms of one repository are equal. */
function repositoryOf(url: string): string {
  const scp = !url.includes("://");
  return url
    .replace(/^[\w+]+:\/\//, "")
    .replace(/^[^/]*@/, "")
    .replace(scp ? /:\/?/ : /:\d+\//, "/")
    .replace(/(\.git)?(?<!\/)\/*$/, "")
    .replace(/^ssh\.github\.com\//, "github.com/")
    .replace(/^ssh\.(dev\.azure\.com)\/v3\//, "$1/")
    .replace("/_git/", "/")
    .toLowerCase();
}

export function clonesThisRepository(source: KubeObject, { urls }: Home): boolean {
  const url = textAt(source, "spec", "url");
  return (
    source.kind === "GitRepository" && url !== undefined && urls.some((own) => repositoryOf(own) === repositoryOf(url))
  );
}

/** Whether a source delivers what is merged here. */
export function isThisRepository(source: KubeObject, home: Home): boolean {
  if (source.metadata.name === FLUX_SYSTEM) return true;
  if (!clonesThisRepository(source, home)) return false;
  const ref = (key: string): string | undefined => textAt(source, "spec", "ref", key);
  if (ref("commit") || (!ref("name") && (ref("semver") || ref("tag")))) return false;
  const branch = ref("name")?.replace(/^refs\/heads\//, "") ?? ref("branch");
  return branch === undefined || home.branches.includes(branch);
}
