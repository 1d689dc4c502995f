/** Prose in which a name such as `017-2` moves to the next line whole. No CSS forbids a break at a hyphen. */
export function Unbroken({ text }: { text: string }) {
  return text.split(/(?<!\S)([^\s-]+-\S+)/).map((part, index) =>
    index % 2 === 1 ? (
      <span key={index} className="unbroken">
        {part}
      </span>
    ) : (
      part
    ),
  );
}
