import {
  fluxText,
  kubeMinor,
  kubeText,
  OTHER_LIKELY_FLUX,
  OTHER_LIKELY_KUBE,
  type Platform,
  type Version,
} from "../config/platform.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { Case } from "./affected.ts";
import { isDeadPatch, type Judgement, judge, sameCause } from "./judge.ts";
import type { KnownPlatform } from "./platform.ts";
import type { Run } from "./run.ts";

/** A version that the cluster may run in place of a defaulted one. */
interface Alternative {
  readonly platform: Platform;
  readonly configKey: string;
  readonly assumption: string;
}

const isError = ({ severity }: Diagnostic): boolean => severity === "error";

/** What holds at the oldest and the newest holds between them, but for a chart's `kubeVersion`, which may be one minor. */
function likelyKubes(problems: readonly Diagnostic[]): readonly Version[] {
  if (!problems.some(({ key }) => key.startsWith("helm:kube-version"))) return OTHER_LIKELY_KUBE;
  const minors = OTHER_LIKELY_KUBE.map(({ minor }) => minor);
  const oldest = Math.min(...minors);
  return Array.from({ length: Math.max(...minors) - oldest + 1 }, (_, index) => kubeMinor(oldest + index));
}

function alternativesTo({ defaulted, ...platform }: KnownPlatform, problems: readonly Diagnostic[]): Alternative[] {
  const assuming = (name: string, assumed: string, other: string): string =>
    `This assumes ${name} ${assumed.replace(/\.\d+$/, "")}, and would not be certain at ${other.replace(/\.\d+$/, "")}.`;
  return [
    ...(defaulted.flux ? OTHER_LIKELY_FLUX : []).map((flux) => ({
      platform: { ...platform, flux },
      configKey: "fluxVersion",
      assumption: assuming("Flux", fluxText(platform.flux), fluxText(flux)),
    })),
    ...(defaulted.kube ? likelyKubes(problems) : []).map((kube) => ({
      platform: { ...platform, kube },
      configKey: "kubeVersion",
      assumption: assuming("Kubernetes", kubeText(platform.kube), kubeText(kube)),
    })),
  ];
}

function lowered(problem: Diagnostic, { configKey, assumption }: Alternative): Diagnostic {
  return {
    ...problem,
    severity: "warning",
    blocking: false,
    message: `${problem.message}\n${assumption}`,
    fix: `${problem.fix}\nSet ${configKey} in .flux-preflight.yaml to settle it.`,
  };
}

/** An error that rests on a defaulted version is a warning. */
export async function withOtherVersions(run: Run, subject: Case, judgement: Judgement): Promise<Judgement> {
  let { problems } = judgement;
  for (const alternative of alternativesTo(await subject.site.platform(), problems)) {
    if (!problems.some(isError)) break;
    const elsewhere = await judge(run, subject, { ...judgement.supposition, platform: alternative.platform });
    const errors = elsewhere.problems.filter(isError);
    // A release that stops even sooner there has not been cured.
    if (!elsewhere.head.snapshot && errors.length > 0) continue;
    const kept = problems.map((problem) =>
      isError(problem) && !errors.some((error) => sameCause(problem, error)) ? lowered(problem, alternative) : problem,
    );
    // What the failure hid still goes wrong at the other version. A patch that is dead there may well match here.
    const hidden = (judgement.head.snapshot ? [] : elsewhere.problems).filter(
      (problem) => !isDeadPatch(problem) && !kept.some((known) => sameCause(problem, known)),
    );
    problems = [...kept, ...hidden];
  }
  return { ...judgement, problems };
}
