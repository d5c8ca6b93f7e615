import type { Resource } from "../flux/resource.ts";
import { schemaLineOf } from "../flux/schema-lines.ts";
import { holdsPlaceholder } from "../kube/placeholder.ts";

/** Catalogues name a file `kind_version.json` or `kind-group-version.json`. */
const CATALOGUE_NAME = /\/([a-z\d]+)[_-](?:[a-z\d.]+-)?(v\d+(?:(?:alpha|beta)\d+)?)(?:\.schema)?\.json$/i;

/** Where a resource's schema may be published, in the order to try: its manifest's own line, then the config's `templates`. */
export function schemaUrls(resource: Resource, templates: readonly string[]): string[] {
  const { apiVersion } = resource.object;
  if (holdsPlaceholder([apiVersion, resource.kind])) return [];
  const version = apiVersion.slice(apiVersion.indexOf("/") + 1);
  const parts: Record<string, string> = { group: resource.id.group, kind: resource.kind.toLowerCase(), version };
  const line = schemaLineOf(resource);
  const [, namedKind = resource.kind, namedVersion = version] = CATALOGUE_NAME.exec(line ?? "") ?? [];
  // A line is often left behind when its manifest is copied, or moves to another API version.
  const fits = namedKind.toLowerCase() === parts.kind && namedVersion === version;
  const filled = templates.map((template) =>
    template.replace(/\{(\w+)\}/g, (_, name) => (parts[name] ?? "").replace(/[^\w.-]/g, "_")),
  );
  return [...new Set([...(line && fits ? [line] : []), ...filled])];
}
