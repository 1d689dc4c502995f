import { expect, test } from 'vitest';
import { pathTo } from '../maps/readers/map-files';
import { projectPathsOf } from './plan';

test('the copies in a bundle are put where the template reaches them again', () => {
  const copies = ['sources/levels.yaml', 'sources/maps/a.tmx', 'sources/_up/b.tmx', 'sources/_up/_up/art/c.png'];
  const [template, ...others] = projectPathsOf([...copies, 'puzzles.json']).values();
  expect(others.map((path) => pathTo(template, path))).toEqual(['maps/a.tmx', '../b.tmx', '../../art/c.png']);
});
