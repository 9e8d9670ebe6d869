import { fireEvent, render, screen } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useLateHandlers } from './use-late-handlers';
import { useLendHandlers } from './use-lend-handlers';

function Lender({ onKey, ...lending }) {
  useLendHandlers({ onKeyDown: ({ key }) => onKey(key) }, lending);
  return null;
}

function Field({ onKey }) {
  const [handlers, lending] = useLateHandlers('onKeyDown');
  return (
    <>
      <input {...handlers} />
      {onKey && <Lender onKey={onKey} {...lending} />}
    </>
  );
}

test('keys pressed just before their handler has loaded reach it once and in order, and older ones never', () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const press = (key) => fireEvent.keyDown(screen.getByRole('textbox'), { key });
  const keys = [];
  const { rerender } = render(<Field />);
  press('Delete');
  vi.advanceTimersByTime(1000);
  press('a');
  press('b');

  rerender(<Field onKey={(key) => keys.push(key)} />);
  press('c');
  expect(keys).toEqual(['a', 'b', 'c']);
});
