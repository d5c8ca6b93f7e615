import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);

// src/config/platform.ts
var KUBE_PATCHES = { 29: 15, 30: 14, 31: 14, 32: 13, 33: 13, 34: 10, 35: 7, 36: 3, 37: 0 };
var FLUX_PATCHES = { 0: 1, 1: 2, 2: 3, 3: 0, 4: 0, 5: 1, 6: 4, 7: 5, 8: 8, 9: 4 };
var kubeMinor = (minor) => ({ minor, patch: KUBE_PATCHES[minor] ?? 0 });
var fluxMinor = (minor) => ({ minor, patch: FLUX_PATCHES[minor] ?? 0 });
var DEFAULT_KUBE = kubeMinor(35);
var DEFAULT_FLUX = fluxMinor(9);
var OTHER_LIKELY_KUBE = [kubeMinor(33), kubeMinor(37)];
var OTHER_LIKELY_FLUX = [fluxMinor(8)];
var KNOWN_FLUX = Object.keys(FLUX_PATCHES).map((minor) => fluxMinor(Number(minor)));
function parseVersion(text, major, newest) {
  const match = /^v?(\d+)\.(\d+)(?:\.(\d+|x)(?:[-+][\w.+-]+)?)?$/.exec(text.trim());
  if (!match || Number(match[1]) !== major) return void 0;
  const minor = Number(match[2]);
  return match[3] === void 0 || match[3] === "x" ? newest(minor) : { minor, patch: Number(match[3]) };
}
var parseKubeVersion = (text) => parseVersion(text, 1, kubeMinor);
var parseFluxVersion = (text) => parseVersion(text, 2, fluxMinor);
var kubeText = ({ minor, patch }) => `1.${minor}.${patch}`;
var fluxText = ({ minor, patch }) => `2.${minor}.${patch}`;
function atLeast(version, minor, patch = 0) {
  return version.minor > minor || version.minor === minor && version.patch >= patch;
}

export {
  kubeMinor,
  fluxMinor,
  DEFAULT_KUBE,
  DEFAULT_FLUX,
  OTHER_LIKELY_KUBE,
  OTHER_LIKELY_FLUX,
  KNOWN_FLUX,
  parseKubeVersion,
  parseFluxVersion,
  kubeText,
  fluxText,
  atLeast
};
