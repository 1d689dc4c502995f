/** Works each answer out once. The subject must not change afterwards. */
export function remembered<Subject extends object, Answer>(
  work: (subject: Subject) => Answer,
): (subject: Subject) => Answer {
  const answers = new WeakMap<Subject, Answer>();
  return (subject) => {
    if (!answers.has(subject)) answers.set(subject, work(subject));
    return answers.get(subject)!;
  };
}
