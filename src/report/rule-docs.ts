import type { RuleId } from "../findings/catalog.ts";

/** Where the project is published. */
const REPOSITORY = "OWNER/flux-preflight";

let repository = REPOSITORY;

/** The action knows the repository that it was taken from, which may be a fork. */
export function linkDocsTo(ownerAndName: string): void {
  if (/^[\w.-]+\/[\w.-]+$/.test(ownerAndName)) repository = ownerAndName;
}

export function projectUrl(): string {
  return `https://github.com/${repository}`;
}

export function ruleUrl(rule: RuleId): string {
  return `${projectUrl()}/blob/HEAD/docs/rules/${rule}.md`;
}
