// Builds every package that has changed. It is silent unless that fails, since `npm pack` runs it.
import { run } from './workspace';

const { ok, stdall } = await run`turbo run build --concurrency=100%`;
if (!ok) {
  console.error(`${stdall}\nThe build failed.`);
  process.exit(1);
}
