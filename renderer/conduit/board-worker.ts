import { serve } from '../workers/serve';
import { boardApi } from './board-api';

serve(boardApi);
