import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);
import {
  groupOf,
  listAt,
  textAt,
  valueAt
} from "./chunk-QR6WMCBJ.js";
import {
  once,
  remember
} from "./chunk-7QPQH3XK.js";

// src/kube/tables/flux-apis.ts
var FLUX_APIS = '{"7":{"helm.toolkit.fluxcd.io/v2/HelmRelease":0,"helm.toolkit.fluxcd.io/v2beta2/HelmRelease":1,"image.toolkit.fluxcd.io/v1/ImageUpdateAutomation":2,"image.toolkit.fluxcd.io/v1beta2/ImageUpdateAutomation":2,"image.toolkit.fluxcd.io/v1/ImagePolicy":3,"image.toolkit.fluxcd.io/v1beta2/ImagePolicy":3,"image.toolkit.fluxcd.io/v1/ImageRepository":4,"image.toolkit.fluxcd.io/v1beta2/ImageRepository":4,"kustomize.toolkit.fluxcd.io/v1/Kustomization":5,"kustomize.toolkit.fluxcd.io/v1beta2/Kustomization":6,"notification.toolkit.fluxcd.io/v1beta2/Alert":7,"notification.toolkit.fluxcd.io/v1beta3/Alert":8,"notification.toolkit.fluxcd.io/v1beta2/Provider":9,"notification.toolkit.fluxcd.io/v1beta3/Provider":10,"notification.toolkit.fluxcd.io/v1/Receiver":11,"notification.toolkit.fluxcd.io/v1beta2/Receiver":12,"source.toolkit.fluxcd.io/v1/Bucket":13,"source.toolkit.fluxcd.io/v1beta2/Bucket":14,"source.toolkit.fluxcd.io/v1/ExternalArtifact":15,"source.toolkit.fluxcd.io/v1/GitRepository":16,"source.toolkit.fluxcd.io/v1beta2/GitRepository":17,"source.toolkit.fluxcd.io/v1/HelmChart":18,"source.toolkit.fluxcd.io/v1beta2/HelmChart":19,"source.toolkit.fluxcd.io/v1/HelmRepository":20,"source.toolkit.fluxcd.io/v1beta2/HelmRepository":20,"source.toolkit.fluxcd.io/v1/OCIRepository":21,"source.toolkit.fluxcd.io/v1beta2/OCIRepository":21,"source.extensions.fluxcd.io/v1beta1/ArtifactGenerator":22},"8":{"helm.toolkit.fluxcd.io/v2/HelmRelease":23,"image.toolkit.fluxcd.io/v1/ImageUpdateAutomation":2,"image.toolkit.fluxcd.io/v1beta2/ImageUpdateAutomation":2,"image.toolkit.fluxcd.io/v1/ImagePolicy":3,"image.toolkit.fluxcd.io/v1beta2/ImagePolicy":3,"image.toolkit.fluxcd.io/v1/ImageRepository":4,"image.toolkit.fluxcd.io/v1beta2/ImageRepository":4,"kustomize.toolkit.fluxcd.io/v1/Kustomization":5,"notification.toolkit.fluxcd.io/v1beta2/Alert":24,"notification.toolkit.fluxcd.io/v1beta3/Alert":25,"notification.toolkit.fluxcd.io/v1beta2/Provider":9,"notification.toolkit.fluxcd.io/v1beta3/Provider":26,"notification.toolkit.fluxcd.io/v1/Receiver":27,"notification.toolkit.fluxcd.io/v1beta2/Receiver":28,"source.toolkit.fluxcd.io/v1/Bucket":13,"source.toolkit.fluxcd.io/v1/ExternalArtifact":15,"source.toolkit.fluxcd.io/v1/GitRepository":16,"source.toolkit.fluxcd.io/v1/HelmChart":29,"source.toolkit.fluxcd.io/v1/HelmRepository":20,"source.toolkit.fluxcd.io/v1/OCIRepository":21,"source.extensions.fluxcd.io/v1beta1/ArtifactGenerator":30},"9":{"helm.toolkit.fluxcd.io/v2/HelmRelease":31,"image.toolkit.fluxcd.io/v1/ImageUpdateAutomation":32,"image.toolkit.fluxcd.io/v1/ImagePolicy":3,"image.toolkit.fluxcd.io/v1/ImageRepository":4,"kustomize.toolkit.fluxcd.io/v1/Kustomization":33,"notification.toolkit.fluxcd.io/v1beta3/Alert":25,"notification.toolkit.fluxcd.io/v1beta3/Provider":26,"notification.toolkit.fluxcd.io/v1/Receiver":34,"source.toolkit.fluxcd.io/v1/Bucket":13,"source.toolkit.fluxcd.io/v1/ExternalArtifact":15,"source.toolkit.fluxcd.io/v1/GitRepository":35,"source.toolkit.fluxcd.io/v1/HelmChart":29,"source.toolkit.fluxcd.io/v1/HelmRepository":20,"source.toolkit.fluxcd.io/v1/OCIRepository":36,"source.extensions.fluxcd.io/v1beta1/ArtifactGenerator":37}}';

