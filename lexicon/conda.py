"""Install packages from conda-forge, which many package proxies serve when GitHub is out of reach."""

from collections.abc import Sequence
from pathlib import Path

from workers.errors import Failure


class Unreachable(Failure):
    """conda-forge did not supply the packages."""


def install_packages(specs: Sequence[str], prefix: Path) -> None:
    import asyncio

    import rattler

    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], list(specs), virtual_packages=machine)
        await rattler.install(records, prefix, show_progress=False)

    try:
        asyncio.run(install())
    except Exception as error:  # rattler's errors share no base class
        raise Unreachable(
            "%(packages)s could not be installed from conda-forge: %(cause)s",
            packages=", ".join(specs),
            cause=" ".join(str(error).split()),
        ) from error
