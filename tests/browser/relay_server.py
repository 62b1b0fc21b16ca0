"""Runs nostr-sdk's relay on loopback, empty. Prints its address, and stops when its input ends."""

import asyncio
import os
import sys

from nostr_sdk import LocalRelayBuilder, RateLimit


async def main(events_per_minute, proof_of_work):
    limit = RateLimit(max_reqs=50, notes_per_minute=events_per_minute)
    builder = LocalRelayBuilder().addr("127.0.0.1").rate_limit(limit)
    relay = (builder.min_pow(proof_of_work) if proof_of_work else builder).build()
    await relay.run()
    print(await relay.url(), flush=True)
    await asyncio.to_thread(sys.stdin.read)
    os._exit(0)  # its threads would hold the process up


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