// src/kube/tables/kube-apis.ts
var KUBE_APIS = '{"newest":37,"apis":{"admissionregistration.k8s.io/v1/MutatingAdmissionPolicy":{"first":36,"maybeFrom":35,"namespaced":false},"admissionregistration.k8s.io/v1/MutatingAdmissionPolicyBinding":{"first":36,"maybeFrom":35,"namespaced":false},"admissionregistration.k8s.io/v1/MutatingWebhookConfiguration":{"namespaced":false},"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy":{"first":30,"namespaced":false},"admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding":{"first":30,"namespaced":false},"admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration":{"namespaced":false},"admissionregistration.k8s.io/v1beta1/MutatingWebhookConfiguration":{"last":21,"namespaced":false},"admissionregistration.k8s.io/v1beta1/ValidatingWebhookConfiguration":{"last":21,"namespaced":false},"apiextensions.k8s.io/v1/CustomResourceDefinition":{"namespaced":false},"apiextensions.k8s.io/v1beta1/CustomResourceDefinition":{"last":21,"namespaced":false},"apiregistration.k8s.io/v1/APIService":{"namespaced":false},"apiregistration.k8s.io/v1beta1/APIService":{"last":21,"namespaced":false},"apps/v1/ControllerRevision":{"namespaced":true},"apps/v1/DaemonSet":{"namespaced":true},"apps/v1/Deployment":{"namespaced":true},"apps/v1/ReplicaSet":{"namespaced":true},"apps/v1/StatefulSet":{"namespaced":true},"apps/v1beta1/ControllerRevision":{"last":15,"namespaced":true},"apps/v1beta1/Deployment":{"last":15,"namespaced":true},"apps/v1beta1/StatefulSet":{"last":15,"namespaced":true},"apps/v1beta2/ControllerRevision":{"last":15,"namespaced":true},"apps/v1beta2/DaemonSet":{"last":15,"namespaced":true},"apps/v1beta2/Deployment":{"last":15,"namespaced":true},"apps/v1beta2/ReplicaSet":{"last":15,"namespaced":true},"apps/v1beta2/StatefulSet":{"last":15,"namespaced":true},"authentication.k8s.io/v1/SelfSubjectReview":{"first":28,"namespaced":false},"authentication.k8s.io/v1/TokenReview":{"namespaced":false},"authentication.k8s.io/v1beta1/TokenReview":{"last":21,"namespaced":false},"authorization.k8s.io/v1/LocalSubjectAccessReview":{"namespaced":true},"authorization.k8s.io/v1/SelfSubjectAccessReview":{"namespaced":false},"authorization.k8s.io/v1/SelfSubjectRulesReview":{"namespaced":false},"authorization.k8s.io/v1/SubjectAccessReview":{"namespaced":false},"authorization.k8s.io/v1beta1/LocalSubjectAccessReview":{"last":21,"namespaced":true},"authorization.k8s.io/v1beta1/SelfSubjectAccessReview":{"last":21,"namespaced":false},"authorization.k8s.io/v1beta1/SelfSubjectRulesReview":{"last":21,"namespaced":false},"authorization.k8s.io/v1beta1/SubjectAccessReview":{"last":21,"namespaced":false},"autoscaling/v1/HorizontalPodAutoscaler":{"namespaced":true},"autoscaling/v2/HorizontalPodAutoscaler":{"first":23,"namespaced":true},"autoscaling/v2beta1/HorizontalPodAutoscaler":{"last":24,"namespaced":true},"autoscaling/v2beta2/HorizontalPodAutoscaler":{"last":25,"namespaced":true},"batch/v1/CronJob":{"first":21,"namespaced":true},"batch/v1/Job":{"namespaced":true},"batch/v1beta1/CronJob":{"last":24,"namespaced":true},"certificates.k8s.io/v1/CertificateSigningRequest":{"first":19,"namespaced":false},"certificates.k8s.io/v1/ClusterTrustBundle":{"first":37,"maybeFrom":37},"certificates.k8s.io/v1/PodCertificateRequest":{"first":37,"maybeFrom":37},"certificates.k8s.io/v1beta1/CertificateSigningRequest":{"last":21,"namespaced":false},"coordination.k8s.io/v1/Lease":{"namespaced":true},"coordination.k8s.io/v1beta1/Lease":{"last":21,"namespaced":true},"discovery.k8s.io/v1/EndpointSlice":{"first":21,"namespaced":true},"discovery.k8s.io/v1beta1/EndpointSlice":{"last":24,"namespaced":true},"events.k8s.io/v1/Event":{"first":19,"namespaced":true},"events.k8s.io/v1beta1/Event":{"last":24,"namespaced":true},"extensions/v1beta1/DaemonSet":{"last":15,"namespaced":true},"extensions/v1beta1/Deployment":{"last":15,"namespaced":true},"extensions/v1beta1/Ingress":{"last":21,"namespaced":true},"extensions/v1beta1/NetworkPolicy":{"last":15,"namespaced":true},"extensions/v1beta1/PodSecurityPolicy":{"last":15,"namespaced":false},"extensions/v1beta1/ReplicaSet":{"last":15,"namespaced":true},"flowcontrol.apiserver.k8s.io/v1/FlowSchema":{"first":29,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1/PriorityLevelConfiguration":{"first":29,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta1/FlowSchema":{"first":20,"last":25,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta1/PriorityLevelConfiguration":{"first":20,"last":25,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta2/FlowSchema":{"first":23,"last":28,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta2/PriorityLevelConfiguration":{"first":23,"last":28,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema":{"first":26,"last":31,"namespaced":false},"flowcontrol.apiserver.k8s.io/v1beta3/PriorityLevelConfiguration":{"first":26,"last":31,"namespaced":false},"networking.k8s.io/v1/IPAddress":{"first":33,"namespaced":false},"networking.k8s.io/v1/Ingress":{"first":19,"namespaced":true},"networking.k8s.io/v1/IngressClass":{"first":19,"namespaced":false},"networking.k8s.io/v1/NetworkPolicy":{"namespaced":true},"networking.k8s.io/v1/ServiceCIDR":{"first":33,"namespaced":false},"networking.k8s.io/v1beta1/Ingress":{"last":21,"namespaced":true},"networking.k8s.io/v1beta1/IngressClass":{"first":18,"last":21,"namespaced":false},"node.k8s.io/v1/RuntimeClass":{"first":20,"namespaced":false},"node.k8s.io/v1beta1/RuntimeClass":{"last":24,"namespaced":false},"policy/v1/PodDisruptionBudget":{"first":21,"namespaced":true},"policy/v1beta1/PodDisruptionBudget":{"last":24,"namespaced":true},"policy/v1beta1/PodSecurityPolicy":{"last":24,"namespaced":false},"rbac.authorization.k8s.io/v1/ClusterRole":{"namespaced":false},"rbac.authorization.k8s.io/v1/ClusterRoleBinding":{"namespaced":false},"rbac.authorization.k8s.io/v1/Role":{"namespaced":true},"rbac.authorization.k8s.io/v1/RoleBinding":{"namespaced":true},"rbac.authorization.k8s.io/v1beta1/ClusterRole":{"last":21,"namespaced":false},"rbac.authorization.k8s.io/v1beta1/ClusterRoleBinding":{"last":21,"namespaced":false},"rbac.authorization.k8s.io/v1beta1/Role":{"last":21,"namespaced":true},"rbac.authorization.k8s.io/v1beta1/RoleBinding":{"last":21,"namespaced":true},"resource.k8s.io/v1/DeviceClass":{"first":34,"namespaced":false},"resource.k8s.io/v1/DeviceTaintRule":{"first":37,"maybeFrom":37},"resource.k8s.io/v1/ResourceClaim":{"first":34,"namespaced":true},"resource.k8s.io/v1/ResourceClaimTemplate":{"first":34,"namespaced":true},"resource.k8s.io/v1/ResourceSlice":{"first":34,"namespaced":false},"scheduling.k8s.io/v1/PriorityClass":{"namespaced":false},"scheduling.k8s.io/v1beta1/PriorityClass":{"last":21,"namespaced":false},"storage.k8s.io/v1/CSIDriver":{"first":18,"namespaced":false},"storage.k8s.io/v1/CSINode":{"namespaced":false},"storage.k8s.io/v1/CSIStorageCapacity":{"first":24,"namespaced":true},"storage.k8s.io/v1/StorageClass":{"namespaced":false},"storage.k8s.io/v1/VolumeAttachment":{"namespaced":false},"storage.k8s.io/v1/VolumeAttributesClass":{"first":34,"namespaced":false},"storage.k8s.io/v1beta1/CSIDriver":{"last":21,"namespaced":false},"storage.k8s.io/v1beta1/CSINode":{"last":21,"namespaced":false},"storage.k8s.io/v1beta1/CSIStorageCapacity":{"first":21,"last":26,"namespaced":true},"storage.k8s.io/v1beta1/StorageClass":{"last":21,"namespaced":false},"storage.k8s.io/v1beta1/VolumeAttachment":{"last":21,"namespaced":false},"storagemigration.k8s.io/v1/StorageVersionMigration":{"first":37,"maybeFrom":37},"v1/Binding":{"namespaced":true},"v1/ComponentStatus":{"namespaced":false},"v1/ConfigMap":{"namespaced":true},"v1/Endpoints":{"namespaced":true},"v1/Event":{"namespaced":true},"v1/LimitRange":{"namespaced":true},"v1/Namespace":{"namespaced":false},"v1/Node":{"namespaced":false},"v1/PersistentVolume":{"namespaced":false},"v1/PersistentVolumeClaim":{"namespaced":true},"v1/Pod":{"namespaced":true},"v1/PodTemplate":{"namespaced":true},"v1/ReplicationController":{"namespaced":true},"v1/ResourceQuota":{"namespaced":true},"v1/Secret":{"namespaced":true},"v1/Service":{"namespaced":true},"v1/ServiceAccount":{"namespaced":true}}}';

