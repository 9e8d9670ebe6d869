// What a story's `play` does to reach its state. Dialogs and menus lie outside the story's canvas.
import { configure, screen, userEvent, waitFor } from 'storybook/test';

configure({ asyncUtilTimeout: 20_000 });

/** Presses the controls with these names or texts, one after another. */
export async function press(...names: string[]): Promise<void> {
  for (const name of names) {
    const find = () =>
      screen.queryByRole('button', { name }) ??
      screen.queryByLabelText(name) ??
      screen.getByText(name);
    await userEvent.click(await waitFor(find));
  }
}

/** Types into the text field with this name. */
export async function type(name: string, keys: string): Promise<void> {
  await userEvent.type(await screen.findByRole('textbox', { name }), keys);
}

/** Waits for the state that the story is named for, and fails the story without it. */
export async function see(text: string | RegExp): Promise<void> {
  await screen.findAllByText(text);
}

/** A `play` that only presses controls. */
export function pressing(...names: string[]) {
  return () => press(...names);
}
