"""Get packages from conda-forge, which many package proxies serve when GitHub is out of reach."""

from collections.abc import Coroutine, Sequence
from pathlib import Path
from typing import Any, TypeVar

from workers.errors import Failure

Result = TypeVar("Result")


class Unreachable(Failure):
    """conda-forge did not supply the packages."""


def install_packages(specs: Sequence[str], prefix: Path) -> None:
    import rattler

    async def install() -> None:
        machine = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], list(specs), virtual_packages=machine)
        await rattler.install(records, prefix, show_progress=False)

    _run(install(), specs)


def read_from_package(spec: str, paths: Sequence[str]) -> dict[str, bytes | None]:
    """A few data files, without unpacking the rest or installing what the package depends on."""
    import rattler
    from rattler.package_streaming import PackageArchive

    async def read() -> dict[str, bytes | None]:
        # Data is the same on every platform, and this one has the most packages.
        [[record, *_]] = await rattler.Gateway().query(["conda-forge"], ["linux-64"], [spec], recursive=False)
        archive = await PackageArchive.from_url(rattler.Client(), record.url)
        return await archive.read_files(paths)

    return _run(read(), [spec])


def _run(work: Coroutine[Any, Any, Result], specs: Sequence[str]) -> Result:
    import asyncio

    try:
        return asyncio.run(work)
    except Exception as error:  # rattler's errors share no base class
        raise Unreachable(
            "%(packages)s could not be installed from conda-forge: %(cause)s",
            packages=", ".join(specs),
            cause=" ".join(str(error).split()),
        ) from error
