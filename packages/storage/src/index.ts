export * from './config.ts';
export * from './disk/url-signer.ts';
export * from './errors.ts';
export * from './object-store.ts';
export * from './open-store.ts';
