/** What a data block makes of a reply. An invalid one costs no attempt. */
export interface Judgement {
  verdict: 'right' | 'wrong' | 'invalid';
  message: string;
}
