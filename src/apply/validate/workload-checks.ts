import { fieldsAt } from "../../kube/object.ts";
import { meets } from "../../kube/selector.ts";
import { quote } from "../../util/quote.ts";
import type { Check, Field } from "./field.ts";
import { checkIntOrPercent } from "./formats.ts";
import { checkMounts } from "./pod-checks.ts";

const CRON_JOB_NAME_LENGTH = 52;
const JOB_NAME_LENGTH = 63;

function checkSelector(spec: Field): void {
  const selector = spec.at("selector").required();
  const [wanted, expressions] = [selector.at("matchLabels"), selector.at("matchExpressions")];
  if (selector.isSet && wanted.keys.length === 0 && !expressions.isSet) {
    selector.refuse("may not be empty", { kind: "missing" });
  }
  const labels = spec.at("template", "metadata", "labels");
  const related = [selector.value, labels.value];
  // A null label is dropped by a patch and kept as an empty one by a create.
  const missed = wanted.keys.find((key) => wanted.at(key).isSet && wanted.at(key).text !== labels.at(key).text);
  if (missed !== undefined) {
    const reason = `must match the selector, which asks for ${quote(`${missed}=${wanted.at(missed).text}`)}`;
    labels.at(missed).refuse(reason, { related, kind: labels.at(missed).isSet ? "value" : "missing" });
    return;
  }
  const unmet = expressions.items.find((expression) => !meets(expression.value, fieldsAt(labels.value)));
  unmet?.refuse("does not match the labels of the pod template", { related });
}

function checkController(object: Field): void {
  const spec = object.at("spec").required();
  if (!spec.isSet) return;
  spec.at("replicas").atLeast(0);
  spec.at("minReadySeconds").atLeast(0);
  const pod = spec.at("template", "spec").required();
  if (!pod.isSet) return;
  checkSelector(spec);
  pod.at("restartPolicy").oneOf("Always");
  if (pod.at("activeDeadlineSeconds").isSet) pod.at("activeDeadlineSeconds").refuse("is allowed only in a Job or Pod");
  const claims = spec.at("volumeClaimTemplates").items.map((claim) => claim.at("metadata", "name").text);
  checkMounts(pod, claims);
}

const isZero = ({ value }: Field): boolean => value === 0 || value === "0%";

function checkDeploymentStrategy(strategy: Field): void {
  const rolling = strategy.at("rollingUpdate");
  if (strategy.at("type").text === "Recreate" && rolling.isSet) {
    rolling.refuse("may not be set when the strategy's type is Recreate");
    return;
  }
  for (const key of ["maxSurge", "maxUnavailable"]) checkIntOrPercent(rolling.at(key));
  if (isZero(rolling.at("maxSurge")) && isZero(rolling.at("maxUnavailable"))) {
    rolling.at("maxUnavailable").refuse("may not be 0 when maxSurge is 0");
  }
}

function checkJobSpec(spec: Field): void {
  const pod = spec.at("template", "spec");
  if (!pod.isSet) return;
  pod.at("restartPolicy").required("is required in a Job: OnFailure or Never").oneOf("OnFailure", "Never");
  checkMounts(pod);
}

function checkNameLength(object: Field, most: number): void {
  const name = object.at("metadata", "name");
  if (name.text.length > most) name.refuse(`may have at most ${most} characters`);
}

function checkAutoscaler(spec: Field): void {
  const [least, most] = [spec.at("minReplicas"), spec.at("maxReplicas")];
  if (Number(most.value) >= 1 && Number(least.value) > Number(most.value)) least.refuse("may not exceed maxReplicas");
}

export const WORKLOAD_CHECKS: Record<string, Check> = {
  "apps.v1.Deployment": checkController,
  "apps.v1.DaemonSet": checkController,
  "apps.v1.ReplicaSet": checkController,
  "apps.v1.StatefulSet": checkController,
  "apps.v1.DeploymentStrategy": checkDeploymentStrategy,
  "apps.v1.StatefulSetSpec": (spec, kube) => {
    const [type, rolling] = [spec.at("updateStrategy", "type"), spec.at("updateStrategy", "rollingUpdate")];
    if (kube.minor <= 36 || type.text !== "Recreate") type.oneOf("RollingUpdate", "OnDelete");
    if (type.text === "OnDelete" && rolling.isSet)
      rolling.refuse("may not be set when the strategy's type is OnDelete");
  },
  "batch.v1.JobSpec": checkJobSpec,
  "batch.v1.Job": (job) => {
    // The name becomes a label of the pods.
    if (job.at("spec", "manualSelector").value !== true) checkNameLength(job, JOB_NAME_LENGTH);
  },
  "batch.v1.CronJob": (job) => checkNameLength(job, CRON_JOB_NAME_LENGTH),
  "autoscaling.v1.HorizontalPodAutoscalerSpec": checkAutoscaler,
  "autoscaling.v2.HorizontalPodAutoscalerSpec": checkAutoscaler,
};
