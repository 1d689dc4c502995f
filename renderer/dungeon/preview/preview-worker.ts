import { serve } from '../../workers/serve';
import { previewApi } from './preview-api';

serve(previewApi);
