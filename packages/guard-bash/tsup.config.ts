import { recipeBuild } from '@hookbelt/core/build';

export default recipeBuild({ module: 'src/in-process/module.ts' });
