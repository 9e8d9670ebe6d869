import type { TrafficBucket, TrafficSeries } from '@stowage/api-client';
import { useFormat } from '@stowage/react-core';
import { Area, AreaChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import { useUnits } from '../series/units';
import { LineName } from './line-name';
import type { Plot } from './plots';
import { valueTicks } from './value-ticks';

const DAY = 86_400_000;
const BUCKET_DAY = { month: 'short', day: 'numeric' } as const;
const BUCKET_TIME = { ...BUCKET_DAY, hour: 'numeric', minute: '2-digit' } as const;

const AXIS = {
  axisLine: false,
  tickLine: false,
  tickMargin: 8,
  tick: { fill: 'var(--stw-text-muted)' },
};

const startOf = ({ start }: TrafficBucket) => start.getTime();

/** The only module that imports recharts, so that it loads lazily. */
export default function AreaPlot({ series, plot }: { series: TrafficSeries; plot: Plot }) {
  const { buckets, bucketSize } = series;
  const format = useFormat();
  const writeValue = useUnits()[plot.unit];
  const writeTime = (time: number) =>
    format.dateTime(new Date(time), bucketSize < DAY ? BUCKET_TIME : BUCKET_DAY);
  const ticks = valueTicks(Math.max(...plot.lines.flatMap(({ of }) => buckets.map(of))), plot.unit);

  function readout(time: unknown) {
    const bucket = buckets.find((each) => startOf(each) === time);
    return (
      <div role="status">
        {bucket && (
          <div className="stw-traffic-readout">
            <p>{writeTime(startOf(bucket))}</p>
            {plot.lines.map((line) => (
              <p key={line.name}>
                <LineName line={line} />{' '}
                <span className="stw-figure">{writeValue(line.of(bucket))}</span>
              </p>
            ))}
          </div>
        )}
      </div>
    );
  }

  return (
    <AreaChart
      responsive
      width="100%"
      height="100%"
      data={buckets}
      aria-label={plot.title}
      margin={{ top: 8, right: 4, bottom: 0, left: 4 }}
    >
      <CartesianGrid vertical={false} stroke="var(--stw-border)" />
      <XAxis
        {...AXIS}
        dataKey={startOf}
        tickFormatter={writeTime}
        interval="equidistantPreserveStart"
        minTickGap={32}
      />
      <YAxis
        {...AXIS}
        width={72}
        ticks={ticks}
        domain={[0, Math.max(...ticks)]}
        tickFormatter={writeValue}
      />
      <Tooltip
        isAnimationActive={false}
        cursor={{ stroke: 'var(--stw-border-strong)' }}
        content={({ label }) => readout(label)}
      />
      {plot.lines.map(({ name, color, dashes, of }) => (
        <Area
          key={name}
          name={name}
          dataKey={of}
          type="monotone"
          stroke={color}
          strokeWidth={2}
          strokeDasharray={dashes}
          fill={color}
          fillOpacity={0.1}
          activeDot={{ stroke: 'var(--stw-surface)' }}
          isAnimationActive={false}
        />
      ))}
    </AreaChart>
  );
}
