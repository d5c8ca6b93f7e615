/** A release of Kubernetes 1.x or Flux 2.x. */
export interface Version {
  readonly minor: number;
  readonly patch: number;
}

/** source-controller's size flags, with their defaults in bytes. */
export const SIZE_LIMITS = {
  "helm-index-max-size": 50 * 2 ** 20,
  "helm-chart-max-size": 10 * 2 ** 20,
  "helm-chart-file-max-size": 5 * 2 ** 20,
};
export type SizeFlag = keyof typeof SIZE_LIMITS;

/** The flag that forbids cross-namespace references, or a feature gate that is off. */
export type Restriction = "no-cross-namespace-refs" | "ExternalArtifact" | "ObjectLevelWorkloadIdentity";

/** What one Deployment of a controller reconciles, and what it refuses. */
export interface ControllerAccess {
  /** The component, which its shards share. */
  readonly name: string;
  readonly restrictions: readonly Restriction[];
  readonly labelSelector?: string;
  /** Set if it watches only this namespace. */
  readonly namespace?: string;
}

/** The controller flags that change a verdict. An absent one has its default for the Flux version. */
export interface Gates {
  readonly helm3Defaults?: boolean;
  readonly retryOnFailure?: boolean;
  readonly disableChartDigestTracking?: boolean;
  readonly strictSubstitution?: boolean;
  readonly noRemoteBases?: boolean;
  /** The size flags that are set. Absent where the repository does not show source-controller's flags. */
  readonly sizeLimits?: Partial<Record<SizeFlag, number>>;
  /** The controllers whose flags the repository shows. */
  readonly controllers?: readonly ControllerAccess[];
}

/** What a cluster runs. */
export interface Platform {
  readonly kube: Version;
  readonly flux: Version;
  readonly gates: Gates;
  /** `group/version` and `group/version/Kind` that the config declares as served. */
  readonly declaredApis?: readonly string[];
  /** The versions that are only defaults, since nothing says which the cluster runs. */
  readonly defaulted?: { readonly kube: boolean; readonly flux: boolean };
}

/** The newest known patch of each minor, which is what a bare minor version means. */
const KUBE_PATCHES: Record<number, number> = { 29: 15, 30: 14, 31: 14, 32: 13, 33: 13, 34: 10, 35: 7, 36: 3, 37: 0 };
const FLUX_PATCHES: Record<number, number> = { 0: 1, 1: 2, 2: 3, 3: 0, 4: 0, 5: 1, 6: 4, 7: 5, 8: 8, 9: 4 };

export const kubeMinor = (minor: number): Version => ({ minor, patch: KUBE_PATCHES[minor] ?? 0 });
export const fluxMinor = (minor: number): Version => ({ minor, patch: FLUX_PATCHES[minor] ?? 0 });

export const DEFAULT_KUBE = kubeMinor(35);
export const DEFAULT_FLUX = fluxMinor(9);

export const KNOWN_FLUX: readonly Version[] = Object.keys(FLUX_PATCHES).map((minor) => fluxMinor(Number(minor)));

function parseVersion(text: string, major: number, newest: (minor: number) => Version): Version | undefined {
  const match = /^v?(\d+)\.(\d+)(?:\.(\d+|x)(?:[-+][\w.+-]+)?)?$/.exec(text.trim());
  if (!match || Number(match[1]) !== major) return undefined;
  const minor = Number(match[2]);
  return match[3] === undefined || match[3] === "x" ? newest(minor) : { minor, patch: Number(match[3]) };
}

export const parseKubeVersion = (text: string): Version | undefined => parseVersion(text, 1, kubeMinor);
export const parseFluxVersion = (text: string): Version | undefined => parseVersion(text, 2, fluxMinor);

export const kubeText = ({ minor, patch }: Version): string => `1.${minor}.${patch}`;
export const fluxText = ({ minor, patch }: Version): string => `2.${minor}.${patch}`;

export function atLeast(version: Version, minor: number, patch = 0): boolean {
  return version.minor > minor || (version.minor === minor && version.patch >= patch);
}

/** helm-controller moved to Helm 4 with Flux 2.8. */
export const usesHelm3 = (flux: Version): boolean => !atLeast(flux, 8);
