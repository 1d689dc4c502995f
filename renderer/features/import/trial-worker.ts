import { serve } from '../../base/workers/serve';
import { namesAt, tryMap } from './try-map';

serve({ namesAt, tryMap });
