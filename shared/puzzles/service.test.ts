import { describe, expect, it } from 'vitest';
import { Puzzle } from './puzzle';
import { PuzzleService } from './service';
import { BELLS, define, GATE, recordingLogger, SAFE } from './testing/definitions';

function setUp(definitions = [SAFE, GATE, BELLS]) {
  const logger = recordingLogger();
  const puzzles = definitions.map((definition) => new Puzzle(definition));
  const service = new PuzzleService(puzzles, { logger, clock: () => 1234 });
  return { service, logger, ...Object.fromEntries(puzzles.map((puzzle) => [puzzle.id, puzzle])) };
}

describe('the puzzle service', () => {
  it('finds puzzles by id in any case and by keyword, and lists the open ones', () => {
    const { service, safe } = setUp();
    expect(service.get('SAFE')).toBe(safe);
    expect(service.everywhere.find('strongbox')[0]).toBe(safe);
    expect(service.everywhere.unsolvedPuzzles.map(({ id }) => id)).toEqual(['safe', 'bells']);
  });

  it("stamps an attempt by its clock, resumes it, and keeps each player's apart", () => {
    const { service, safe } = setUp();
    const { outcome, attempt } = service.beginAttempt('Ann', safe);
    expect([outcome, attempt.startedAt]).toEqual(['started', 1234]);
    expect(service.currentAttempt('Ann', safe)).toBe(attempt);
    expect(service.beginAttempt('Ann', safe).outcome).toBe('resumed');
    expect(service.currentAttempt('Bo', safe)).toBeUndefined();
  });

  it('refuses locked, solved and failed puzzles', () => {
    const { service, safe, gate, bells } = setUp();
    expect(service.beginAttempt('Ann', gate).outcome).toBe('locked');
    expect(service.decideAttempt('Ann', gate, true).outcome).toBe('locked');
    service.attemptSolve('Ann', safe, '418');
    expect(service.beginAttempt('Ann', safe).outcome).toBe('already-solved');
    expect(['x', 'x', 'low'].map((step) => service.validateStep('Ann', bells, step).outcome)).toEqual([
      'incorrect',
      'failed',
      'no-attempts',
    ]);
  });

  it('closes attempts on failing and on solving, and opens a new one after a reset', () => {
    const { service, safe } = setUp();
    const first = service.beginAttempt('Ann', safe).attempt;
    service.attemptSolve('Ann', safe, '111');
    service.attemptSolve('Ann', safe, '222');
    service.resetPuzzle(safe);
    const second = service.beginAttempt('Ann', safe).attempt;
    expect(safe.state).toBe('InProgress');
    service.attemptSolve('Ann', safe, '418');
    expect([first.succeeded, second.succeeded, service.currentAttempt('Ann', safe)]).toEqual([false, true, undefined]);
  });

  it('resets what has waited long enough', () => {
    const { service, safe } = setUp();
    for (const code of ['1', '2']) service.attemptSolve('Ann', safe, code);
    expect([service.processResets(2), service.processResets()].map((reset) => reset.map(({ id }) => id))).toEqual([
      [],
      ['safe'],
    ]);
  });

  it('unlocks dependants on solving, whatever the letter case, and keeps locked one whose prerequisite is absent', () => {
    const { service, safe, orphan } = setUp([
      SAFE,
      { ...GATE, prerequisiteId: 'Safe' },
      define('orphan', { prerequisiteId: 'gone' }),
    ]);
    expect(service.attemptSolve('Ann', safe, '418').unlocked.map(({ id, state }) => [id, state])).toEqual([
      ['gate', 'Unsolved'],
    ]);
    expect(orphan.state).toBe('Locked');
  });

  it('gives a reward once, and only when solved', () => {
    const { service, safe, gate } = setUp();
    expect(service.applyReward('Ann', safe).outcome).toBe('not-solved');
    service.attemptSolve('Ann', safe, '418');
    expect(service.applyReward('Ann', safe)).toMatchObject({ outcome: 'granted', rewardId: 'ledger' });
    expect(service.applyReward('Ann', safe).outcome).toBe('already-granted');
    service.decideAttempt('Ann', gate, true);
    expect(service.applyReward('Ann', gate).outcome).toBe('no-reward');
  });

  it('lets the tester decide only puzzles without a solution', () => {
    const { service, safe } = setUp();
    expect([service.decideAttempt('Ann', safe, true).outcome, safe.attemptCount]).toEqual(['invalid', 0]);
  });

  it('never counts a wrong step as the first of a new try', () => {
    const { service, bells } = setUp();
    service.validateStep('Ann', bells, 'LOW');
    expect(service.validateStep('Ann', bells, 'low')).toMatchObject({ outcome: 'incorrect', attemptsRemaining: 1 });
    expect(service.currentAttempt('Ann', bells).completedSteps).toEqual([]);
  });

  it('keeps progress and attempts after a wrong step, where the sequence forgives it', () => {
    const { service, bells } = setUp([{ ...BELLS, sequenceData: { ...BELLS.sequenceData, resetOnWrongStep: false } }]);
    const outcomes = ['low', 'mute', 'mute', 'high', 'low'].map(
      (step) => service.validateStep('Ann', bells, step).outcome,
    );
    expect(outcomes).toEqual(['correct-step', 'wrong-step', 'wrong-step', 'correct-step', 'solved']);
  });

  it('reveals hints by their order, and leaks none that needs a check', () => {
    const { service, bells, safe } = setUp();
    const results = [undefined, undefined, false, true, true].map((passed) =>
      service.requestHint('Ann', bells, passed),
    );
    expect(results.map(({ outcome }) => outcome)).toEqual([
      'revealed',
      'check-needed',
      'check-failed',
      'revealed',
      'all-revealed',
    ]);
    expect(results.map(({ message }) => message.includes('End as you began.'))).toEqual([
      false,
      false,
      false,
      true,
      false,
    ]);
    expect(service.requestHint('Ann', safe).outcome).toBe('no-hints');
  });

  it('logs each event at its level', () => {
    const { service, logger, safe, gate, bells } = setUp();
    service.beginAttempt('Ann', gate);
    service.beginAttempt('Ann', safe);
    service.beginAttempt('Ann', safe);
    for (const code of ['1', '2', '3']) service.attemptSolve('Ann', safe, code);
    service.processResets(3);
    service.attemptSolve('Ann', safe, '418');
    service.validateStep('Ann', bells, 'low');
    service.requestHint('Ann', bells);
    expect(logger.lines).toEqual([
      'debug: gate is locked until safe is solved',
      'warning: Ann attempted gate, which is locked',
      'info: Ann began an attempt on safe',
      'debug: Ann resumed the attempt on safe',
      'info: Ann failed safe: no attempts are left',
      'warning: Ann attempted safe, which is failed',
      'info: safe has reset',
      'info: Ann began an attempt on safe',
      'info: Ann solved safe',
      'debug: gate is unlocked, since safe is solved',
      'info: Ann began an attempt on bells',
      'debug: Step "low" of bells was right',
      'debug: Ann asked for a hint on bells',
    ]);
  });
});
