/** Names after `#`, which the class bodies around a use resolve. */
export const PRIVATE = 32;

// A script's top-level names share the global scope with the host's own. These bits mark them for the naming rules.
export const GLOBAL_VALUE = 64;
export const GLOBAL_TYPE = 128;
