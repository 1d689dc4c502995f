import { serve } from '../workers/serve';
import { analysisApi } from './analysis-api';

serve(analysisApi);
