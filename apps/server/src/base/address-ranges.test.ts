import { expect, test } from 'vitest';
import { isInRange, isPublicAddress } from './address-ranges';
import { readSettings } from './config';

const words = (text) => text.trim().split(/\s+/);

test('ordinary addresses are public, those beside a special range too', () => {
  const ordinary = words(`
    1.1.1.1 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0
    223.255.255.255 2606:4700::1 2a00:1450::1 ::ffff:1.1.1.1`);
  expect(ordinary.filter((address) => !isPublicAddress(address))).toEqual([]);
});

test('no special address is, nor any IPv6 address that carries one', () => {
  const special = words(`
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.255.255.254 168.63.129.16 169.254.0.1
    172.16.0.1 172.31.255.255 192.0.0.8 192.0.2.1 192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1
    224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 fe80::1 fe80::1%eth0 fec0::1 fc00::1 fd00::1 ff02::1 100::1 2001:db8::1 3fff::1 4000::1
    ::ffff:10.0.0.1 ::ffff:a00:1 ::a00:1 ::ffff:0:a00:1 64:ff9b::a00:1 2002:a00:1:: 2001::a00:1`);
  expect(special.filter(isPublicAddress)).toEqual([]);
});

test('WEBHOOK_ALLOW takes addresses and ranges as people type them', () => {
  const { webhookAllow } = readSettings({
    WEBHOOK_ALLOW: ' 10.1.2.3/16, ::1 ,192.168.0.7,fd00::/8,',
  });
  const isListed = (address) => webhookAllow.some((range) => isInRange(address, range));
  const listed = words('10.1.0.0 10.1.255.255 ::ffff:10.1.0.1 ::1 192.168.0.7 fd12::1');
  expect([...listed, ...words('10.2.0.0 192.168.0.8 127.0.0.1 fc00::1')].filter(isListed)).toEqual(
    listed,
  );
});

test.each(['localhost', '10.0.0.0/33', '10.0.0', '*'])(
  'WEBHOOK_ALLOW=%s stops the start',
  (text) => {
    expect(() => readSettings({ WEBHOOK_ALLOW: text })).toThrow(/^WEBHOOK_ALLOW must be addresses/);
  },
);
