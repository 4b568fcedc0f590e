export { maskJson } from './mask-json';
export { maskSecrets, type MaskOptions } from './mask-secrets';
