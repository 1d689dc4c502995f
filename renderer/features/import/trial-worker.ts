import { serve } from '../../base/workers/serve';
import { kindsBetween, namesAt, tryMap } from './try-map';

serve({ kindsBetween, namesAt, tryMap });
