import assert from "node:assert/strict";
import { test } from "node:test";
import { completeAddress } from "../../web/platform/network/address";

test("an address with no scheme gets http on the player's own network, and https elsewhere", () => {
  for (const typed of ["mypc:1", "100.101.7.8:1/v1", "mypc.home.arpa:1", "mypc.tail0.ts.net:1", "[::1]:1"])
    assert.equal(completeAddress(typed), `http://${typed}`);
  for (const typed of ["models.example/v1", "mypc.tail0.ts.net", "mypc.local.example:1"])
    assert.equal(completeAddress(typed), `https://${typed}`);
});
