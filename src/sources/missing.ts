/** The source answered that it has no such thing, or no source could. It never leaves this room. */
export class MissingError extends Error {}
