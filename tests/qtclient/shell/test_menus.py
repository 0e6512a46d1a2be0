from PySide6.QtGui import QAction


def test_only_quit_and_about_have_a_role_so_macos_guesses_none_from_a_text(ada):
    ada.host(bots=1)
    roles = {a.objectName() for a in ada.actions if a.menuRole() != QAction.MenuRole.NoRole}
    assert roles == {"quit", "about"}
