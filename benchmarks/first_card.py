"""The time from `warraq start` on an empty home to the first card. Needs WARRAQ_MIRROR."""

import os
import time
from tempfile import TemporaryDirectory

from benchmarks.browsing import Visitor
from benchmarks.starting import started


def main() -> None:
    from warraq.session import site

    with TemporaryDirectory() as home:
        os.environ["WARRAQ_HOME"], began = home, time.monotonic()
        with started() as port, site():
            print(f"The site answers after {time.monotonic() - began:.0f} s.")
            visitor = Visitor(port)
            while "data-card=" not in visitor.get("/review/").text:
                time.sleep(1)
            print(f"The first card is there after {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main()
