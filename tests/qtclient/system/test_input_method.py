import pytest

from qtclient.system.input_method import reach_fcitx_through_ibus

IBUS = {"QT_IM_MODULE": "ibus", "IBUS_USE_PORTAL": "1"}


@pytest.mark.parametrize(
    ("given", "changed"),
    [
        ({"QT_IM_MODULE": "fcitx"}, IBUS),
        ({"QT_IM_MODULE": "fcitx5", "WAYLAND_DISPLAY": "wayland-0"}, IBUS),
        ({"XMODIFIERS": "@im=fcitx"}, IBUS),
        (
            {"QT_IM_MODULE": "fcitx", "QT_IM_MODULES": "wayland;fcitx"},
            IBUS | {"QT_IM_MODULES": "wayland;fcitx;ibus"},
        ),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, {}),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, {}),
        ({}, {}),
    ],
)
def test_only_fcitx_is_redirected(tmp_path, given, changed):
    reach_fcitx_through_ibus(environment := dict(given), tmp_path)
    assert environment == given | changed


def test_a_qt_with_the_plugin_uses_that(tmp_path):
    (folder := tmp_path / "platforminputcontexts").mkdir()
    (folder / "libfcitx5platforminputcontextplugin.so").touch()
    reach_fcitx_through_ibus(environment := {"QT_IM_MODULE": "fcitx"}, tmp_path)
    assert environment == {"QT_IM_MODULE": "fcitx"}
