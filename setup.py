"""Compile dice/ and rules/ with mypyc where a C compiler works; elsewhere the source runs as it is.

The choice is made before the build: one that half fails would install and then not import.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError


def compiler_works() -> bool:
    with tempfile.TemporaryDirectory() as folder:
        probe = Path(folder, "probe.c")
        probe.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return 0; }\n")
        build = Distribution({"ext_modules": [Extension("probe", [str(probe)])]})
        command = build.get_command_obj("build_ext")
        command.build_lib = command.build_temp = folder
        try:
            build.run_command("build_ext")
        except (BaseError, CCompilerError):
            return False
    return True


def extensions() -> list[Extension]:
    # Only a wheel is compiled: in an editable install, stale binaries would hide every edit.
    if "bdist_wheel" not in sys.argv or os.environ.get("T20_COMPILE") == "0":
        return []
    if not compiler_works():
        return []
    from mypyc.build import mypycify

    sources = [
        str(path)
        for room in ("dice", "rules")
        for path in sorted(Path("src/target20", room).rglob("*.py"))
        if path.name != "__init__.py"
    ]
    # One C file for each module compiles several times faster than one for them all.
    sources.append("--follow-imports=silent")  # the other rooms' libraries are not installed yet
    return mypycify(sources, opt_level="2", debug_level="0", multi_file=True, group_name="target20")


class BuildOnAllCores(build_ext):
    """setuptools compiles the files of one extension in turn, and ours has well over a hundred."""

    def build_extensions(self) -> None:
        in_turn = self.compiler.compile

        def together(sources: list[str], **options: object) -> list[str]:
            objects = pool.map(lambda source: in_turn([source], **options), sources)
            return [each for made in objects for each in made]

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self.compiler.compile = together
            super().build_extensions()


class BuildWithDocs(build_py):
    """The browser's rules reference is made from docs/, so a wheel carries those pages."""

    def run(self) -> None:
        super().run()
        folder = Path(self.build_lib, "target20/web/docs")
        self.mkpath(str(folder))
        for page in Path("docs").glob("*.md"):
            self.copy_file(str(page), str(folder / page.name))


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildOnAllCores, "build_py": BuildWithDocs})
