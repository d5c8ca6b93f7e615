let repositoryUrl: string | undefined;

/** Only the action knows which repository it was taken from. Other output has no links to the docs. */
export function linkDocsTo(ownerAndName: string): void {
  repositoryUrl = /^[\w.-]+\/[\w.-]+$/.test(ownerAndName) ? `https://github.com/${ownerAndName}` : undefined;
}

export function projectUrl(): string | undefined {
  return repositoryUrl;
}

export function ruleUrl(rule: string): string | undefined {
  return repositoryUrl && `${repositoryUrl}/blob/HEAD/docs/rules/${rule}.md`;
}
