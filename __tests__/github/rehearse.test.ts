import { expect, test } from "vitest";
import { lacksTools } from "../support/tools.ts";
import { fleet, release, useAction } from "./runner.ts";

const { run } = useAction();

const POLICY = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: replica-cap}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [apps], apiVersions: [v1], operations: [CREATE, UPDATE], resources: [deployments]}]
  validations: [{expression: object.spec.replicas <= 5}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: replica-cap}
spec: {policyName: replica-cap, validationActions: [Deny]}
`;

test.skipIf(lacksTools("kube-apiserver", "etcd"))(
  "the input rehearse has a policy judge the change",
  { timeout: 240_000 },
  async () => {
    const github = await fleet();
    github.commit("main", { "apps/policy.yaml": POLICY });
    const event = github.pullRequest(
      github.commit("topic", { "apps/web.yaml": release("web", { replicas: 8 }) }, "main"),
    );
    const result = await run(github, event, { inputs: { rehearse: "true", "kube-version": "1.34" } });
    expect(result).toMatchObject({ code: 1, verdict: "fail" });
    expect(result.report.findings).toMatchObject([
      { rule: "admission-denied", severity: "error", file: "apps/web.yaml" },
    ]);
    expect(result.summary).toContain("replica-cap");
    expect(github.checkRun().conclusion).toBe("failure");
  },
);
