import { existsSync } from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import { classify } from "../audit/classify.ts";
import type { AuditedCluster } from "../audit/cluster.ts";
import { readDump } from "../audit/dump.ts";
import { THE_RELEASE } from "../audit/fixes.ts";
import { investigate } from "../audit/investigate.ts";
import { chooseContext } from "../audit/kubeconfig.ts";
import { connect, readCluster } from "../audit/live-cluster.ts";
import type { AuditContext } from "../audit/live-render.ts";
import { locateLive, renderLive } from "../audit/render.ts";
import { indexEvents } from "../audit/status.ts";
import type { CommandContext } from "../check/context.ts";
import { buildReport } from "../check/findings.ts";
import type { LocatedDiagnostic } from "../check/policy.ts";
import type { Report } from "../check/report.ts";
import { CONFIG_FILE, type Config, createConfig, settingsFor } from "../config/config.ts";
import { DEFAULT_FLUX, DEFAULT_KUBE, type Platform } from "../config/platform.ts";
import { controllerSettings } from "../flux/controller-settings.ts";
import { formatId, idOf } from "../kube/id.ts";
import { notChecked } from "../rules/not-checked.ts";
import { type Diagnostic, diagnose } from "../rules/rule.ts";
import { upgradeLatched } from "../rules/upgrade-latched.ts";
import { LimitError, UnreachableError, UsageError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";
import { quote } from "../util/quote.ts";

const RELEASES_AT_ONCE = 8;
const CONTROLLER = { group: "apps", kind: "Deployment", namespace: "flux-system", name: "helm-controller" };

export interface AuditOptions {
  context?: string;
  namespace?: string;
  /** A dump to read instead of a cluster; `-` is standard input. */
  from?: string;
  readSecrets?: boolean;
}

export async function audit(context: CommandContext, options: AuditOptions): Promise<Report> {
  const inCheckout = isInCheckout(context.options.cwd);
  const config = await configOf(context, inCheckout);
  const cluster = await openCluster(context, options);
  const { secrets } = context.runtime;
  const { kube = DEFAULT_KUBE, flux = DEFAULT_FLUX } = settingsFor(config, cluster.name);
  const assumed: Platform = { kube, flux, gates: {} };
  const platform = once(() => platformOf(cluster, config, assumed));
  const render = renderer(context, platform);
  const auditContext: AuditContext = { cluster, secrets, render, readSecrets: options.readSecrets ?? false };
  const eventsOf = indexEvents(cluster.events === "forbidden" ? [] : cluster.events);

  const located = await pLimit(RELEASES_AT_ONCE).map(cluster.releases, async (release) => {
    const target = idOf(release);
    const diagnostics = await investigate(release, classify(release, eventsOf(release), assumed), auditContext);
    return Promise.all(
      diagnostics.map(async (diagnostic): Promise<LocatedDiagnostic> => {
        const place = inCheckout && (await locateLive(context, target, diagnostic.at));
        return { diagnostic, cluster: cluster.name, target, ...place };
      }),
    );
  });
  const gaps = gapsOf(cluster, options).map((diagnostic) => ({ diagnostic, cluster: cluster.name }));
  const targets = cluster.releases.map((release) => ({ cluster: cluster.name, ...idOf(release) }));
  return withOpenTargets(buildReport({ diagnostics: [...located.flat(), ...gaps], targets, config, secrets }));
}

function isInCheckout(folder: string): boolean {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, ".git")) || (parent !== folder && isInCheckout(parent));
}

/** An audit may start in a home folder or at the root of an image without Git, which is no repository to list. */
async function configOf(context: CommandContext, inCheckout: boolean): Promise<Config> {
  const { options } = context;
  const configured = inCheckout || options.config !== undefined || existsSync(path.join(options.cwd, CONFIG_FILE));
  return configured ? context.config() : createConfig({}, CONFIG_FILE, options);
}

async function openCluster({ options, runtime }: CommandContext, auditOptions: AuditOptions): Promise<AuditedCluster> {
  const { context, namespace, from } = auditOptions;
  const { cwd, env } = options;
  if (from !== undefined) {
    if (context !== undefined) throw new UsageError("--from reads a dump and --context a cluster. Give only one.");
    return readDump(from, cwd, namespace);
  }
  const chosen = chooseContext({ env, cwd, context });
  options.progress?.(`Reading the releases of ${chosen.name}`);
  return readCluster(await connect(chosen, { env, secrets: runtime.secrets }), chosen.name, namespace);
}

/** A render only adds evidence. If it cannot be done, the finding rests on the status alone. */
function renderer(context: CommandContext, platform: () => Promise<Platform>): AuditContext["render"] {
  return async (input) => {
    try {
      return await renderLive(context, { ...input, platform: await platform() });
    } catch (error) {
      if (!(error instanceof UnreachableError || error instanceof LimitError)) throw error;
      return { kind: "not-checked", reason: quote(error.message) };
    }
  };
}

/** What the cluster says of itself beats the config file, but not a flag. */
async function platformOf(cluster: AuditedCluster, { flags }: Config, assumed: Platform): Promise<Platform> {
  const [kube, controller] = await Promise.all([cluster.kubeVersion(), cluster.get("apps/v1", CONTROLLER)]);
  const { flux, gates } = controllerSettings(typeof controller === "string" ? [] : [controller]);
  return {
    kube: flags.kubeVersion === undefined && kube ? kube : assumed.kube,
    flux: flags.fluxVersion === undefined && flux ? flux : assumed.flux,
    gates,
  };
}

function gapsOf(cluster: AuditedCluster, { namespace }: AuditOptions): Diagnostic[] {
  if (cluster.releases.length === 0) {
    const message = `There is no HelmRelease${namespace ? ` in namespace ${namespace}` : ""}, so nothing was checked.`;
    const fix = "If you expected some, check the context, the namespace or the dump.";
    return [diagnose(notChecked, { key: "empty", at: THE_RELEASE, message, fix })];
  }
  if (cluster.events !== "forbidden") return [];
  const message =
    "Events were not checked, because this account may not list them (403). " +
    "So the error behind a failed upgrade may be missing, and an uninstall by remediation may go unseen.";
  return [diagnose(notChecked, { key: "events", at: THE_RELEASE, message, fix: "Grant it list on events." })];
}

/** A release that was left out, or whose latch is still in doubt, has not passed. */
function withOpenTargets(report: Report): Report {
  const doubts = report.findings.filter(({ rule }) => rule === notChecked.id || rule === upgradeLatched.id);
  const open = new Set(doubts.map(({ target }) => target && formatId(target)));
  const targets = report.targets.map((target) =>
    target.status === "passed" && open.has(formatId(target)) ? { ...target, status: "unverified" as const } : target,
  );
  return { ...report, targets };
}
