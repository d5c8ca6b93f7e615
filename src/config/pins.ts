export type PinnedName = "helm" | "helm3" | "kustomize";

export interface Pin {
  /** The program's name in its release. It may also be on `PATH` under the name of the pin. */
  binary: string;
  version: string;
  versionArgs: readonly string[];
  /** Where the release lies, without `.tar.gz` or `.zip`, and the binary's folder inside it. */
  release(version: string, os: string, arch: string): { url: string; folder: string };
  /** Of the release archive, by Go's `os-arch`. */
  sha256: Readonly<Record<string, string>>;
}

const HELM: Omit<Pin, "version" | "sha256"> = {
  binary: "helm",
  versionArgs: ["version", "--short"],
  release: (version, os, arch) => ({
    url: `https://get.helm.sh/helm-v${version}-${os}-${arch}`,
    folder: `${os}-${arch}/`,
  }),
};

export const PINS: Readonly<Record<PinnedName, Pin>> = {
  helm: {
    ...HELM,
    version: "4.2.0",
    sha256: {
      "linux-amd64": "97dbeb971be4ac4b27e3839976d9564c0fb35c6f3b1da89dd1e292d236af4096",
      "linux-arm64": "1f8de130dfbd04de64978e7b852a7a547be1404956a366608276d2520b678670",
      "darwin-amd64": "1376ea697140e4db316736e760d5a47d12afc1524dce704476ef06fd7fdeddc6",
      "darwin-arm64": "f13f959015447b6bc309f9fd506509926543988a39035c088b52522ec95e2acb",
      "windows-amd64": "614f68ddc567ac9bfb0c205f869b1f83ba4e0a9aacd26cbae47743ae6082a579",
    },
  },
  helm3: {
    ...HELM,
    version: "3.19.0",
    sha256: {
      "linux-amd64": "a7f81ce08007091b86d8bd696eb4d86b8d0f2e1b9f6c714be62f82f96a594496",
      "linux-arm64": "440cf7add0aee27ebc93fada965523c1dc2e0ab340d4348da2215737fc0d76ad",
      "darwin-amd64": "09a108c0abda42e45af172be65c49125354bf7cd178dbe10435e94540e49c7b9",
      "darwin-arm64": "31513e1193da4eb4ae042eb5f98ef9aca7890cfa136f4707c8d4f70e2115bef6",
      "windows-amd64": "6488630c2e5d5945ed990fa02fd9e99f9c6792cdbcd79eb264b6cfb90179d2d1",
    },
  },
  kustomize: {
    binary: "kustomize",
    version: "5.8.1",
    versionArgs: ["version"],
    release: (version, os, arch) => ({
      url: `https://github.com/kubernetes-sigs/kustomize/releases/download/kustomize%2Fv${version}/kustomize_v${version}_${os}_${arch}`,
      folder: "",
    }),
    sha256: {
      "linux-amd64": "029a7f0f4e1932c52a0476cf02a0fd855c0bb85694b82c338fc648dcb53a819d",
      "linux-arm64": "0953ea3e476f66d6ddfcd911d750f5167b9365aa9491b2326398e289fef2c142",
      "darwin-amd64": "ee7cf0c1e3592aa7bb66ba82b359933a95e7f2e0b36e5f53ed0a4535b017f2f8",
      "darwin-arm64": "8886f8a78474e608cc81234f729fda188a9767da23e28925802f00ece2bab288",
      "windows-amd64": "8ec7f5e815e526d4622c06df0a7793d8cfb6eb1c74f816b46166097fef8b26c6",
    },
  },
};

/** Whether a tool's own answer names exactly this version, build metadata aside. */
export function reportsVersion(output: string, version: string): boolean {
  return /^v?([^\s+]+)/.exec(output.trim())?.[1] === version;
}
