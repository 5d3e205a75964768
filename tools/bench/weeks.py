"""Many seeded weeks of one table over faulty relays: python -m tools.bench.weeks"""

import argparse
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.support.simulation import Week


def _run(seed: int) -> Counter[str]:
    try:
        return Counter(Week(seed).run())  # type: ignore[no-untyped-call]
    except Exception:
        print(f"week {seed}:", traceback.format_exc(limit=-2), flush=True)
        return Counter(failed=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weeks", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.weeks)
    with ProcessPoolExecutor() as pool:
        happened = sum(pool.map(_run, seeds), Counter[str]())
    print(f"{len(seeds)} weeks, {happened['failed']} failed:", dict(sorted(happened.items())))
    sys.exit(bool(happened["failed"]))


if __name__ == "__main__":
    main()
