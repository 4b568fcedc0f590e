// Packages bundle each other, and changesets does not bump a package for what it bundles. Without
// this check, a fix in core would never reach the people who use a recipe.
import { missingChangesets } from './release/missing-changesets';
import { root } from './workspace';

const missing = await missingChangesets(root);
if (missing.length > 0) {
  console.error(`These packages change, or bundle one that does, but no changeset releases them.
Run \`npx changeset\`, or put these lines at the top of your file in .changeset/:

---
${missing.map((name) => `'${name}': patch`).join('\n')}
---`);
  process.exitCode = 1;
}
