// Loaded into a program under test in place of DNS, so that no question about a name leaves this machine.

import dns from "node:dns";

dns.lookup = (hostname, options, answer) => {
  const address = { address: "127.0.0.1", family: 4 };
  if (hostname !== "broker.test") answer(Object.assign(new Error("no such name"), { code: "ENOTFOUND" }));
  else if (options.all) answer(null, [address]);
  else answer(null, address.address, address.family);
};
