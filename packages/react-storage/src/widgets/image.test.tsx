import { render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Image } from './image';

const photo = { thumbnailUrl: 'https://cdn.example/1?sig=a', width: 800, height: 600 };

function drawn(props) {
  const img = render(<Image entry={photo} alt="" {...props} />).container.querySelector('img');
  const candidates = img.srcset.split(', ').map((candidate) => new URL(candidate.split(' ')[0]));
  return {
    size: [img.getAttribute('width'), img.getAttribute('height')].map((it) => it && Number(it)),
    widths: candidates.map(({ searchParams }) => Number(searchParams.get('w'))),
    largest: candidates.at(-1).search,
    sizes: img.sizes,
  };
}

test.each([
  [{}, [800, 600], [160, 320, 480, 640, 800]],
  [{ width: 100 }, [100, 75], [100, 160, 200, 300]],
  [{ height: 300 }, [400, 300], [160, 320, 400, 480, 640, 800]],
  [{ width: 400, height: 400 }, [400, 400], [160, 320, 400, 480, 600]],
  [{ width: 40, height: 40, fit: 'inside' }, [40, 30], [40, 80, 120]],
  [{ width: 100, sizes: '50vw' }, [100, 75], [160, 320, 480, 640, 800]],
])('%j takes %j in the page, and offers the widths %j', (props, size, widths) => {
  expect(drawn(props)).toMatchObject({ size, widths });
});

test('a crop keeps its shape, its gravity and the signature in every candidate', () => {
  expect(drawn({ width: 100, height: 50, gravity: 'north' })).toMatchObject({
    largest: '?sig=a&w=300&h=150&gravity=north&f=auto',
    sizes: '(max-width: 100px) 100vw, 100px',
  });
});

test('a page of a PDF is as wide as it is asked to be, and a file with no picture draws nothing', () => {
  const pdf = { thumbnailUrl: 'https://cdn.example/1?page=1&f=auto', width: null, height: null };
  expect(drawn({ entry: pdf, width: 100, page: 2 })).toMatchObject({
    size: [100, null],
    largest: '?page=2&f=auto&w=300',
  });
  const { container } = render(<Image entry={{ ...pdf, thumbnailUrl: null }} alt="" />);
  expect(container).toBeEmptyDOMElement();
});
