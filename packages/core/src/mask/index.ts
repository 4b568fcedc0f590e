export { maskJson } from './mask-json';
export { maskSecrets, maskStart, type MaskOptions } from './mask-secrets';
