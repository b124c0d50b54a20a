/** Something that the operator can mend. The command prints its message alone, with no stack. */
export class SetupError extends Error {}
