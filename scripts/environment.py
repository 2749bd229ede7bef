"""Makes the project's own environment from pinned versions, then runs or tests in it.

Usage: python scripts/environment.py run|test|tool [ARGUMENT...]
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
TOOLS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(TOOLS / "python")


def install(extra: str) -> None:
    """Does nothing, and so needs no network, while the pins are unchanged."""
    pins = ROOT / "constraints.txt"
    wanted = hashlib.sha256(
        pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    )
    stamp = ENVIRONMENT / f"installed{extra}"
    if stamp.exists() and stamp.read_text() == wanted.hexdigest():
        return
    print("Installing into .venv ...", file=sys.stderr, flush=True)
    if not shutil.which("pip", path=TOOLS):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", pins.name, "-e", f".{extra}"], cwd=ROOT, check=True)
    stamp.write_text(wanted.hexdigest())


def install_chromium() -> None:
    if os.environ.get("CHROMIUM") or any(
        map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    ):
        return
    # Ubuntu's package is only a pointer to a snap, so apt is for Debian itself.
    release = Path("/etc/os-release")
    if release.exists() and "ID=debian" in release.read_text().split():
        apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
        subprocess.run([*apt, "update", "-qq"], check=True)
        quietly = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run([*apt, "install", "-y", "-qq", "chromium"], check=True, env=quietly)
    else:
        subprocess.run(
            [PYTHON, "-m", "playwright", "install", "--with-deps", "chromium"], check=True
        )


def main(job: str, *arguments: str) -> int:
    if job == "run":
        install("")
        command = [PYTHON, str(ROOT / "main.py"), *arguments]
    else:
        install("[dev]")
        install_chromium()
        os.chdir(ROOT)
        tests = [PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *arguments]
        command = tests if job == "test" else [str(TOOLS / arguments[0]), *arguments[1:]]
    if os.name != "nt":
        os.execv(command[0], command)
    return subprocess.run(command).returncode


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Tableside needs Python 3.11 or later.")
    try:
        sys.exit(main(*sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed at: {' '.join(error.cmd)}")
