# mypy: ignore-errors
"""In place of PyInstaller's own hook: a plugin left out here brings no libraries with it."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from tools.bundle.contents import is_wanted_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted_plugin(source)]
