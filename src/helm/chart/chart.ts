import type { FileSet } from "../../files/file-set.ts";
import { type Fields, fieldsAt } from "../../kube/object.ts";
import { documentsOf } from "../../repo/content.ts";

/** A chart as helm-controller receives it: dependencies in place, `valuesFiles` merged, the version rewritten. */
export interface Chart {
  /** From `Chart.yaml`. */
  readonly name: string;
  /** As published, without the build metadata that Flux adds. */
  readonly version: string;
  /** Covers everything that can change a render. */
  readonly digest: string;
  /** From the chart's root, with every subchart unpacked under `charts/NAME/`. */
  readonly files: FileSet;
  readonly traits: ChartTraits;
  /** The published archive, where Flux edits nothing in it. */
  readonly archive?: Buffer;
  /** Reads something from the files once. For a published chart the cache keeps it, so a later run need not unpack. */
  fact<Value extends object | number | null>(name: string, read: () => Value): Value;
}

/** The chart's own `values.yaml`, or null if it does not parse. */
export function defaultsOf({ files, fact }: Chart): Fields | null {
  return fact("defaults", () => {
    const [defaults] = files.has("values.yaml") ? documentsOf(files.read("values.yaml")) : [{}];
    return defaults === undefined ? null : fieldsAt(defaults);
  });
}

/** What the text of a chart and its subcharts says that a render can depend on, beyond the values. */
export interface ChartTraits {
  readonly lookup: boolean;
  /** Random values, generated keys, the clock or `.Release.Revision`: two renders of one input may differ. */
  readonly volatile: boolean;
  /** Of those, the clock: a stored render would differ from a new one for no reason that a second render shows. */
  readonly clock: boolean;
  /** The `group/version` and `group/version/Kind` strings in the text of a chart that reads `.Capabilities.APIVersions`. */
  readonly askedApis: readonly string[];
  /** What its own `crds/` serve of those groups. Helm installs them before it renders. */
  readonly ownApis: readonly string[];
  /** The parts of a request that the chart can tell apart. */
  readonly observes: readonly ("kube-version" | "apis" | "revision" | "action")[];
  /** The size of its files, without its subcharts. */
  readonly ownBytes: number;
  readonly hasSchema: boolean;
  /** What its values schemas refer to beyond their own text, as absolute URLs. */
  readonly schemaUrls: readonly string[];
}
