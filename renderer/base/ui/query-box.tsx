import { Search, X } from 'lucide-react';
import { useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';
import { completeQuery } from '../../../shared/query/complete';
import type { QueryError } from '../../../shared/query/parse';
import { IconButton } from './controls';
import './query-box.css';

interface QueryBoxProps {
  label: string;
  placeholder: string;
  input?: RefObject<HTMLInputElement | null>;
  query: string;
  error?: QueryError;
  /** For another language than that of searches. The box then does not look like a search's. */
  complete?: typeof completeQuery;
  onChange: (query: string) => void;
  /** For an Escape that finds the list closed. Without it, the key is left to a dialog around the box. */
  onEscape?: () => void;
}

/** A field that completes a query as it is typed. */
export function QueryBox(props: QueryBoxProps) {
  const { label, placeholder, input: given, query, error, complete, onChange, onEscape } = props;
  const own = useRef<HTMLInputElement>(null);
  const input = given ?? own;
  const id = useId();
  /** Undefined while the list is closed. */
  const [caret, setCaret] = useState<number>();
  const [chosen, setChosen] = useState<number>();
  const caretToRestore = useRef<number>(undefined);
  const { span, options } = (complete ?? completeQuery)(query, caret ?? 0);
  const open = caret !== undefined && options.length > 0;

  useLayoutEffect(() => {
    if (caretToRestore.current !== undefined) {
      input.current?.setSelectionRange(caretToRestore.current, caretToRestore.current);
    }
    caretToRestore.current = undefined;
    document.getElementById(`${id}-${chosen}`)?.scrollIntoView({ block: 'nearest' });
  });

  function moveCaret(offset: number | null | undefined) {
    setCaret(offset ?? undefined);
    setChosen(undefined);
  }

  function accept(text: string) {
    const head = `${query.slice(0, span.start).replace(/[^\s(]$/, '$& ')}${text} `;
    onChange(head + query.slice(span.end).trimStart());
    caretToRestore.current = head.length;
    moveCaret(head.length);
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>) {
    // Enter takes only what was chosen. Tab also completes a word that is begun.
    const taken = chosen ?? (event.key === 'Tab' && (caret ?? 0) > span.start ? 0 : undefined);
    const option = open && taken !== undefined ? options[taken] : undefined;
    if (event.key === 'ArrowDown' && !open) moveCaret(event.currentTarget.selectionStart);
    else if (event.key === 'ArrowDown') setChosen(((chosen ?? -1) + 1) % options.length);
    else if (event.key === 'ArrowUp' && open) setChosen(((chosen ?? 0) + options.length - 1) % options.length);
    else if ((event.key === 'Enter' || event.key === 'Tab') && option) accept(option.text);
    else if (event.key === 'Escape' && open) moveCaret(undefined);
    else if (event.key === 'Escape' && onEscape) onEscape();
    else {
      // Enter goes on to submit a form around the box.
      if (['Enter', 'ArrowLeft', 'ArrowRight', 'Home', 'End'].includes(event.key)) moveCaret(undefined);
      return;
    }
    event.preventDefault();
  }

  return (
    <div className="query-box">
      {!complete && <Search className="query-icon" size={14} aria-hidden />}
      <input
        ref={input}
        className="input code"
        role="combobox"
        aria-label={label}
        aria-autocomplete="list"
        aria-expanded={open}
        aria-controls={id}
        aria-activedescendant={open && chosen !== undefined ? `${id}-${chosen}` : undefined}
        aria-invalid={error !== undefined && !open}
        aria-describedby={`${id}-error`}
        placeholder={placeholder}
        spellCheck={false}
        autoComplete="off"
        value={query}
        onChange={({ target }) => {
          onChange(target.value);
          moveCaret(target.selectionStart);
        }}
        onClick={({ currentTarget }) => moveCaret(currentTarget.selectionStart)}
        onBlur={() => moveCaret(undefined)}
        onKeyDown={onKeyDown}
      />
      {!complete && query !== '' && (
        <IconButton
          icon={X}
          label="Clear the search"
          onClick={() => {
            input.current?.focus();
            onChange('');
          }}
        />
      )}
      <ul id={id} className="query-popup" role="listbox" aria-label="Completions" hidden={!open}>
        {options.map(({ text, detail }, index) => (
          <li
            key={text}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === chosen}
            onMouseDown={(event) => {
              event.preventDefault();
              accept(text);
            }}
          >
            <code>{text}</code>{' '}
            <span className="muted truncate" title={detail}>
              {detail}
            </span>
          </li>
        ))}
      </ul>
      {error && !open && (
        <div id={`${id}-error`} className="query-popup query-error" role="alert">
          <code>
            {query.slice(0, error.span.start)}
            <mark>{query.slice(error.span.start, error.span.end) || '\u00a0'}</mark>
            {query.slice(error.span.end)}
          </code>
          {error.message}
        </div>
      )}
    </div>
  );
}
