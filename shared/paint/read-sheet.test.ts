import { expect, it } from 'vitest';
import { interpretSheet } from './read-sheet';

it('says that a link leads below the last row', () => {
  const { problems } = interpretSheet(
    { rows: ['#####', '#@O>#', '#####'], legend: { O: { link: { to: [2, 5] } } } },
    false,
  );
  expect(problems).toMatchObject([{ severity: 'error', message: expect.stringContaining('2,5 is off the map') }]);
});
