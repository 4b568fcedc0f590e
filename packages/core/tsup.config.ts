import { libraryBuild } from './src/build';

export default libraryBuild(
  {
    index: 'src/index.ts',
    cli: 'src/cli/index.ts',
    work: 'src/work/index.ts',
    testing: 'src/testing/index.ts',
    build: 'src/build/index.ts',
  },
  { clean: true, external: ['tsup'] },
);
