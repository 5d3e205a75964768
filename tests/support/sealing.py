"""The page's own ui/web/relay/sealing.js, run by Node."""

import json

from gaple.site import node

_SCRIPT = """
import { json } from "node:stream/consumers";
import { makeKeys, seal, sharedKey, unseal } from "./ui/web/relay/sealing.js";

const calls = {
  keys: makeKeys,
  seal: (keys, topic, text) => Buffer.from(seal(sharedKey(...keys), topic, text)).toString("hex"),
  unseal(keys, topic, hex) {
    const key = sharedKey(...keys);
    try {
      return unseal(key, topic, new Uint8Array(Buffer.from(hex, "hex")));
    } catch {
      return null;
    }
  },
};
console.log(JSON.stringify((await json(process.stdin)).map(([name, ...values]) => calls[name](...values))));
"""  # noqa: E501


def call(*calls):
    """Each is a name and its values. `keys` there are a private key, a public key and a secret."""
    command = "node", "--input-type=module", "--eval", _SCRIPT
    return json.loads(node.run(*command, stdin=json.dumps(calls).encode()))
