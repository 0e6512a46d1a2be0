"""The main window: its menus, its dialogs, and navigation between pages."""
