"""The version resource, which Explorer, the Task Manager and the firewall's question show."""

from PyInstaller.utils.win32 import versioninfo as info

from build_tools import PUBLISHER, VERSION, VERSION_NUMBERS

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource(program: str, description: str) -> info.VSVersionInfo:
    strings = {
        "CompanyName": PUBLISHER,
        "FileDescription": description,
        "FileVersion": VERSION,
        "LegalCopyright": f"{PUBLISHER}, under the MIT licence",
        "OriginalFilename": f"{program}.exe",
        "ProductName": "Tableside",
        "ProductVersion": VERSION,
    }
    table = [info.StringStruct(*pair) for pair in strings.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=VERSION_NUMBERS, prodvers=VERSION_NUMBERS),
        [
            info.StringFileInfo([info.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", table)]),
            info.VarFileInfo([info.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
