// `npm test`: installs what is missing, then runs every check, the quickest first.
import { installBrowser, installPackages } from './install-missing.js';
import { announce, fail, npmSucceeds } from './run.js';

installPackages();
await installBrowser();
for (const script of ['lint', 'typecheck', 'build', 'test:unit', 'test:e2e']) {
  announce(`npm run ${script}`);
  if (!npmSucceeds(`run --silent ${script}`)) fail(`"npm run ${script}" failed.`);
}
