// localStorage and sessionStorage may be full, or throw when so much as named.

export function quietly(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const keysIn = (prefix) =>
  (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
