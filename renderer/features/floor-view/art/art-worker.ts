import { serve } from '../../../base/workers/serve';
import { artApi } from './art-api';

serve(artApi);
