import { existsSync } from "node:fs";
import path from "node:path";
import pLimit from "p-limit";
import { classify } from "../audit/classify.ts";
import type { Cluster } from "../audit/cluster.ts";
import { readDump } from "../audit/dump.ts";
import { indexEvents } from "../audit/events.ts";
import { THE_RELEASE } from "../audit/fixes.ts";
import { investigate } from "../audit/investigate.ts";
import { chooseContext } from "../audit/kubeconfig.ts";
import { readCluster } from "../audit/live-cluster.ts";
import type { AuditContext } from "../audit/live-render.ts";
import type { CommandContext } from "../check/context.ts";
import { type Draft, settle } from "../check/policy.ts";
import { CONFIG_FILE, type Config, createConfig, settingsFor } from "../config/config.ts";
import { DEFAULT_FLUX, DEFAULT_KUBE, type Platform } from "../config/platform.ts";
import { notChecked } from "../findings/open-problems.ts";
import type { Diagnostic } from "../findings/problem.ts";
import type { Report } from "../findings/report.ts";
import { formatId, idOf } from "../kube/id.ts";
import { quote } from "../secrets/quote.ts";
import { LimitError, UnreachableError, UsageError } from "../util/errors.ts";
import { once } from "../util/memoize.ts";

const RELEASES_AT_ONCE = 8;
const CONTROLLER = { group: "apps", kind: "Deployment", namespace: "flux-system", name: "helm-controller" };

export interface AuditOptions {
  context?: string;
  namespace?: string;
  /** A dump to read instead of a cluster; `-` is standard input. */
  from?: string;
  readSecrets?: boolean;
}

const liveTools = (): Promise<typeof import("../audit/render.ts")> => import("../audit/render.ts");

export async function audit(session: CommandContext, options: AuditOptions): Promise<Report> {
  const inCheckout = isInCheckout(session.settings.cwd);
  const config = await configOf(session, inCheckout);
  const cluster = await openCluster(session, options);
  const { secrets } = session.runtime;
  const { kube = DEFAULT_KUBE, flux = DEFAULT_FLUX } = settingsFor(config, cluster.name);
  const assumed: Platform = { kube, flux, gates: {} };
  const render = renderer(
    session,
    once(() => platformOf(cluster, config, assumed)),
  );
  const means: AuditContext = { cluster, secrets, render, readSecrets: options.readSecrets ?? false };
  const eventsOf = indexEvents(cluster.events === "forbidden" ? [] : cluster.events);

  const drafts = await pLimit(RELEASES_AT_ONCE).map(cluster.releases, async (release) => {
    const target = idOf(release);
    const problems = await investigate(release, classify(release, eventsOf(release), assumed), means);
    return Promise.all(
      problems.map(async (problem): Promise<Draft> => {
        const place = inCheckout && (await (await liveTools()).locateLive(session, target, problem.at));
        return { problem, cluster: cluster.name, target, ...place };
      }),
    );
  });
  const gaps = gapsOf(cluster, options).map((problem) => ({ problem, cluster: cluster.name }));
  const targets = cluster.releases.map((release) => ({ cluster: cluster.name, ...idOf(release) }));
  return withOpenTargets(settle({ drafts: [...drafts.flat(), ...gaps], targets, config, secrets }));
}

function isInCheckout(folder: string): boolean {
  const parent = path.dirname(folder);
  return existsSync(path.join(folder, ".git")) || (parent !== folder && isInCheckout(parent));
}

/** An audit may start in a home folder or at the root of an image without Git, which is no repository to list. */
async function configOf(session: CommandContext, inCheckout: boolean): Promise<Config> {
  const { settings } = session;
  const configured = inCheckout || settings.config !== undefined || existsSync(path.join(settings.cwd, CONFIG_FILE));
  return configured ? session.config() : createConfig({}, CONFIG_FILE, settings);
}

async function openCluster(
  { settings, runtime }: CommandContext,
  { context, namespace, from }: AuditOptions,
): Promise<Cluster> {
  const { cwd, env } = settings;
  if (from !== undefined) {
    if (context !== undefined) throw new UsageError("--from reads a dump and --context a cluster. Give only one.");
    return readDump(from, cwd, namespace);
  }
  const chosen = chooseContext({ env, cwd, context });
  settings.progress?.(`Reading the releases of ${chosen.name}`);
  // The client library loads Node's punycode, whose deprecation notice would precede every report.
  if (!process.noDeprecation) process.noDeprecation = true;
  const { connect } = await import("../audit/api-client.ts");
  return readCluster(await connect(chosen, { env, secrets: runtime.secrets }), chosen.name, namespace);
}

/** A render only adds evidence, so one that cannot be had leaves the finding as the status gave it. */
function renderer(session: CommandContext, platform: () => Promise<Platform>): AuditContext["render"] {
  return async (input) => {
    try {
      return await (await liveTools()).renderLive(session, { ...input, platform: await platform() });
    } catch (error) {
      if (!(error instanceof UnreachableError || error instanceof LimitError)) throw error;
      return { kind: "not-checked", reason: quote(error.message) };
    }
  };
}

/** What the cluster says of itself beats the config file, but not a flag. */
async function platformOf(cluster: Cluster, { flags }: Config, assumed: Platform): Promise<Platform> {
  const { controllerSettings } = await import("../flux/controller-settings.ts");
  const [kube, controller] = await Promise.all([cluster.kubeVersion(), cluster.get("apps/v1", CONTROLLER)]);
  const { flux, gates } = controllerSettings(typeof controller === "string" ? [] : [controller]);
  return {
    kube: flags.kubeVersion === undefined && kube ? kube : assumed.kube,
    flux: flags.fluxVersion === undefined && flux ? flux : assumed.flux,
    gates,
  };
}

function gapsOf(cluster: Cluster, { namespace }: AuditOptions): Diagnostic[] {
  if (cluster.releases.length === 0) {
    const message = `There is no HelmRelease${namespace ? ` in namespace ${namespace}` : ""}, so nothing was checked.`;
    return [
      notChecked("empty", THE_RELEASE, message, "If you expected some, check the context, the namespace or the dump."),
    ];
  }
  if (cluster.events !== "forbidden") return [];
  const message =
    "Events were not checked: this account may not list them (403). " +
    "The error behind a latch is therefore missing, and an uninstall by remediation may have gone unseen.";
  return [notChecked("events", THE_RELEASE, message, "Grant it list on events.")];
}

/** A release that was left out, or whose latch is still in doubt, has not passed. */
function withOpenTargets(report: Report): Report {
  const open = new Set(
    report.findings
      .filter(({ rule }) => rule === "not-checked" || rule === "upgrade-latched")
      .map(({ target }) => target && formatId(target)),
  );
  const targets = report.targets.map((target) =>
    target.status === "passed" && open.has(formatId(target)) ? { ...target, status: "unverified" as const } : target,
  );
  return { ...report, targets };
}
