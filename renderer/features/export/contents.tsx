import { RUNTIME_PATH } from '../../../shared/bundle/manifest';
import { counted, listed } from '../../../shared/documents/wording';
import type { PuzzleEntry } from '../../../shared/puzzles/file/entries';
import type { BundleDraft } from './choices';

type Line = [path: string, content: string];

function Contents({ lines }: { lines: Line[] }) {
  return (
    <section className="export-contents" aria-label="What goes in">
      <h3 className="field-label">What goes in</h3>
      <dl>
        {lines.map(([path, content]) => (
          <div key={path}>
            <dt className="code">{path}</dt>
            <dd>{content}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function BundleContents({ draft, puzzles }: { draft: BundleDraft; puzzles: PuzzleEntry[] }) {
  const { floors, request } = draft;
  const conduits = puzzles.filter(({ definition }) => definition?.conduitData).length;
  const extensions = ['json', ...(request.formats ?? [])].map((name) => `.${name}`);
  const boards = [
    ...(request.daily ? [counted(request.daily.days, 'daily board')] : []),
    ...(conduits > 0 ? [`boards for ${counted(conduits, 'puzzle')}`] : []),
  ].join(', and ');
  const script: Line[] = request.runtime
    ? [[RUNTIME_PATH, "a script that makes any seed's floor of these levels inside a game"]]
    : [];
  return (
    <Contents
      lines={[
        [
          'dungeons/',
          `${request.where ? 'those that match, of ' : ''}${counted(floors, 'floor')}, proved, as ${listed(extensions)}`,
        ],
        ['puzzles.json', counted(puzzles.length, 'puzzle')],
        ['conduit/', boards || 'no boards'],
        ...script,
        ['sources/', `${request.templatePath} and the files that it uses, byte for byte`],
        ['manifest.json', 'an index with a hash of every file; the schemas come too'],
      ]}
    />
  );
}

export function DailySiteContents() {
  return (
    <Contents
      lines={[
        ['worker.js', 'a Cloudflare Worker with a year of boards and a leaderboard'],
        ['public/', 'a page that plays the board on a phone or a desktop'],
        ['schema.sql', 'the table of scores'],
        ['wrangler.toml', 'the bindings PUZZLE_CACHE (KV) and DB (D1)'],
        ['README.md', 'how to run it on your machine, and how to deploy it'],
      ]}
    />
  );
}
