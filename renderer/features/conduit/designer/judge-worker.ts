import { fewestHints } from '../../../../shared/conduit/designer/fewest-hints';
import { judgeDesign } from '../../../../shared/conduit/designer/judge';
import { serve } from '../../../base/workers/serve';

const judgeApi = { judgeDesign, fewestHints };
export type JudgeApi = typeof judgeApi;

serve(judgeApi);