// src/kube/apis.ts
var kubeTable = once(() => JSON.parse(KUBE_APIS));
var fluxTable = once(() => JSON.parse(FLUX_APIS));
var apiOf = ({ apiVersion, kind }) => `${apiVersion}/${kind}`;
function splitApi(api) {
  const cut = api.lastIndexOf("/");
  return { apiVersion: api.slice(0, cut), kind: api.slice(cut + 1) };
}
function asDiscoveryLists(apis) {
  return [...new Set(apis.flatMap((api) => [splitApi(api).apiVersion, api]))];
}
var builtInApis = once(
  () => Object.entries(kubeTable().apis).map(([api, lifetime]) => ({ ...splitApi(api), ...lifetime }))
);
var newestKnownKube = () => kubeTable().newest;
var lifetimeOf = (api) => kubeTable().apis[apiOf(api)];
function isServed({ first = 0, last = Number.POSITIVE_INFINITY }, kube) {
  return first <= kube.minor && kube.minor <= last;
}
var servedByMinor = /* @__PURE__ */ new Map();
function servedApis(kube) {
  const served = () => builtInApis().filter((api) => isServed(api, kube));
  return remember(servedByMinor, kube.minor, () => asDiscoveryLists(served().map(apiOf)));
}
var knownFluxMinors = once(() => Object.keys(fluxTable()).map(Number));
function fluxKinds(minor) {
  const known = knownFluxMinors();
  return fluxTable()[Math.min(Math.max(minor, Math.min(...known)), Math.max(...known))] ?? {};
}
function fluxApis(flux) {
  return asDiscoveryLists(Object.keys(fluxKinds(flux.minor)));
}
function apisOfCrd(crd) {
  const group = textAt(crd, "spec", "group");
  const kind = textAt(crd, "spec", "names", "kind");
  if (!group || !kind) return [];
  const served = listAt(crd, "spec", "versions").filter((version) => valueAt(version, "served") === true);
  return asDiscoveryLists(served.map((version) => `${group}/${textAt(version, "name")}/${kind}`));
}
function definesKindOf(crd, object) {
  return textAt(crd, "spec", "names", "kind") === object.kind && textAt(crd, "spec", "group") === groupOf(object);
}
var everyFluxApi = once(() => Object.values(fluxTable()).flatMap((kinds) => Object.keys(kinds).map(splitApi)));
var builtInGroups = once(() => new Set(builtInApis().map(groupOf)));
var fluxGroups = once(() => new Set(everyFluxApi().map(groupOf)));
var isBuiltInGroup = (group) => builtInGroups().has(group);
var isFluxGroup = (group) => fluxGroups().has(group);
var bundledScopes = once(() => {
  const apis = [...builtInApis(), ...everyFluxApi().map((api) => ({ ...api, namespaced: true }))];
  return new Map(apis.map((api) => [`${groupOf(api)}/${api.kind}`, api.namespaced]));
});
function isNamespaced(object, crds) {
  const bundled = bundledScopes().get(`${groupOf(object)}/${object.kind}`);
  if (bundled !== void 0) return bundled;
  const crd = crds.find((candidate) => definesKindOf(candidate, object));
  return crd && textAt(crd, "spec", "scope") !== "Cluster";
}

export {
  apiOf,
  builtInApis,
  newestKnownKube,
  lifetimeOf,
  isServed,
  servedApis,
  knownFluxMinors,
  fluxKinds,
  fluxApis,
  apisOfCrd,
  definesKindOf,
  isBuiltInGroup,
  isFluxGroup,
  isNamespaced
};
