"""Has CMake build the native module, for pip."""

import os
import re
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):
    def build_extension(self, ext: Extension) -> None:
        folder = ROOT / "build-wheel"
        settings = ["-DGRIDWALK_PYTHON=ON", "-DGRIDWALK_COMMAND=OFF", "-DGRIDWALK_INSTALL=OFF"]
        settings.append(f"-DPython_EXECUTABLE={sys.executable}")
        if find_spec("pybind11"):
            import pybind11

            settings.append(f"-Dpybind11_DIR={pybind11.get_cmake_dir()}")
        # Each run of pip has tools of its own, which an earlier run's settings would not find.
        (folder / "CMakeCache.txt").unlink(missing_ok=True)
        jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count() or 1))
        subprocess.run(["cmake", "-S", str(ROOT), "-B", str(folder), *settings], check=True)
        subprocess.run(["cmake", "--build", str(folder), "--parallel", jobs], check=True)
        target = Path(self.get_ext_fullpath(ext.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        self.copy_file(str(folder / "python" / "gridwalk" / target.name), str(target))


setup(
    version=re.findall(r"project\(gridwalk VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0],
    ext_modules=[Extension("gridwalk._native", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
)
