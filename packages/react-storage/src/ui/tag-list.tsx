import { X } from 'lucide-react';
import { useLazyMessages } from '../messages/lazy-messages';

interface TagListProps {
  tags: readonly string[];
  /** A tag's text, if that says more than the tag. */
  textOf?(tag: string): string;
  /** Makes each tag a button that finds its like. */
  onFind?(tag: string): void;
  onRemove?(tag: string): void;
}

export function TagList({ tags, textOf = (tag) => tag, onFind, onRemove }: TagListProps) {
  const messages = useLazyMessages();
  if (tags.length === 0) return null;
  return (
    <ul className="stw-tags" aria-label={messages.tags}>
      {tags.map((tag) => (
        <li key={tag} className="stw-badge">
          {onFind ? (
            <button
              type="button"
              className="stw-truncate"
              title={messages.findTag(tag)}
              onClick={() => onFind(tag)}
            >
              {tag}
            </button>
          ) : (
            <span className="stw-truncate">{textOf(tag)}</span>
          )}
          {onRemove && (
            <button
              type="button"
              aria-label={messages.removeTag(tag)}
              // The second click of a double click would meet the next tag, which has slid into place.
              onClick={({ detail }) => detail < 2 && onRemove(tag)}
            >
              <X />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
