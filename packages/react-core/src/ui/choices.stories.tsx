import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { CopyBox } from '../clipboard/copy-box';
import { Badge } from './badge';
import { Checkbox } from './checkbox';
import { Segmented } from './segmented';
import { Select } from './select';

export default { title: 'Parts/Choices' } satisfies Meta;

const options = ['LRU', 'LFU'].map((value) => ({ value, label: value }));

export const SideBySide: StoryObj = {
  render: function Render() {
    const [value, setValue] = useState('LRU');
    return (
      <Segmented label="Caching Algorithm" options={options} value={value} onChange={setValue} />
    );
  },
};

export const FromAList: StoryObj = {
  render: function Render() {
    const [value, setValue] = useState('LRU');
    return (
      <Select aria-label="Caching Algorithm" options={options} value={value} onChange={setValue} />
    );
  },
};

export const SomeSelected: StoryObj = {
  render: () => <Checkbox aria-label="Select all" indeterminate />,
};

export const Label: StoryObj = { render: () => <Badge tone="accent">Owner</Badge> };

export const ToCopy: StoryObj = {
  render: () => <CopyBox label="Copy URL" text="https://cdn.example.com/acme/hero.jpg" />,
};
