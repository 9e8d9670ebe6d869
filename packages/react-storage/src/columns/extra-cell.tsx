import type { Entry } from '@stowage/api-client';
import { Badge } from '@stowage/react-core/controls';
import { Author } from './author';

/** The cells of the columns that are hidden at first, and so need not be in the first paint. */
export default function ExtraCell({ id, entry }: { id: 'author' | 'tags'; entry: Entry }) {
  if (id === 'author') return <Author subject={entry.createdBy} />;
  return (
    <span className="stw-tags" title={entry.tags.join(', ')}>
      {entry.tags.map((tag) => (
        <Badge key={tag}>{tag}</Badge>
      ))}
    </span>
  );
}
