"""Takes the place of arcade's own PyInstaller hook, which packs its sample art and misplaces its VERSION."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("arcade", includes=["VERSION", "resources/system", "gl"])
