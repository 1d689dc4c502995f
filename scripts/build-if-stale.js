import { hashSources, isBuiltFrom } from './build-stamp.js';
import { announce, fail, succeeds } from './run.js';

if (!isBuiltFrom(hashSources())) {
  announce('Building');
  if (!succeeds(process.execPath, ['scripts/build.js'], { stdio: ['ignore', 2, 2] })) fail('The build failed.');
}
