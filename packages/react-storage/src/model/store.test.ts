import { expect, onTestFinished, test, vi } from 'vitest';
import { createStore } from './store';

const entry = (name) => ({ kind: 'file', uuid: name, name, path: `/${name}` });
const [a, b, c] = ['a', 'b', 'c'].map(entry);

function storeOf(options = {}, firstPage = { entries: [a, b, c], total: 3, asOf: 'then' }) {
  const store = createStore(options);
  store.hold({ listed: { firstPage } });
  return { ...store, ...store.getState() };
}

test('another folder starts without the search, the trash, the selection and the details', () => {
  const onSelectionChange = vi.fn();
  const store = storeOf({ path: '/one', defaultSearch: 'x', onSelectionChange });
  store.showDetails(a);
  store.select([a]);
  expect(store.getState()).toMatchObject({ count: 1, details: a, scope: { search: 'x' } });

  store.setOptions({ path: 'two/', onSelectionChange });
  expect(store.getState()).toMatchObject({
    path: '/two',
    search: '',
    count: 0,
    details: undefined,
    scope: { search: '' },
  });
  expect(onSelectionChange).toHaveBeenLastCalledWith({ uuids: [], all: true }, []);
});

test('a value that the host gives changes only through the host', () => {
  const [onPathChange, onViewChange] = [vi.fn(), vi.fn()];
  const store = storeOf({ path: '/', view: 'list', onPathChange, onViewChange });
  store.navigate('/docs');
  store.setView('grid');
  expect(store.getState()).toMatchObject({ path: '/', view: 'list' });
  expect([onPathChange.mock.calls, onViewChange.mock.calls]).toEqual([[['/docs']], [['grid']]]);
});

test('a selection that the host gives with a folder is kept', () => {
  const onSelectionChange = vi.fn();
  const store = storeOf({ path: '/', selection: { uuids: [] }, onSelectionChange });
  store.setOptions({ path: '/docs', selection: { uuids: ['b'] }, onSelectionChange });
  store.hold({ listed: { firstPage: { entries: [b], total: 1 } } });
  expect(store.getState().entries).toEqual([b]);
  expect(onSelectionChange).not.toHaveBeenCalled();
});

test('moving about in the trash leaves the open folder as it is', () => {
  const onPathChange = vi.fn();
  const store = storeOf({ defaultPath: '/docs', onPathChange });
  store.setInTrash(true);
  store.navigate('/docs/gone');
  expect(store.getState()).toMatchObject({ path: '/docs/gone', folder: '/docs', stacked: false });
  store.setInTrash(false);
  expect(store.getState()).toMatchObject({ path: '/docs', stacked: true });
  expect(onPathChange).not.toHaveBeenCalled();
});

test('a search lists its first keystroke at once, and of a burst after it only the last', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const store = storeOf();
  const listedAfter = (time) => vi.advanceTimersByTime(time) && store.getState().scope.search;
  for (const text of ['a', 'ab', 'abc ']) store.setSearch(text);
  expect([listedAfter(99), listedAfter(1)]).toEqual(['a', 'abc']);
  store.setSearch('');
  expect(listedAfter(0)).toBe('');
});

test('Select all in a long listing is that listing, less what is unticked or comes later', () => {
  const store = storeOf({}, { entries: [a, b], total: 500, asOf: 'then' });
  store.selectAll();
  store.setSelected([a], false);
  store.hold({ listed: { firstPage: { entries: [a, b], total: 501 } } });
  store.leaveOut({ uuids: ['late'], asOf: 'now' });
  expect(store.getState()).toMatchObject({
    count: 499,
    entries: [b],
    selection: { listing: { path: '/', asOf: 'now' }, except: ['a', 'late'] },
  });
});

test('a row that has left the listing leaves the selection', () => {
  const store = storeOf();
  store.select([a, b]);
  store.hold({ listed: { firstPage: { entries: [b, c], total: 2 } } });
  expect(store.getState()).toMatchObject({ count: 1, selection: { uuids: ['b'] } });
});

test('only what may be selected is, and one row at a time where the host says so', () => {
  const store = storeOf({ multiple: false, isSelectable: ({ name }) => name !== 'c' });
  store.selectAll();
  expect(store.getState().count).toBe(0);
  store.setSelected([a], true);
  store.setSelected([b, c], true);
  expect(store.getState().entries).toEqual([b]);
});
