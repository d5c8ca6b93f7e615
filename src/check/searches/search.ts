import type { Kustomization } from "../../flux/resource.ts";
import type { TargetPair } from "../select.ts";

export type Wanted = (pair: TargetPair) => boolean | Promise<boolean>;

/** The Kustomizations to look in, and which of their targets to check. */
export interface Search {
  holders(kustomization: Kustomization): boolean;
  wanted: Wanted;
}

export const holdsReleases = ({ inputIndex }: Kustomization): boolean =>
  inputIndex.hasRemotes || inputIndex.mayYield("HelmRelease") || inputIndex.mayYield("FluxInstance");
