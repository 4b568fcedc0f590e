import { rmSync } from 'node:fs';
import { libraryBuild } from '@hookbelt/core/build';
import { carryAll } from './carry';

rmSync('dist', { recursive: true, force: true });

export default libraryBuild({ bin: 'src/bin.ts' }, { onSuccess: carryAll });
