// tsup does not read `exports` when it bundles a recipe's types. It looks for this file instead.
export * from './dist/cli';
