// Builds, and publishes each version that the registry lacks.
import { publishedPackages, run } from './workspace';

const step = run({ stdio: 'inherit', nothrow: false });
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;

// npm accepts provenance only if a package names the repository that built it.
if (server && repository) {
  for (const { folder } of publishedPackages()) {
    const fields = { type: 'git', url: `git+${server}/${repository}.git`, directory: folder };
    const settings = Object.entries(fields).map(([key, value]) => `repository.${key}=${value}`);
    await step`npm --prefix ${folder} pkg set ${settings}`;
  }
}

await step`tsx scripts/build.ts`;
await step`changeset publish`;
