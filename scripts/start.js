// `npm start [-- PATH --browser …]`: installs what is missing, builds what is stale, and runs `portcullis edit`.
import { installPackages } from './install-missing.js';

installPackages();
await import('./build-if-stale.js');

// npm runs scripts in the package's folder, but a path is meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv.splice(2, 0, 'edit');
await import('../out/main/cli.js');
