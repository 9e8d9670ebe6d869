import { AUDIT_TOPICS } from '@stowage/api-client/rules';
import {
  type ActivityFilters,
  ActivityLog,
  formatRange,
  isActivityGroup,
  parseRange,
} from '@stowage/react-analytics';
import { useSearchParams } from 'react-router';
import { useSearchText } from './use-search-text';

/** The filters are kept in the URL, so that Back, reload and links work. */
export function ActivityPage() {
  const [query, setQuery] = useSearchParams();
  const [path, setPath] = useSearchText('path');
  const group = query.get('group');
  const filters: ActivityFilters = {
    view: query.get('view') === 'workspace' ? 'workspace' : undefined,
    topic: AUDIT_TOPICS.find((topic) => topic === query.get('topic')),
    path,
    id: query.get('id') ?? undefined,
    subject: query.get('subject') ?? undefined,
    group: isActivityGroup(group) ? group : undefined,
    range: parseRange(query.get('range')),
  };

  function change({ range, ...next }: ActivityFilters) {
    setPath(next.path ?? '');
    const texts = { ...next, range: range && formatRange(range) };
    const isTyping = (['view', 'topic', 'id', 'subject', 'group', 'range'] as const).every(
      (name) => (texts[name] ?? null) === query.get(name),
    );
    if (isTyping) return;
    setQuery(Object.entries(texts).filter((pair): pair is [string, string] => !!pair[1]));
  }

  return <ActivityLog filters={filters} onFiltersChange={change} />;
}
