"""A Debian of its own in a folder, as debootstrap makes it."""

import os
import re
import shutil
import ssl
from collections.abc import Iterable, Mapping
from pathlib import Path

from build_tools import RECIPES, cached, output_of, run

_PROXY_VARIABLES = re.compile(r"(https?|no)_proxy|PIP_INDEX_URL|npm_config_registry", re.IGNORECASE)
_AUTHORITIES = "/etc/outer-authorities.pem"


class DebianRoot:
    def __init__(self, path: Path) -> None:
        self.path = path

    def inside(
        self, *, user: str, shared: Iterable[str | Path] = (), env: Mapping[str, str] | None = None
    ) -> list[str]:
        """The prefix that runs a command in this root, with no environment but `env`."""
        home = "/root" if user == "root" else f"/home/{user}"
        env = {"HOME": home, "PATH": "/usr/local/bin:/usr/bin:/usr/sbin", **(env or {})}
        private = "unshare", "--mount", "--propagation=private"
        sharing = "env", f"SHARED={':'.join(map(str, shared))}"
        enter = "sh", str(RECIPES / "enter.sh"), str(self.path), user
        variables = (f"{name}={value}" for name, value in env.items())
        return [*private, *sharing, *enter, "env", "-i", "-C", home, *variables]

    def administer(self, *command: str | Path) -> str:
        """Runs a command as root, with this machine's proxy settings for the package servers."""
        env = {
            name: value for name, value in os.environ.items() if _PROXY_VARIABLES.fullmatch(name)
        }
        env |= {"DEBIAN_FRONTEND": "noninteractive", "LANG": "C.UTF-8"}
        env |= dict.fromkeys(("PIP_CERT", "NODE_EXTRA_CA_CERTS"), _AUTHORITIES)
        return output_of(*self.inside(user="root", env=env), *command)

    def install(self, *packages: str) -> None:
        self.administer("apt-get", "install", "-y", "-q", "--no-install-recommends", *packages)

    def write(self, path: str, text: str) -> None:
        (self.path / path).write_text(text)

    def set_up(self, suite: str) -> None:
        """Fills the folder with a bare system, which reaches package servers as this one does."""
        run("cp", "-aT", _bare_system(suite), self.path)
        for name in ("etc/resolv.conf", "etc/hosts"):
            self.write(name, Path("/", name).read_text())
        shutil.copy(ssl.get_default_verify_paths().cafile, f"{self.path}{_AUTHORITIES}")
        self.write("etc/apt/apt.conf.d/outer", "".join(f"{line}\n" for line in apt_settings()))
        self.write("etc/dpkg/dpkg.cfg.d/throwaway", "force-unsafe-io\n")
        self.write("usr/sbin/policy-rc.d", "#!/bin/sh\nexit 101\n")  # no package may start a daemon
        (self.path / "usr/sbin/policy-rc.d").chmod(0o755)


def apt_settings() -> list[str]:
    """This machine's, for reaching the package servers."""
    ours = output_of("apt-config", "dump")
    return re.findall(r"^Acquire::(?:https?::Proxy|Check-).*", ours, re.MULTILINE)


def _bare_system(suite: str) -> Path:
    debootstrap = "unshare", "--mount", "--propagation=private", "debootstrap", "--variant=minbase"
    return cached(f"root-{suite}", suite, lambda folder: output_of(*debootstrap, suite, folder))
