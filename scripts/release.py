#!/usr/bin/env python3
"""Builds a wheel and an archive for each target, and their checksums. docs/install.md lists what it needs."""

import argparse
import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# maturin puts this folder into the wheel, and pip installs its data/ beside the program's bin/.
WHEEL_DATA = ROOT / "guohezu.data"
# Zig links against glibc 2.17, whatever the building machine has.
OLD_GLIBC = ["--zig", "--compatibility", "manylinux2014"]
TARGETS: dict[str, list[str]] = {
    "x86_64-unknown-linux-gnu": OLD_GLIBC,
    "x86_64-pc-windows-gnu": [],
    "aarch64-apple-darwin": [],
    "x86_64-apple-darwin": [],
}
COMPLETION_FOLDERS = {
    "guohezu.bash": "bash-completion/completions",
    "_guohezu": "zsh/site-functions",
    "guohezu.fish": "fish/vendor_completions.d",
}


def cargo(*arguments: str) -> str:
    return subprocess.run(["cargo", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def third_party_licences(target: str) -> str:
    """The notices of the crates that are linked in, which their licences ask us to pass on."""
    tree = cargo("tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--locked", "--format-version", "1", "--filter-platform", target))
    crates_by_notice: dict[str, list[str]] = {}
    for package in metadata["packages"]:
        if package["source"] is None or (package["name"], "v" + package["version"]) not in linked:
            continue
        files = sorted(Path(package["manifest_path"]).parent.iterdir())
        notices = [
            file.read_text(encoding="utf-8", errors="replace").strip()
            for file in files
            if file.is_file() and file.name.upper().startswith(("LICEN", "COPY", "NOTICE"))
        ]
        for notice in notices or [f"Licensed under {package['license']}. See {package['repository']}"]:
            crates_by_notice.setdefault(notice, []).append(f"{package['name']} {package['version']}")
    return "".join(f"======== {', '.join(crates)}\n\n{notice}\n\n" for notice, crates in crates_by_notice.items())


def gather_documents(target: str, manual: str, folder: Path) -> None:
    shutil.copytree(ROOT / "completions", folder / "completions")
    shutil.copytree(ROOT / "docs", folder / "docs")
    for file in [*ROOT.glob("README*.md"), *ROOT.glob("LICENSE-*")]:
        shutil.copy(file, folder)
    (folder / "guohezu.1").write_text(manual, encoding="utf-8")
    (folder / "THIRD-PARTY-LICENSES.txt").write_text(third_party_licences(target), encoding="utf-8")


def build_wheel(target: str, documents: Path, out: Path) -> Path:
    share = WHEEL_DATA / "data" / "share"
    places = {f"completions/{name}": folder for name, folder in COMPLETION_FOLDERS.items()}
    places |= {"guohezu.1": "man/man1", "THIRD-PARTY-LICENSES.txt": "doc/guohezu"}
    try:
        for file, folder in places.items():
            (share / folder).mkdir(parents=True, exist_ok=True)
            shutil.copy(documents / file, share / folder)
        command = ["maturin", "build", "--release", "--target", target, "--out", str(out), *TARGETS[target]]
        subprocess.run(command, cwd=ROOT, check=True)
    finally:
        shutil.rmtree(WHEEL_DATA, ignore_errors=True)
    (wheel,) = out.glob("*.whl")
    return wheel


def extract_program(wheel: Path, folder: Path) -> None:
    with zipfile.ZipFile(wheel) as files:
        (name,) = (name for name in files.namelist() if ".data/scripts/" in name)
        program = folder / Path(name).name
        program.write_bytes(files.read(name))
    program.chmod(0o755)


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def write_archive(target: str, folder: Path, out: Path) -> None:
    if "windows" in target:
        shutil.make_archive(str(out / folder.name), "zip", folder.parent, folder.name)
        return
    with tarfile.open(out / f"{folder.name}.tar.gz", "w:gz") as archive:
        archive.add(folder, folder.name, filter=without_owner)


def write_checksums(out: Path) -> None:
    files = sorted(file for file in out.glob("guohezu-*") if file.is_file())
    lines = (f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files)
    (out / "SHA256SUMS").write_text("".join(lines), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="+", choices=TARGETS, metavar="TARGET", help=", ".join(TARGETS))
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="where the files go; dist/ by default")
    parser.add_argument("--tag", help="stop unless this is v and the version in Cargo.toml")
    options = parser.parse_args()
    if not shutil.which("maturin"):
        sys.exit("maturin is not on the PATH; run: pip install -r scripts/requirements.txt")
    version = json.loads(cargo("metadata", "--no-deps", "--format-version", "1"))["packages"][0]["version"]
    if options.tag not in (None, f"v{version}"):
        sys.exit(f"the tag is {options.tag}, but Cargo.toml has version {version}")
    # A program built for another system cannot print its own manual.
    manual = cargo("run", "--locked", "--quiet", "--", "man", "--lang", "en")
    options.out.mkdir(parents=True, exist_ok=True)
    for target in options.targets:
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch) / f"guohezu-{version}-{target}"
            gather_documents(target, manual, folder)
            wheel = build_wheel(target, folder, Path(scratch) / "wheel")
            extract_program(wheel, folder)
            shutil.copy(wheel, options.out)
            write_archive(target, folder, options.out)
    write_checksums(options.out)
    print((options.out / "SHA256SUMS").read_text(encoding="utf-8"), end="")


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"failed: {' '.join(error.cmd)}")
