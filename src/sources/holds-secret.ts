const SECRET_MANIFEST = /(?:^|[\s{,])["']?(?:kind["']?: *["']?Secret["']?\s*(?:[,}#]|$)|secretGenerator["']?:)/m;

/** Whether a remote file may define a Secret, and so must stay out of the cache. */
export function holdsSecret(content: Buffer): boolean {
  return content.includes("ecret") && SECRET_MANIFEST.test(content.toString("latin1"));
}
