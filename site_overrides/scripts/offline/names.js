// Caches and locks belong to a whole origin, which may hold several copies of the site. No address has a space.
export const cacheName = (siteUrl, part) => `ice ${siteUrl} ${part}`;
export const tabLock = (siteUrl, release) => `ice ${siteUrl} ${release}`;
